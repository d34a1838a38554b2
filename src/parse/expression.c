// Operators, from the comma down to postfix ones.
#include "parse/expression.h"

#include "parse/ambiguity.h"
#include "parse/declarator.h"
#include "parse/name.h"

#include <string.h>

typedef enum {
    LEVEL_NONE,
    LEVEL_COMMA,
    LEVEL_ASSIGNMENT,
    LEVEL_CONDITIONAL,
    LEVEL_OR,
    LEVEL_AND,
    LEVEL_BIT_OR,
    LEVEL_BIT_XOR,
    LEVEL_BIT_AND,
    LEVEL_EQUALITY,
    LEVEL_RELATION,
    LEVEL_THREE_WAY,
    LEVEL_SHIFT,
    LEVEL_SUM,
    LEVEL_PRODUCT,
    LEVEL_MEMBER_POINTER,
} Level;

typedef struct {
    uint8_t level;
    uint8_t op;
} Infix;

static const Infix infixes[TOKEN_KIND_COUNT] = {
    [TOKEN_COMMA] = {LEVEL_COMMA, OP_COMMA},
    [TOKEN_ASSIGN] = {LEVEL_ASSIGNMENT, OP_ASSIGN},
    [TOKEN_PLUS_ASSIGN] = {LEVEL_ASSIGNMENT, OP_ADD_ASSIGN},
    [TOKEN_MINUS_ASSIGN] = {LEVEL_ASSIGNMENT, OP_SUB_ASSIGN},
    [TOKEN_STAR_ASSIGN] = {LEVEL_ASSIGNMENT, OP_MUL_ASSIGN},
    [TOKEN_SLASH_ASSIGN] = {LEVEL_ASSIGNMENT, OP_DIV_ASSIGN},
    [TOKEN_PERCENT_ASSIGN] = {LEVEL_ASSIGNMENT, OP_REM_ASSIGN},
    [TOKEN_CARET_ASSIGN] = {LEVEL_ASSIGNMENT, OP_XOR_ASSIGN},
    [TOKEN_AMP_ASSIGN] = {LEVEL_ASSIGNMENT, OP_AND_ASSIGN},
    [TOKEN_PIPE_ASSIGN] = {LEVEL_ASSIGNMENT, OP_OR_ASSIGN},
    [TOKEN_SHL_ASSIGN] = {LEVEL_ASSIGNMENT, OP_SHL_ASSIGN},
    [TOKEN_SHR_ASSIGN] = {LEVEL_ASSIGNMENT, OP_SHR_ASSIGN},
    [TOKEN_QUESTION] = {LEVEL_CONDITIONAL, OP_NONE},
    [TOKEN_PIPE_PIPE] = {LEVEL_OR, OP_OR},
    [TOKEN_AMP_AMP] = {LEVEL_AND, OP_AND},
    [TOKEN_PIPE] = {LEVEL_BIT_OR, OP_BIT_OR},
    [TOKEN_CARET] = {LEVEL_BIT_XOR, OP_BIT_XOR},
    [TOKEN_AMP] = {LEVEL_BIT_AND, OP_BIT_AND},
    [TOKEN_EQ] = {LEVEL_EQUALITY, OP_EQ},
    [TOKEN_NE] = {LEVEL_EQUALITY, OP_NE},
    [TOKEN_LT] = {LEVEL_RELATION, OP_LT},
    [TOKEN_GT] = {LEVEL_RELATION, OP_GT},
    [TOKEN_LE] = {LEVEL_RELATION, OP_LE},
    [TOKEN_GE] = {LEVEL_RELATION, OP_GE},
    [TOKEN_SPACESHIP] = {LEVEL_THREE_WAY, OP_SPACESHIP},
    [TOKEN_SHL] = {LEVEL_SHIFT, OP_SHL},
    [TOKEN_SHR] = {LEVEL_SHIFT, OP_SHR},
    [TOKEN_PLUS] = {LEVEL_SUM, OP_ADD},
    [TOKEN_MINUS] = {LEVEL_SUM, OP_SUB},
    [TOKEN_STAR] = {LEVEL_PRODUCT, OP_MUL},
    [TOKEN_SLASH] = {LEVEL_PRODUCT, OP_DIV},
    [TOKEN_PERCENT] = {LEVEL_PRODUCT, OP_REM},
    [TOKEN_DOT_STAR] = {LEVEL_MEMBER_POINTER, OP_DOT_STAR},
    [TOKEN_ARROW_STAR] = {LEVEL_MEMBER_POINTER, OP_ARROW_STAR},
};

