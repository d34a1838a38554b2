// Primary expressions, and the others that start with a keyword and end in a bracket.
#include "parse/ambiguity.h"
#include "parse/constraint.h"
#include "parse/declarator.h"
#include "parse/expression.h"
#include "parse/microsoft.h"
#include "parse/name.h"
#include "parse/specifier.h"
#include "parse/statement.h"
#include "sema/message/suggest.h"

#include <string.h>

Syn *parse_string(Parser *p)
{
    if (p->kind != TOKEN_STRING && !is_function_name_literal(p))
        return parser_expected(p, "a string literal");
    Syn *string = new_syn(p, SYN_STRING, p->at);
    for (; p->kind == TOKEN_STRING || is_function_name_literal(p); advance(p))
        string->token_count++;
    return string;
}

static Syn *new_cast(Parser *p, CastStyle style, TokenIndex at, Syn *type, Syn *operand)
{
    Syn *cast = NEW_OPERATION(p, SYN_CAST, at, type, operand);
    cast->op = (uint8_t)style;
    return cast;
}

static Syn *parse_functional_cast(Parser *p, Syn *type, TokenIndex start)
{
    if (!p->cxx)
        return parser_fail(p, start, "expected expression");
    if (p->kind != TOKEN_LPAREN && p->kind != TOKEN_LBRACE)
        return parser_fail(p, start, "expected an expression, not a type");
    if (repeats_class_name(type) && !p->microsoft)
        parser_error(p, type->at, "this qualified name is that of a constructor, not of a type");
    return new_cast(p, STYLE_FUNCTIONAL, type->at, type, parse_direct_initializer(p));
}

// `_exception_code()` and its kin, with one underscore or two. Null for anything else.
static Syn *accept_seh_state(Parser *p)
{
    static const char *const names[] = {"exception_code", "exception_info", "abnormal_termination"};
    static const char *const places[] = {"a filter or an __except block", "a filter",
                                         "a __finally block"};
    if (p->kind != TOKEN_IDENT || peek(p, 1) != TOKEN_LPAREN || peek(p, 2) != TOKEN_RPAREN)
        return NULL;
    const char *text = current_ident(p)->text;
    for (SehState state = SEH_CODE; text[0] == '_' && state <= SEH_ABNORMAL; state++) {
        if (strcmp(text + 1 + (text[1] == '_'), names[state]) != 0)
            continue;
        if (!(p->around.seh_states & 1 << state))
            return parser_fail(p, p->at, "'%s' is allowed only in %s", text, places[state]);
        Syn *syn = new_syn(p, SYN_SEH_STATE, parse_name(p, AS_ANYTHING).start);
        syn->op = (uint8_t)state;
        seek_token(p, p->at + 2);
        return syn;
    }
    return NULL;
}

static Syn *parse_id_expression(Parser *p)
{
    const TokenIndex start = p->at;
    Syn *state = p->microsoft ? accept_seh_state(p) : NULL;
    if (state)
        return state;
    ParsedName name = parse_whole_name(p, AS_ANYTHING);
    Syn *syn = name.syn;
    if (names_type(&name) || (name.meaning == NAME_DEPENDENT && p->kind == TOKEN_LBRACE))
        return parse_functional_cast(p, syn, start);
    if (syn->kind != SYN_NAME)
        return syn;
    if (name.meaning == NAME_NAMESPACE)
        return parser_fail(p, syn->at, "expected an expression, not the namespace '%s'",
                           syn->name.ident->text);
    // Argument-dependent lookup may yet find a function that is called.
    if (name.meaning == NAME_UNDECLARED && !syn->name.qualifier && p->kind != TOKEN_LPAREN) {
        if (name_deserves_error(p->sema, syn->name.ident))
            parser_error(p, syn->at, "use of undeclared identifier '%s'%s", syn->name.ident->text,
                         suggest_name(p->sema, syn, LOOKUP_ORDINARY));
        // No operand is followed by these, so the name may be a misspelled keyword or type.
        bool is_operand =
            p->kind != TOKEN_LBRACE && !(p->kind >= TOKEN_IDENT && p->kind <= TOKEN_STRING);
        return is_operand ? new_syn(p, SYN_ERROR, syn->at) : parser_abandon(p);
    }
    mention(p, syn);
    return syn;
}

static Syn *parse_this(Parser *p)
{
    Syn *syn = take_token(p, SYN_THIS);
    if (sema_in_pattern(p->sema))
        p->dependent_count++;
    mention(p, syn);
    return syn;
}

// ---- Parentheses

