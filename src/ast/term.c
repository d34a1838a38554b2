#include "ast/ast.h"

#include <string.h>

typedef struct {
    const Term *shape;
    Term *const *items;
    uint32_t count;
} TermKey;

static bool same_term(const void *item, const void *key)
{
    const Term *term = item;
    const TermKey *wanted = key;
    const Term *shape = wanted->shape;
    if (term->kind != shape->kind || term->count != wanted->count || term->type != shape->type ||
        term->value != shape->value || term->op != shape->op || term->depth != shape->depth)
        return false;
    for (uint32_t i = 0; i < term->count; i++) {
        if (term->items[i] != wanted->items[i])
            return false;
    }
    return true;
}

static bool is_dependent_leaf(const Term *term)
{
    if (term->kind == TERM_TEMPLATE || term->kind == TERM_DECL)
        return term->decl->is_pattern;
    return term->kind == TERM_PARAM || term->kind == TERM_EXPANSION ||
           term->kind == TERM_BOUND_PACK || term->kind == TERM_FUNCTION_PARAM ||
           term->kind == TERM_THIS || term->kind == TERM_QUALIFIED || term->kind == TERM_FOLD;
}

Term *term_intern(Ast *ast, const Term *shape, Term *const *items, uint32_t count)
{
    uint64_t hash = hash_mix(shape->kind | shape->op << 8, (uintptr_t)shape->type);
    hash = hash_mix(hash + shape->index, (uintptr_t)shape->decl);
    for (uint32_t i = 0; i < count; i++)
        hash = hash_mix(hash, (uintptr_t)items[i]);
    TermKey key = {shape, items, count};
    InternSlot *slot = intern_slot(ast->arena, &ast->terms, (uint32_t)hash, same_term, &key);
    if (slot->item)
        return slot->item;

    Term *term = arena_alloc(ast->arena, sizeof(Term) + count * sizeof(Term *));
    slot->item = term;
    *term = *shape;
    term->count = count;
    term->dependent = is_dependent_leaf(term) || (term->type && term->type->dependent);
    for (uint32_t i = 0; i < count; i++) {
        term->items[i] = items[i];
        term->dependent |= items[i]->dependent;
    }
    return term;
}

Term *term_of_type(Ast *ast, Type *type)
{
    if (!type->as_term) {
        type->as_term = arena_new(ast->arena, Term);
        *type->as_term = (Term){.kind = TERM_TYPE, .type = type, .dependent = type->dependent};
    }
    return type->as_term;
}

Term *term_integer(Ast *ast, Type *type, Integer value)
{
    return term_intern(
        ast, &(Term){.kind = TERM_INTEGER, .type = type->unqualified, .value = value}, NULL, 0);
}

Term *term_of_decl(Ast *ast, TermKind kind, Type *type, Decl *decl)
{
    Term shape = {.kind = kind, .type = type, .value = 0};
    shape.decl = decl;
    return term_intern(ast, &shape, NULL, 0);
}

Term *term_list(Ast *ast, TermKind kind, Term *const *items, uint32_t count)
{
    return term_intern(ast, &(Term){.kind = kind}, items, count);
}

bool type_is_dependent_bit_int(const Type *type)
{
    return type->kind == TYPE_COMPUTED && type->term->kind == TERM_TRAIT &&
           strcmp(type->term->name->text, "_BitInt") == 0;
}

Term *term_expansion(Ast *ast, Term *pattern)
{
    if (pattern->kind != TERM_TYPE)
        return term_list(ast, TERM_EXPANSION, &pattern, 1);
    return term_of_type(ast,
                        type_intern(ast, &(Type){.kind = TYPE_EXPANSION, .base = pattern->type}));
}

Term *term_expansion_pattern(Ast *ast, Term *term)
{
    if (term->kind == TERM_TYPE && term->type->kind == TYPE_EXPANSION)
        return term_of_type(ast, term->type->base);
    return term->kind == TERM_EXPANSION ? term->items[0] : NULL;
}
