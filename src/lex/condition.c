// The expressions of `#if` ([cpp.cond]).
#include "lex/state.h"

enum {
    MAX_NESTING = 4096
};

typedef struct {
    uint64_t bits;
    bool is_unsigned;
} Number;

typedef struct {
    Preprocessor *pp;
    Token token;
    uint32_t unevaluated_depth;
    uint32_t nesting;
    bool failed; // from then on the token stays TOKEN_EOF
} Condition;

static Number parse_comma(Condition *condition);

static void advance(Condition *condition)
{
    if (!condition->failed)
        pp_next_expanded(condition->pp, &condition->token);
}

static Number give_up(Condition *condition)
{
    condition->failed = true;
    condition->token.kind = TOKEN_EOF;
    return (Number){0};
}

static Number fail_at(Condition *condition, SourceLoc loc, const char *message)
{
    if (!condition->failed)
        diag_error(condition->pp->diag, loc, "%s in preprocessor expression", message);
    return give_up(condition);
}

static Number fail(Condition *condition, const char *message)
{
    return fail_at(condition, condition->token.loc, message);
}

static Number truth(bool value)
{
    return (Number){.bits = value};
}

// defined: 'defined' name | 'defined' '(' name ')'
static Number parse_defined(Condition *condition)
{
    Token *token = &condition->token;
    pp_next_unexpanded(condition->pp, token);
    bool has_parentheses = token->kind == TOKEN_LPAREN;
    if (has_parentheses)
        pp_next_unexpanded(condition->pp, token);
    if (!token_is_name(token))
        return fail(condition, "expected a macro name after 'defined'");
    Number result = truth(token->ident->macro != NULL);
    if (has_parentheses) {
        pp_next_unexpanded(condition->pp, token);
        if (token->kind != TOKEN_RPAREN)
            return fail(condition, "expected ')' after 'defined'");
    }
    return result;
}

static Number read_name(Condition *condition)
{
    const Token *token = &condition->token;
    if (token->ident == condition->pp->defined)
        return parse_defined(condition);
    if (token->kind != KEYWORD_TRUE && token->kind != KEYWORD_FALSE &&
        !condition->unevaluated_depth && !condition->pp->current->is_system)
        diag_warning(condition->pp->diag, token->loc, "undef", "'%s' is not defined, and is 0",
                     token->ident->text);
    return truth(token->kind == KEYWORD_TRUE);
}

static Number read_number(Condition *condition)
{
    NumberLiteral literal;
    if (!literal_number(condition->pp->context, &condition->token, &literal))
        return give_up(condition);
    if (literal.is_real || literal.is_imaginary || literal.user_suffix)
        return fail(condition, "only integers are allowed");
    return (Number){literal.integer, literal.is_unsigned || literal.integer > INT64_MAX};
}

static Number read_character(Condition *condition)
{
    const Target *target = condition->pp->context->target;
    CharacterLiteral literal;
    if (!literal_character(condition->pp->context, &condition->token, &literal))
        return give_up(condition);
    if (literal.is_multichar || (literal.encoding == ENCODING_WIDE && target->wchar_is_signed))
        return (Number){.bits = (uint64_t)(int32_t)literal.value};
    if (literal.encoding == ENCODING_PLAIN && target->char_is_signed)
        return (Number){.bits = (uint64_t)(int8_t)literal.value};
    return (Number){literal.value, true};
}

// primary: number | character | name | defined | '(' comma ')'
static Number parse_primary(Condition *condition)
{
    const Token *token = &condition->token;
    Number value;
    if (token->kind == TOKEN_LPAREN) {
        advance(condition);
        value = parse_comma(condition);
        if (token->kind != TOKEN_RPAREN)
            return fail(condition, "expected ')'");
    } else if (token->kind == TOKEN_NUMBER) {
        value = read_number(condition);
    } else if (token->kind == TOKEN_CHARACTER) {
        value = read_character(condition);
    } else if (token_is_name(token)) {
        value = read_name(condition);
    } else {
        return fail(condition, "expected a value");
    }
    advance(condition);
    return value;
}

// unary: primary | ('+' | '-' | '~' | '!') unary
static Number parse_unary(Condition *condition)
{
    if (condition->nesting == MAX_NESTING)
        return fail(condition, "too much nesting");
    TokenKind op = condition->token.kind;
    bool is_prefix = op == TOKEN_PLUS || op == TOKEN_MINUS || op == TOKEN_TILDE || op == TOKEN_BANG;
    if (is_prefix)
        advance(condition);
    condition->nesting++;
    Number value = is_prefix ? parse_unary(condition) : parse_primary(condition);
    condition->nesting--;
    switch (op) {
    case TOKEN_MINUS: return (Number){-value.bits, value.is_unsigned};
    case TOKEN_TILDE: return (Number){~value.bits, value.is_unsigned};
    case TOKEN_BANG: return truth(!value.bits);
    default: return value;
    }
}

