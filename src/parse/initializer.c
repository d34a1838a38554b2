// Initialisers and argument lists.
#include "parse/data_list.h"
#include "parse/expression.h"
#include "parse/name.h"
#include "parse/skip.h"

Syn *parse_initializer_clause(Parser *p)
{
    return p->kind == TOKEN_LBRACE ? parse_braced_list(p) : parse_assignment_expression(p);
}

Syn *parse_expression_or_braced_list(Parser *p)
{
    return p->kind == TOKEN_LBRACE && p->cxx ? parse_braced_list(p) : parse_expression(p);
}

void push_clauses(Parser *p, TokenKind closing)
{
    if (p->kind == closing)
        return;
    do {
        uint32_t pack_mark = p->packs.count;
        Syn *clause = p->cxx ? parse_initializer_clause(p) : parse_assignment_expression(p);
        push_item(p, accept_expansion(p, clause, pack_mark));
    } while (accept(p, TOKEN_COMMA));
}

void push_arguments(Parser *p)
{
    bool saved = open_bracket(p, TOKEN_LPAREN);
    push_clauses(p, TOKEN_RPAREN);
    close_bracket(p, TOKEN_RPAREN, saved);
}

Syn *parse_direct_initializer(Parser *p)
{
    if (p->kind == TOKEN_LBRACE)
        return parse_braced_list(p);
    const uint32_t mark = p->items.count;
    const uint32_t dependent_count = p->dependent_count;
    Syn *arguments = new_syn(p, SYN_ARGUMENTS, p->at);
    push_arguments(p);
    arguments->operands = pop_items(p, mark);
    return mark_dependent(p, arguments, dependent_count);
}

Syn *parse_initializer(Parser *p)
{
    return accept(p, TOKEN_ASSIGN) ? parse_initializer_clause(p) : parse_direct_initializer(p);
}

// In C++ a `[` may start a lambda instead.
static bool starts_designator(const Parser *p)
{
    if (p->kind != TOKEN_LBRACKET || !p->cxx)
        return p->kind == TOKEN_DOT || p->kind == TOKEN_LBRACKET;
    TokenIndex end = end_of_brackets(p->tokens, p->at);
    const Token *after = &p->tokens[end];
    return end && (after->kind == TOKEN_ASSIGN || after->kind == TOKEN_DOT ||
                   (after->kind == TOKEN_LBRACKET && after[1].kind != TOKEN_LBRACKET));
}

static Syn *new_field_designator(Parser *p, Syn *name, Syn *value)
{
    Syn *designated = NEW_OPERATION(p, SYN_DESIGNATED, name->at, name, value);
    designated->op = OP_DOT;
    return designated;
}

static Syn *parse_designated(Parser *p);

// What follows a designator. GNU C lets the `=` go after an index, and C++ before a brace.
static Syn *parse_designated_value(Parser *p, bool after_index)
{
    if (starts_designator(p))
        return parse_designated(p);
    if (!accept(p, TOKEN_ASSIGN) && !after_index && !(p->cxx && p->kind == TOKEN_LBRACE))
        parser_missing(p, TOKEN_ASSIGN);
    return parse_initializer_clause(p);
}

// ('.' identifier | '[' constant-expression ('...' constant-expression)? ']')+ '=' clause
static Syn *parse_designated(Parser *p)
{
    if (!nest(p))
        return parser_abandon(p);
    const TokenIndex at = p->at;
    Syn *designated = NULL;
    if (accept(p, TOKEN_DOT)) {
        Syn *name = parse_identifier(p);
        designated = new_field_designator(p, name, parse_designated_value(p, false));
    } else {
        advance(p);
        Syn *first = parse_conditional_expression(p);
        Syn *last = accept(p, TOKEN_ELLIPSIS) ? parse_conditional_expression(p) : NULL;
        expect(p, TOKEN_RBRACKET);
        Syn *value = parse_designated_value(p, true);
        designated = NEW_OPERATION(p, SYN_DESIGNATED, at, first, last, value);
        designated->op = OP_SUBSCRIPT;
    }
    p->depth--;
    return designated;
}

static Syn *parse_list_item(Parser *p)
{
    if (starts_designator(p))
        return parse_designated(p);
    if (p->kind == TOKEN_IDENT && peek(p, 1) == TOKEN_COLON) { // GNU's old `field: value`
        Syn *name = parse_identifier(p);
        advance(p);
        return new_field_designator(p, name, parse_initializer_clause(p));
    }
    const uint32_t pack_mark = p->packs.count;
    Syn *clause = parse_initializer_clause(p);
    return accept_expansion(p, clause, pack_mark);
}

// '{' (item (',' item)* ','?)? '}'
Syn *parse_braced_list(Parser *p)
{
    if (!nest(p))
        return parser_abandon(p);
    const uint32_t mark = p->items.count;
    const uint32_t dependent_count = p->dependent_count;
    Syn *list = new_syn(p, SYN_BRACED, p->at);
    bool saved = open_bracket(p, TOKEN_LBRACE);
    InternSet data_items = {0};
    while (p->kind != TOKEN_RBRACE) {
        Syn *item = p->items.count - mark < LONG_LIST ? NULL : accept_data_item(p, &data_items);
        push_item(p, item ? item : parse_list_item(p));
        if (!accept(p, TOKEN_COMMA))
            break;
    }
    close_bracket(p, TOKEN_RBRACE, saved);
    list->operands = pop_items(p, mark);
    p->depth--;
    return mark_dependent(p, list, dependent_count);
}