// clang-format off
static const uint8_t prefixes[TOKEN_KIND_COUNT] = {
    [TOKEN_PLUS] = OP_PLUS, [TOKEN_MINUS] = OP_NEGATE, [TOKEN_STAR] = OP_DEREF,
    [TOKEN_AMP] = OP_ADDRESS, [TOKEN_BANG] = OP_NOT, [TOKEN_TILDE] = OP_COMPLEMENT,
    [TOKEN_PLUS_PLUS] = OP_PRE_INCREMENT, [TOKEN_MINUS_MINUS] = OP_PRE_DECREMENT,
    [KEYWORD_REAL] = OP_REAL, [KEYWORD_IMAG] = OP_IMAG, [KEYWORD_CO_AWAIT] = OP_CO_AWAIT,
};
// clang-format on

static Syn *parse_cast_expression(Parser *p);

int infix_level(TokenKind kind)
{
    return infixes[kind].level;
}

Operator binary_operator(TokenKind kind)
{
    return infixes[kind].op;
}

static Syn *with_op(Syn *syn, unsigned op)
{
    syn->op = (uint8_t)op;
    return syn;
}

// ---- Postfix expressions

static Syn *parse_call(Parser *p, Syn *callee)
{
    const uint32_t mark = p->items.count;
    Syn *call = new_syn(p, SYN_CALL, p->at);
    push_item(p, callee);
    push_arguments(p);
    call->operands = pop_items(p, mark);
    return call;
}

// One index stands for itself; none, several or an expansion make a SYN_ARGUMENTS.
static Syn *parse_indices(Parser *p)
{
    const uint32_t mark = p->items.count;
    Syn *indices = new_syn(p, SYN_ARGUMENTS, p->at);
    push_clauses(p, TOKEN_RBRACKET);
    indices->operands = pop_items(p, mark);
    Syn *only = indices->operands.count == 1 ? indices->operands.items[0] : NULL;
    return only && only->kind != SYN_EXPANSION ? only : indices;
}

static Syn *parse_subscript(Parser *p, Syn *array)
{
    const TokenIndex at = p->at;
    bool saved = open_bracket(p, TOKEN_LBRACKET);
    Syn *index = p->cxx23 ? parse_indices(p) : parse_expression_or_braced_list(p);
    close_bracket(p, TOKEN_RBRACKET, saved);
    return with_op(NEW_OPERATION(p, SYN_BINARY, at, array, index), OP_SUBSCRIPT);
}

static Syn *parse_member_access(Parser *p, Syn *object)
{
    const TokenIndex at = p->at;
    const Operator op = p->kind == TOKEN_DOT ? OP_DOT : OP_ARROW;
    advance(p);
    Syn *name = parse_member_name(p, object, op);
    return with_op(NEW_OPERATION(p, SYN_MEMBER, at, object, name), op);
}

// `dependent_count` is from before `operand`.
static Syn *parse_postfix_operators(Parser *p, Syn *operand, uint32_t dependent_count)
{
    for (;; check_chain(p, ++p->height)) {
        mark_dependent(p, operand, dependent_count);
        switch (p->kind) {
        case TOKEN_LPAREN: operand = parse_call(p, operand); break;
        case TOKEN_LBRACKET: operand = parse_subscript(p, operand); break;
        case TOKEN_DOT:
        case TOKEN_ARROW: operand = parse_member_access(p, operand); break;
        case TOKEN_PLUS_PLUS:
        case TOKEN_MINUS_MINUS:
            operand = with_op(NEW_OPERATION(p, SYN_UNARY, p->at, operand),
                              p->kind == TOKEN_PLUS_PLUS ? OP_POST_INCREMENT : OP_POST_DECREMENT);
            advance(p);
            break;
        default: return operand;
        }
    }
}

