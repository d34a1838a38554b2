// Mangling: ABI tags.
#include "abi/itanium/mangler.h"

#include <stdlib.h>

static bool has_tag(const TagVec *tags, const Ident *tag)
{
    vec_each (item, *tags) {
        if (*item == tag)
            return true;
    }
    return false;
}

static void add_tag(Arena *arena, TagVec *tags, Ident *tag)
{
    if (!has_tag(tags, tag))
        vec_push(arena, tags, tag);
}

static void add_written_tags(Arena *arena, TagVec *tags, const Decl *decl)
{
    if (decl->attributes) {
        vec_each (tag, decl->attributes->abi_tags)
            add_tag(arena, tags, *tag);
    }
    if (decl->template)
        add_written_tags(arena, tags, decl->template);
    else if (decl->kind == DECL_TEMPLATE && decl->tmpl.generic && decl->tmpl.generic->attributes) {
        vec_each (tag, decl->tmpl.generic->attributes->abi_tags)
            add_tag(arena, tags, *tag);
    }
}

static int compare_tags(const void *a, const void *b)
{
    return strcmp((*(Ident *const *)a)->text, (*(Ident *const *)b)->text);
}

void put_tags(Mangler *m, const Decl *decl, TagVec derived)
{
    Arena *arena = m->ast->arena;
    Ident *buffer[8];
    TagVec tags = VEC_IN(buffer);
    add_written_tags(arena, &tags, decl);
    vec_each (tag, derived)
        add_tag(arena, &tags, *tag);
    if (tags.count > 1)
        qsort((void *)tags.items, tags.count, sizeof(Ident *), compare_tags);
    vec_each (tag, tags) {
        if (m->tags_seen)
            add_tag(arena, m->tags_seen, *tag);
        if (decl->kind != DECL_NAMESPACE) {
            put_char(m, 'B');
            put_source_name(m, *tag);
        }
    }
}

static void begin_tag_search(Mangler *search, Ast *ast, TagVec *tags)
{
    mangler_init(search, ast);
    search->tags_seen = tags;
    search->omit_derived_tags = true;
}

TagVec tags_of_type(Ast *ast, const Decl *decl)
{
    TagVec tags = {0};
    Type *type = decl->kind == DECL_FUNCTION ? decl->type->base : decl->type;
    while (type_is_pointer(type) || type_is_reference(type))
        type = type->base;
    if (type->kind < TYPE_BASIC_COUNT || (type_is_class(type) && type->decl == decl->parent))
        return tags;
    Mangler search;
    begin_tag_search(&search, ast, &tags);
    put_type(&search, type);
    return tags;
}

TagVec derived_tags(const Mangler *m, Decl *decl)
{
    TagVec derived = {0};
    if (m->omit_derived_tags || !is_function_or_variable(decl) || decl->is_pattern ||
        (decl->kind == DECL_FUNCTION && decl_is_member(decl) && is_closure(decl->parent) &&
         decl->template))
        return derived;
    TagVec candidates = tags_of_type(m->ast, decl);
    if (!candidates.count)
        return derived;

    TagVec shown = {0};
    Mangler search;
    begin_tag_search(&search, m->ast, &shown);
    put_encoding(&search, decl, VARIANT_COMPLETE);
    vec_each (tag, candidates) {
        if (!has_tag(&shown, *tag))
            vec_push(m->ast->arena, &derived, *tag);
    }
    return derived;
}
