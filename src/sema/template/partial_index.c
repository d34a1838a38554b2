// An index of a template's partial specialisations, once it has many. Each is filed under one of
// its arguments that is fixed, or that is a specialisation of a known class template.
#include "sema/template/template.h"

enum {
    FEWEST_INDEXED = 8,
};

typedef struct PartialIndex {
    uint32_t filed_count;
    PartialVec unkeyed;
    Map by_key[]; // for each template parameter: a Term or class template to its PartialVec
} PartialIndex;

// Integers match by value, whatever their types.
static const void *fixed_key(Sema *sema, Term *arg)
{
    if (arg->kind == TERM_INTEGER)
        return term_integer(sema->ast, basic_type(sema, TYPE_INT128), arg->value);
    return arg->kind == TERM_TYPE && !arg->dependent ? arg : NULL;
}

static const Decl *template_key(const Term *arg)
{
    const Type *type = arg->kind == TERM_TYPE ? arg->type : NULL;
    if (type && type_is_class(type))
        return type->decl->template;
    if (!type || type->kind != TYPE_SPECIALIZATION || type->head->kind != TERM_TEMPLATE)
        return NULL;
    return type->head->decl->tmpl.kind == TEMPLATE_CLASS ? type->head->decl : NULL;
}

// Files it under the key that the fewest others share.
static void file_partial(Sema *sema, Decl *template, PartialIndex *index, Partial *partial)
{
    Term *args = partial->args;
    uint32_t count = args && args_fill_head(sema, template->tmpl.head, args) ? args->count : 0;
    PartialVec *best = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const void *key = fixed_key(sema, args->items[i]);
        key = key ? key : template_key(args->items[i]);
        if (!key)
            continue;
        void **slot = map_slot(sema->arena, &index->by_key[i], key);
        if (!*slot)
            *slot = arena_new(sema->arena, PartialVec);
        PartialVec *sharers = *slot;
        best = !best || sharers->count < best->count ? sharers : best;
    }
    best = best ? best : &index->unkeyed;
    vec_push(sema->arena, best, partial);
}

static PartialIndex *updated_index(Sema *sema, Decl *template)
{
    TemplateFacts *facts = template->tmpl.facts;
    if (!facts->partial_index)
        facts->partial_index = arena_alloc(
            sema->arena, sizeof(PartialIndex) + (template->tmpl.head->count * sizeof(Map)));
    PartialIndex *index = facts->partial_index;
    // Working out the arguments can lead back here, so it is done before anything is filed.
    for (uint32_t i = index->filed_count; i < facts->partials.count; i++)
        partial_args(sema, template, facts->partials.items[i]);
    while (index->filed_count < facts->partials.count)
        file_partial(sema, template, index, facts->partials.items[index->filed_count++]);
    return index;
}

static void add_all(Sema *sema, PartialVec *found, const PartialVec *more)
{
    for (uint32_t i = 0; more && i < more->count; i++)
        vec_push(sema->arena, found, more->items[i]);
}

void partials_find(Sema *sema, Decl *template, Term *args, PartialVec *found)
{
    const PartialVec *all = &template->tmpl.facts->partials;
    if (all->count < FEWEST_INDEXED || !args_fill_head(sema, template->tmpl.head, args)) {
        add_all(sema, found, all);
        return;
    }
    const PartialIndex *index = updated_index(sema, template);
    add_all(sema, found, &index->unkeyed);
    for (uint32_t i = 0; i < args->count; i++) {
        const void *keys[] = {fixed_key(sema, args->items[i]), template_key(args->items[i])};
        for (size_t k = 0; k < COUNT_OF(keys); k++)
            add_all(sema, found, keys[k] ? map_get(&index->by_key[i], keys[k]) : NULL);
    }
}