// ---- Unary expressions

static Syn *parse_parenthesized_type(Parser *p)
{
    bool saved = open_bracket(p, TOKEN_LPAREN);
    Syn *type = parse_type_id(p);
    close_bracket(p, TOKEN_RPAREN, saved);
    return type;
}

Syn *parse_parenthesized_type_or_expression(Parser *p)
{
    if (p->kind == TOKEN_LPAREN && peek(p, 1) == TOKEN_LBRACE)
        return parse_primary_expression(p); // a statement expression
    bool saved = open_bracket(p, TOKEN_LPAREN);
    Syn *operand = is_type_id(p, TYPE_IN_PARENS) ? parse_type_id(p) : parse_expression(p);
    close_bracket(p, TOKEN_RPAREN, saved);
    return operand;
}

static Syn *parse_compound_literal(Parser *p, Syn *type, TokenIndex at, uint32_t dependent_count)
{
    Syn *list = parse_braced_list(p);
    Syn *literal = with_op(NEW_OPERATION(p, SYN_CAST, at, type, list), STYLE_C);
    return parse_postfix_operators(p, literal, dependent_count);
}

// '(' type-id ')' (cast-expression | braced-list postfix-operator*)
static Syn *parse_c_cast(Parser *p)
{
    const uint32_t dependent_count = p->dependent_count;
    const TokenIndex at = p->at;
    Syn *type = parse_parenthesized_type(p);
    if (p->kind == TOKEN_LBRACE)
        return parse_compound_literal(p, type, at, dependent_count);
    Syn *operand = parse_cast_expression(p);
    return with_op(NEW_OPERATION(p, SYN_CAST, at, type, operand), STYLE_C);
}

Syn *parse_unevaluated_operand(Parser *p)
{
    const uint32_t dependent_count = p->dependent_count;
    const uint32_t mention_mark = p->mentions.count;
    const TokenIndex at = p->at;
    Syn *operand = NULL;
    if (p->kind == TOKEN_LPAREN && is_parenthesized_type_id(p, TYPE_IN_PARENS)) {
        operand = parse_parenthesized_type(p);
        if (p->kind == TOKEN_LBRACE)
            operand = parse_compound_literal(p, operand, at, dependent_count);
    } else {
        operand = parse_cast_expression(p);
    }
    p->mentions.count = mention_mark;
    return operand;
}

// 'sizeof' '...' '(' identifier ')'
static Syn *parse_sizeof_pack(Parser *p)
{
    const uint32_t pack_mark = p->packs.count;
    const TokenIndex at = p->at;
    seek_token(p, at + 2);
    expect(p, TOKEN_LPAREN);
    NameClass meaning = NAME_UNDECLARED;
    Syn *name = parse_bound_identifier(p, &meaning);
    if (!p->failed && !(name->flags & SYN_IS_PACK))
        return parser_fail(p, name->at, "'%s' is not a parameter pack", name->name.ident->text);
    p->packs.count = pack_mark;
    expect(p, TOKEN_RPAREN);
    return NEW_OPERATION(p, SYN_SIZEOF_PACK, at, name);
}

static Syn *parse_size_query(Parser *p, Operator op)
{
    const TokenIndex at = p->at;
    bool is_gnu = strncmp(current_ident(p)->text, "__", 2) == 0;
    advance(p);
    Syn *operand = parse_unevaluated_operand(p);
    Syn *query = with_op(NEW_OPERATION(p, SYN_QUERY, at, operand), op);
    query->flags = is_gnu ? SYN_IS_GNU_ALIGNOF : 0;
    return query;
}

// 'noexcept' '(' expression ')'
static Syn *parse_noexcept_query(Parser *p)
{
    const uint32_t mention_mark = p->mentions.count;
    const TokenIndex at = p->at;
    advance(p);
    bool saved = open_bracket(p, TOKEN_LPAREN);
    Syn *operand = parse_expression(p);
    close_bracket(p, TOKEN_RPAREN, saved);
    p->mentions.count = mention_mark;
    return with_op(NEW_OPERATION(p, SYN_QUERY, at, operand), OP_NOEXCEPT);
}

