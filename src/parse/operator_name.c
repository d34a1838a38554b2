// What follows `operator` in the name of an operator function or a literal operator.
#include "parse/name.h"

#include "lex/literal.h"
#include "parse/expression.h"

// clang-format off
static const uint8_t overloadable_operators[TOKEN_KIND_COUNT] = {
    [TOKEN_PLUS] = OP_ADD, [TOKEN_MINUS] = OP_SUB, [TOKEN_STAR] = OP_MUL, [TOKEN_SLASH] = OP_DIV,
    [TOKEN_PERCENT] = OP_REM, [TOKEN_CARET] = OP_BIT_XOR, [TOKEN_AMP] = OP_BIT_AND,
    [TOKEN_PIPE] = OP_BIT_OR, [TOKEN_SHL] = OP_SHL, [TOKEN_SHR] = OP_SHR,
    [TOKEN_PLUS_ASSIGN] = OP_ADD_ASSIGN, [TOKEN_MINUS_ASSIGN] = OP_SUB_ASSIGN,
    [TOKEN_STAR_ASSIGN] = OP_MUL_ASSIGN, [TOKEN_SLASH_ASSIGN] = OP_DIV_ASSIGN,
    [TOKEN_PERCENT_ASSIGN] = OP_REM_ASSIGN, [TOKEN_CARET_ASSIGN] = OP_XOR_ASSIGN,
    [TOKEN_AMP_ASSIGN] = OP_AND_ASSIGN, [TOKEN_PIPE_ASSIGN] = OP_OR_ASSIGN,
    [TOKEN_SHL_ASSIGN] = OP_SHL_ASSIGN, [TOKEN_SHR_ASSIGN] = OP_SHR_ASSIGN,
    [TOKEN_ASSIGN] = OP_ASSIGN, [TOKEN_EQ] = OP_EQ, [TOKEN_NE] = OP_NE, [TOKEN_LT] = OP_LT,
    [TOKEN_GT] = OP_GT, [TOKEN_LE] = OP_LE, [TOKEN_GE] = OP_GE, [TOKEN_AMP_AMP] = OP_AND,
    [TOKEN_PIPE_PIPE] = OP_OR, [TOKEN_COMMA] = OP_COMMA, [TOKEN_ARROW_STAR] = OP_ARROW_STAR,
    [TOKEN_ARROW] = OP_ARROW, [TOKEN_LPAREN] = OP_CALL, [TOKEN_LBRACKET] = OP_SUBSCRIPT,
    [TOKEN_BANG] = OP_NOT, [TOKEN_TILDE] = OP_COMPLEMENT, [TOKEN_PLUS_PLUS] = OP_PRE_INCREMENT,
    [TOKEN_MINUS_MINUS] = OP_PRE_DECREMENT, [KEYWORD_NEW] = OP_NEW, [KEYWORD_DELETE] = OP_DELETE,
    [TOKEN_SPACESHIP] = OP_SPACESHIP, [KEYWORD_CO_AWAIT] = OP_CO_AWAIT,
};
// clang-format on

static Operator parse_operator(Parser *p)
{
    Operator op = overloadable_operators[p->kind];
    advance(p);
    if (op == OP_CALL || op == OP_SUBSCRIPT)
        expect(p, op == OP_CALL ? TOKEN_RPAREN : TOKEN_RBRACKET);
    if ((op == OP_NEW || op == OP_DELETE) && p->kind == TOKEN_LBRACKET &&
        peek(p, 1) == TOKEN_RBRACKET) {
        seek_token(p, p->at + 2);
        return op == OP_NEW ? OP_NEW_ARRAY : OP_DELETE_ARRAY;
    }
    return op;
}

// '""' identifier | '""suffix'
static Ident *parse_literal_operator(Parser *p)
{
    Ast *ast = p->ast;
    LiteralContext context = {ast->arena, ast->idents, ast->diag, ast->lang, ast->target};
    StringLiteral string = {0};
    Syn *syn = parse_string(p);
    if (!literal_string(&context, &p->tokens[syn->at], syn->token_count, &string))
        parser_abandon(p);
    else if (string.length || string.encoding != ENCODING_PLAIN)
        parser_fail(p, syn->at, "the string literal after 'operator' must be '\"\"'");
    Ident *suffix = string.user_suffix ? string.user_suffix : parse_identifier(p)->name.ident;
    if (p->failed)
        return ast->names.operators[OP_LITERAL];
    Ident *ident = ident_of(ast->idents, arena_format(p->arena, "operator\"\"%s", suffix->text));
    ident->op = OP_LITERAL;
    return ident;
}

Ident *accept_operator_symbol(Parser *p)
{
    if (overloadable_operators[p->kind])
        return p->ast->names.operators[parse_operator(p)];
    return p->kind == TOKEN_STRING ? parse_literal_operator(p) : NULL;
}