// 0 for a token that is no binary operator.
static int precedence_of(TokenKind op)
{
    static const uint8_t precedences[TOKEN_KIND_COUNT] = {
        [TOKEN_PIPE_PIPE] = 1, [TOKEN_AMP_AMP] = 2,  [TOKEN_PIPE] = 3,  [TOKEN_CARET] = 4,
        [TOKEN_AMP] = 5,       [TOKEN_EQ] = 6,       [TOKEN_NE] = 6,    [TOKEN_LT] = 7,
        [TOKEN_GT] = 7,        [TOKEN_LE] = 7,       [TOKEN_GE] = 7,    [TOKEN_SHL] = 8,
        [TOKEN_SHR] = 8,       [TOKEN_PLUS] = 9,     [TOKEN_MINUS] = 9, [TOKEN_STAR] = 10,
        [TOKEN_SLASH] = 10,    [TOKEN_PERCENT] = 10,
    };
    return precedences[op];
}

static Int128 widen(uint64_t bits, bool is_unsigned)
{
    return is_unsigned ? (Int128)bits : (Int128)(int64_t)bits;
}

static Number apply(Condition *condition, const Token *op, Number left, Number right)
{
    bool is_unsigned = left.is_unsigned || right.is_unsigned;
    Int128 a = widen(left.bits, is_unsigned);
    Int128 b = widen(right.bits, is_unsigned);
    unsigned shift = right.bits < 64 ? (unsigned)right.bits : 64;
    switch (op->kind) {
    case TOKEN_PIPE_PIPE: return truth(a || b);
    case TOKEN_AMP_AMP: return truth(a && b);
    case TOKEN_EQ: return truth(a == b);
    case TOKEN_NE: return truth(a != b);
    case TOKEN_LT: return truth(a < b);
    case TOKEN_GT: return truth(a > b);
    case TOKEN_LE: return truth(a <= b);
    case TOKEN_GE: return truth(a >= b);
    case TOKEN_PIPE: return (Number){left.bits | right.bits, is_unsigned};
    case TOKEN_CARET: return (Number){left.bits ^ right.bits, is_unsigned};
    case TOKEN_AMP: return (Number){left.bits & right.bits, is_unsigned};
    case TOKEN_PLUS: return (Number){left.bits + right.bits, is_unsigned};
    case TOKEN_MINUS: return (Number){left.bits - right.bits, is_unsigned};
    case TOKEN_STAR: return (Number){left.bits * right.bits, is_unsigned};
    case TOKEN_SHL: return (Number){(uint64_t)((UInt128)left.bits << shift), left.is_unsigned};
    case TOKEN_SHR:
        return (Number){(uint64_t)(widen(left.bits, left.is_unsigned) >> shift), left.is_unsigned};
    default:
        if (b)
            return (Number){(uint64_t)(op->kind == TOKEN_SLASH ? a / b : a % b), is_unsigned};
        if (!condition->unevaluated_depth)
            return fail_at(condition, op->loc, "division by zero");
        return (Number){0, is_unsigned};
    }
}

// binary: unary | binary operator binary
static Number parse_binary(Condition *condition, int lowest_precedence)
{
    Number left = parse_unary(condition);
    while (precedence_of(condition->token.kind) >= lowest_precedence) {
        Token op = condition->token;
        bool is_decided = op.kind == (left.bits ? TOKEN_PIPE_PIPE : TOKEN_AMP_AMP);
        advance(condition);
        condition->unevaluated_depth += is_decided;
        Number right = parse_binary(condition, precedence_of(op.kind) + 1);
        condition->unevaluated_depth -= is_decided;
        left = apply(condition, &op, left, right);
    }
    return left;
}

static Number parse_arm(Condition *condition, Number (*parse)(Condition *), bool is_chosen)
{
    advance(condition);
    condition->nesting++;
    condition->unevaluated_depth += !is_chosen;
    Number value = parse(condition);
    condition->unevaluated_depth -= !is_chosen;
    condition->nesting--;
    return value;
}

// conditional: binary | binary '?' comma ':' conditional
static Number parse_conditional(Condition *condition)
{
    Number test = parse_binary(condition, 1);
    if (condition->token.kind != TOKEN_QUESTION)
        return test;
    Number yes = parse_arm(condition, parse_comma, test.bits != 0);
    if (condition->token.kind != TOKEN_COLON)
        return fail(condition, "expected ':'");
    Number no = parse_arm(condition, parse_conditional, test.bits == 0);
    return (Number){test.bits ? yes.bits : no.bits, yes.is_unsigned || no.is_unsigned};
}

// comma: conditional | comma ',' conditional
static Number parse_comma(Condition *condition)
{
    Number value = parse_conditional(condition);
    while (condition->token.kind == TOKEN_COMMA) {
        advance(condition);
        value = parse_conditional(condition);
    }
    return value;
}

bool pp_evaluate(Preprocessor *pp, const Token *tokens, uint32_t count, Int128 *value)
{
    pp_open_list(pp, tokens, count);
    Condition condition = {.pp = pp};
    advance(&condition);
    Number number = parse_comma(&condition);
    if (condition.token.kind != TOKEN_EOF)
        fail(&condition, "expected an operator");
    pp_close_list(pp);
    *value = widen(number.bits, number.is_unsigned);
    return !condition.failed;
}

bool pp_evaluate_condition(Preprocessor *pp)
{
    TokenList line = pp_read_line(pp, &pp->scanner);
    Int128 value;
    const bool is_valid = pp_evaluate(pp, line.items, line.count, &value);
    pp_recycle_list(pp, line);
    return is_valid && value;
}