// 'new' placement? (new-type-id | '(' type-id ')') initializer?
static Syn *parse_new(Parser *p)
{
    const TokenIndex at = p->at;
    advance(p);
    bool has_placement = p->kind == TOKEN_LPAREN && !is_parenthesized_type_id(p, TYPE_IN_CAST);
    Syn *placement = has_placement ? parse_direct_initializer(p) : new_syn(p, SYN_ARGUMENTS, at);
    Syn *type = p->kind == TOKEN_LPAREN ? parse_parenthesized_type(p) : parse_allocated_type(p);
    Syn *init =
        p->kind == TOKEN_LPAREN || p->kind == TOKEN_LBRACE ? parse_direct_initializer(p) : NULL;
    return NEW_OPERATION(p, SYN_NEW, at, placement, type, init);
}

// 'delete' ('[' ']')? cast-expression
static Syn *parse_delete(Parser *p)
{
    const TokenIndex at = p->at;
    bool is_array = peek(p, 1) == TOKEN_LBRACKET && peek(p, 2) == TOKEN_RBRACKET;
    seek_token(p, at + (is_array ? 3 : 1));
    Syn *operand = parse_cast_expression(p);
    return with_op(NEW_OPERATION(p, SYN_DELETE, at, operand),
                   is_array ? OP_DELETE_ARRAY : OP_DELETE);
}

static Syn *parse_new_or_delete(Parser *p)
{
    bool is_global = accept(p, TOKEN_SCOPE);
    Syn *syn = p->kind == KEYWORD_NEW ? parse_new(p) : parse_delete(p);
    syn->flags |= is_global ? SYN_IS_GLOBAL : 0;
    return syn;
}

// '&&' identifier
static Syn *parse_label_address(Parser *p)
{
    if (peek(p, 1) != TOKEN_IDENT)
        return parser_expected(p, "expression");
    advance(p);
    return take_token(p, SYN_LABEL_ADDRESS);
}

static Syn *parse_prefix_operator(Parser *p)
{
    const TokenIndex at = p->at;
    const Operator op = prefixes[p->kind];
    advance(p);
    Syn *operand = parse_cast_expression(p);
    return with_op(NEW_OPERATION(p, SYN_UNARY, at, operand), op);
}

static Syn *parse_unary_expression(Parser *p)
{
    const uint32_t dependent_count = p->dependent_count;
    switch (p->kind) {
    case TOKEN_LPAREN:
        if (is_parenthesized_type_id(p, TYPE_IN_CAST))
            return parse_c_cast(p);
        break;
    case KEYWORD_SIZEOF:
        return peek(p, 1) == TOKEN_ELLIPSIS ? parse_sizeof_pack(p) : parse_size_query(p, OP_SIZEOF);
    case KEYWORD_ALIGNOF: return parse_size_query(p, OP_ALIGNOF);
    case KEYWORD_NOEXCEPT: return parse_noexcept_query(p);
    case TOKEN_SCOPE:
    case KEYWORD_NEW:
    case KEYWORD_DELETE:
        if (!starts_name(p))
            return parse_new_or_delete(p);
        break;
    case TOKEN_AMP_AMP: return parse_label_address(p);
    case KEYWORD_EXTENSION: advance(p); return parse_cast_expression(p);
    default:
        if (prefixes[p->kind])
            return parse_prefix_operator(p);
        break;
    }
    return parse_postfix_operators(p, parse_primary_expression(p), dependent_count);
}

static Syn *parse_cast_expression(Parser *p)
{
    if (!nest(p))
        return parser_abandon(p);
    const uint32_t dependent_count = p->dependent_count;
    Syn *syn = parse_unary_expression(p);
    p->depth--;
    return mark_dependent(p, syn, dependent_count);
}

// ---- Binary expressions

static Syn *parse_binary_expression(Parser *p, Level lowest);

// The operators that group from the right recurse without passing through a unary expression.
static Syn *parse_right_operand(Parser *p, Level lowest)
{
    check_chain(p, ++p->links);
    Syn *operand = parse_binary_expression(p, lowest);
    p->links--;
    return operand;
}