static Operator parse_fold_operator(Parser *p)
{
    Operator op = binary_operator(p->kind);
    if (op)
        advance(p);
    else
        parser_expected(p, "a binary operator");
    return op;
}

static void check_fold_operand(Parser *p, const Syn *operand)
{
    if (operand && (operand->kind == SYN_CONDITIONAL ||
                    (operand->kind == SYN_BINARY && operand->op != OP_SUBSCRIPT)))
        parser_fail(p, operand->at, "this operand of a fold expression needs parentheses");
}

// (cast-expression operator)? '...' (operator cast-expression)?, after its `left` operand if any.
static Syn *parse_fold(Parser *p, Syn *left, uint32_t pack_mark)
{
    const bool left_has_packs = p->packs.count > pack_mark;
    const uint32_t right_mark = p->packs.count;
    Syn *fold = new_syn(p, SYN_FOLD, left ? p->at : p->at + 1);
    Operator op = left ? parse_fold_operator(p) : OP_NONE;
    expect(p, TOKEN_ELLIPSIS);
    Syn *right = NULL;
    if (!left || p->kind != TOKEN_RPAREN) {
        Operator second = parse_fold_operator(p);
        if (left && second != op)
            parser_fail(p, fold->at, "the operators of a fold expression must be the same");
        op = second;
        right = parse_expression(p);
    }
    check_fold_operand(p, left);
    check_fold_operand(p, right);
    if (left_has_packs == (p->packs.count > right_mark))
        return parser_fail(p, fold->at,
                           "exactly one operand of a fold expression must have a pack");

    fold->op = (uint8_t)op;
    fold->expansion.pattern = left_has_packs ? left : right;
    fold->expansion.seed = left_has_packs ? right : left;
    if (fold->expansion.seed)
        fold->expansion.form = left_has_packs ? FOLD_BINARY_RIGHT : FOLD_BINARY_LEFT;
    else
        fold->expansion.form = left_has_packs ? FOLD_UNARY_RIGHT : FOLD_UNARY_LEFT;
    fold->expansion.packs = pop_list(p, &p->packs, pack_mark);
    return fold;
}

// '(' (expression | fold | block) ')'
static Syn *parse_parenthesized(Parser *p)
{
    const uint32_t pack_mark = p->packs.count;
    const TokenIndex at = p->at;
    bool saved = open_bracket(p, TOKEN_LPAREN);
    Syn *result = NULL;
    if (p->kind == TOKEN_LBRACE) {
        Syn *block = parse_valued_block(p);
        result = NEW_OPERATION(p, SYN_STATEMENT_EXPR, at, block);
    } else if (p->kind == TOKEN_ELLIPSIS) {
        result = parse_fold(p, NULL, pack_mark);
    } else {
        Syn *inner = parse_expression(p);
        result = binary_operator(p->kind) ? parse_fold(p, inner, pack_mark)
                                          : NEW_OPERATION(p, SYN_PAREN, at, inner);
    }
    close_bracket(p, TOKEN_RPAREN, saved);
    return result;
}

// ---- Keywords

// keyword '<' type-id '>' '(' expression ')'
static Syn *parse_named_cast(Parser *p, CastStyle style)
{
    const TokenIndex at = p->at;
    advance(p);
    expect(p, TOKEN_LT);
    Syn *type = parse_type_id(p);
    expect_closing_angle(p);
    bool saved = open_bracket(p, TOKEN_LPAREN);
    Syn *operand = parse_expression(p);
    close_bracket(p, TOKEN_RPAREN, saved);
    return new_cast(p, style, at, type, operand);
}

static Syn *parse_query(Parser *p, Operator op)
{
    const TokenIndex at = p->at;
    advance(p);
    Syn *operand = parse_parenthesized_type_or_expression(p);
    Syn *query = NEW_OPERATION(p, SYN_QUERY, at, operand);
    query->op = (uint8_t)op;
    return query;
}

// identifier ('.' identifier | '[' expression ']')*
static void push_offsetof_steps(Parser *p)
{
    push_item(p, parse_identifier(p));
    for (;;) {
        const TokenIndex at = p->at;
        if (accept(p, TOKEN_DOT)) {
            push_item(p, parse_identifier(p));
        } else if (accept(p, TOKEN_LBRACKET)) {
            Syn *index = parse_expression(p);
            push_item(p, NEW_OPERATION(p, SYN_PAREN, at, index));
            expect(p, TOKEN_RBRACKET);
        } else {
            return;
        }
    }
}

