#include "parse/data_list.h"

#include "parse/expression.h"

enum {
    MOST_TOKENS = 9 // as in `static_cast<signed char>(-1)`
};

typedef struct {
    const Token *tokens;
    uint32_t count;
    Syn *syn;
} DataItem;

// These mean the same wherever they stand.
static bool is_data_token(TokenKind kind)
{
    switch (kind) {
    case TOKEN_NUMBER:
    case TOKEN_CHARACTER:
    case TOKEN_PLUS:
    case TOKEN_MINUS:
    case TOKEN_LPAREN:
    case TOKEN_RPAREN:
    case TOKEN_LT:
    case TOKEN_GT:
    case KEYWORD_STATIC_CAST:
    case KEYWORD_CHAR:
    case KEYWORD_SIGNED:
    case KEYWORD_UNSIGNED: return true;
    default: return false;
    }
}

static bool are_spelled_alike(const void *first, const void *second)
{
    const DataItem *a = first, *b = second;
    bool are_alike = a->count == b->count;
    for (uint32_t i = 0; i < a->count && are_alike; i++)
        are_alike =
            a->tokens[i].kind == b->tokens[i].kind && a->tokens[i].ident == b->tokens[i].ident;
    return are_alike;
}

Syn *accept_data_item(Parser *p, InternSet *seen)
{
    DataItem item = {.tokens = &p->tokens[p->at]};
    uint64_t hash = 0;
    int open_brackets = 0;
    const Token *token = item.tokens;
    for (; item.count < MOST_TOKENS && is_data_token(token->kind); item.count++, token++) {
        hash = hash_mix(hash, (uintptr_t)token->ident + token->kind);
        open_brackets += (token->kind == TOKEN_LPAREN) - (token->kind == TOKEN_RPAREN);
    }
    if (p->failed || !item.count || open_brackets || token->kind != TOKEN_COMMA)
        return NULL;

    InternSlot *slot = intern_slot(p->arena, seen, (uint32_t)hash, are_spelled_alike, &item);
    DataItem *known = slot->item;
    if (known) {
        seek_token(p, p->at + item.count);
        return known->syn;
    }
    item.syn = parse_assignment_expression(p);
    slot->item = arena_copy(p->arena, &item, sizeof item);
    return item.syn;
}