// 'throw' assignment-expression?
static Syn *parse_throw(Parser *p)
{
    const uint32_t dependent_count = p->dependent_count;
    const TokenIndex at = p->at;
    advance(p);
    switch (p->kind) {
    case TOKEN_SEMICOLON:
    case TOKEN_RPAREN:
    case TOKEN_RBRACKET:
    case TOKEN_RBRACE:
    case TOKEN_COLON:
    case TOKEN_COMMA: return new_syn(p, SYN_THROW, at);
    default: break;
    }
    Syn *operand = parse_right_operand(p, LEVEL_ASSIGNMENT);
    return mark_dependent(p, NEW_OPERATION(p, SYN_THROW, at, operand), dependent_count);
}

// 'co_yield' (assignment-expression | braced-list)
static Syn *parse_yield(Parser *p)
{
    const uint32_t dependent_count = p->dependent_count;
    const TokenIndex at = p->at;
    advance(p);
    Syn *operand =
        p->kind == TOKEN_LBRACE ? parse_braced_list(p) : parse_right_operand(p, LEVEL_ASSIGNMENT);
    Syn *yield = with_op(NEW_OPERATION(p, SYN_UNARY, at, operand), OP_CO_AWAIT);
    return mark_dependent(p, yield, dependent_count);
}

static Syn *parse_first_operand(Parser *p, Level lowest)
{
    if (p->kind == KEYWORD_THROW && lowest <= LEVEL_CONDITIONAL)
        return parse_throw(p);
    if (p->kind == KEYWORD_CO_YIELD && lowest <= LEVEL_ASSIGNMENT)
        return parse_yield(p);
    return parse_cast_expression(p);
}

// '?' expression? ':' assignment-expression
static Syn *parse_conditional_arms(Parser *p, Syn *condition)
{
    const TokenIndex at = p->at;
    bool saved = open_bracket(p, TOKEN_QUESTION);
    Syn *middle = p->kind == TOKEN_COLON ? NULL : parse_right_operand(p, LEVEL_COMMA);
    close_bracket(p, TOKEN_COLON, saved);
    Syn *last = parse_right_operand(p, p->cxx ? LEVEL_ASSIGNMENT : LEVEL_CONDITIONAL);
    return NEW_OPERATION(p, SYN_CONDITIONAL, at, condition, middle, last);
}

static Syn *parse_infix_operator(Parser *p, Syn *left, Infix infix)
{
    const TokenIndex at = p->at;
    advance(p);
    Syn *right = NULL;
    if (infix.level != LEVEL_ASSIGNMENT)
        right = parse_binary_expression(p, infix.level + 1);
    else if (p->kind == TOKEN_LBRACE && p->cxx)
        right = parse_braced_list(p);
    else
        right = parse_right_operand(p, LEVEL_ASSIGNMENT);
    return with_op(NEW_OPERATION(p, SYN_BINARY, at, left, right), infix.op);
}

// Takes operators of the level `lowest` and those that bind more tightly. One that `...` follows
// belongs to a fold.
static Syn *parse_binary_expression(Parser *p, Level lowest)
{
    const uint32_t dependent_count = p->dependent_count;
    const uint32_t sibling_height = p->height;
    p->height = 0;
    Syn *left = parse_first_operand(p, lowest);
    for (;; check_chain(p, ++p->height)) {
        const Infix infix = infixes[p->kind];
        if (infix.level < lowest || peek(p, 1) == TOKEN_ELLIPSIS ||
            (p->around.angle_closes && (p->kind == TOKEN_GT || p->kind == TOKEN_SHR)))
            break;
        left = infix.level == LEVEL_CONDITIONAL ? parse_conditional_arms(p, left)
                                                : parse_infix_operator(p, left, infix);
        mark_dependent(p, left, dependent_count);
    }
    if (p->height < sibling_height)
        p->height = sibling_height;
    return left;
}

Syn *parse_conditional_expression(Parser *p)
{
    return parse_binary_expression(p, LEVEL_CONDITIONAL);
}

Syn *parse_assignment_expression(Parser *p)
{
    return parse_binary_expression(p, LEVEL_ASSIGNMENT);
}

Syn *parse_expression(Parser *p)
{
    return parse_binary_expression(p, LEVEL_COMMA);
}