// (type-id | 'default') ':' assignment-expression, separated by commas
static void push_associations(Parser *p)
{
    do {
        push_item(p, accept(p, KEYWORD_DEFAULT) ? NULL : parse_type_id(p));
        expect(p, TOKEN_COLON);
        push_item(p, parse_assignment_expression(p));
    } while (accept(p, TOKEN_COMMA));
}

// keyword '(' operands ')'. Each letter of `operands` stands for an expression, a type, one of
// the two, the steps of `offsetof`, or the associations of `_Generic`.
static Syn *parse_builtin(Parser *p, SynKind kind, const char *operands)
{
    const uint32_t mark = p->items.count;
    Syn *syn = take_token(p, kind);
    bool saved = open_bracket(p, TOKEN_LPAREN);
    for (const char *operand = operands; *operand; operand++) {
        if (operand != operands)
            expect(p, TOKEN_COMMA);
        switch (*operand) {
        case 'e': push_item(p, parse_assignment_expression(p)); break;
        case 't': push_item(p, parse_type_id(p)); break;
        case 'o':
            push_item(p, is_type_id(p, TYPE_IN_LIST) ? parse_type_id(p)
                                                     : parse_assignment_expression(p));
            break;
        case 's': push_offsetof_steps(p); break;
        default: push_associations(p); break;
        }
    }
    close_bracket(p, TOKEN_RPAREN, saved);
    syn->operands = pop_items(p, mark);
    return syn;
}

static Syn *parse_bit_cast(Parser *p)
{
    Syn *cast = parse_builtin(p, SYN_CAST, "te");
    cast->op = STYLE_BIT_CAST;
    return cast;
}

static Syn *parse_convert_vector(Parser *p)
{
    Syn *written = parse_builtin(p, SYN_CAST, "et");
    Syn **operands = written->operands.items;
    return new_cast(p, STYLE_CONVERT_VECTOR, written->at, operands[1], operands[0]);
}

Syn *parse_primary_expression(Parser *p)
{
    switch (p->kind) {
    case TOKEN_IDENT:
    case TOKEN_SCOPE:
    case KEYWORD_OPERATOR:
    case KEYWORD_TYPENAME:
    case KEYWORD_DECLTYPE:
    case KEYWORD_TYPEOF: return parse_id_expression(p);
    case TOKEN_NUMBER:
    case TOKEN_CHARACTER:
    case KEYWORD_TRUE:
    case KEYWORD_FALSE:
    case KEYWORD_NULLPTR:
    case KEYWORD_NULL: return take_token(p, SYN_LITERAL);
    case TOKEN_STRING: return parse_string(p);
    case TOKEN_LPAREN: return parse_parenthesized(p);
    case KEYWORD_THIS: return parse_this(p);
    case KEYWORD_FUNC:
    case KEYWORD_PRETTY_FUNCTION:
        return is_function_name_literal(p) ? parse_string(p) : take_token(p, SYN_FUNCTION_NAME);
    case KEYWORD_STATIC_CAST: return parse_named_cast(p, STYLE_STATIC);
    case KEYWORD_DYNAMIC_CAST: return parse_named_cast(p, STYLE_DYNAMIC);
    case KEYWORD_CONST_CAST: return parse_named_cast(p, STYLE_CONST);
    case KEYWORD_REINTERPRET_CAST: return parse_named_cast(p, STYLE_REINTERPRET);
    case KEYWORD_TYPEID: return parse_query(p, OP_TYPEID);
    case KEYWORD_UUIDOF: return parse_query(p, OP_UUIDOF);
    case KEYWORD_REQUIRES: return parse_requires_expression(p);
    case KEYWORD_VA_ARG: return parse_builtin(p, SYN_VA_ARG, "et");
    case KEYWORD_OFFSETOF: return parse_builtin(p, SYN_OFFSETOF, "ts");
    case KEYWORD_CHOOSE_EXPR: return parse_builtin(p, SYN_CHOOSE, "eee");
    case KEYWORD_GENERIC: return parse_builtin(p, SYN_GENERIC, "oa");
    case KEYWORD_BIT_CAST: return parse_bit_cast(p);
    case KEYWORD_CONVERT_VECTOR: return parse_convert_vector(p);
    default: break;
    }
    if (p->kind == TOKEN_LBRACKET && p->cxx)
        return parse_lambda(p);
    if (!is_simple_type_keyword(p->kind) && !(p->kind == KEYWORD_AUTO && p->cxx23))
        return parser_expected(p, "expression");
    Syn *type = parse_simple_type(p);
    return parse_functional_cast(p, type, type->at);
}
