// Functions and variables that have one name for the linker, but were declared out of each other's
// sight ([basic.link], [dcl.link]).
#include "sema/validate/fault.h"

static bool is_linked(const Decl *decl)
{
    return (decl->kind == DECL_FUNCTION || decl->kind == DECL_VARIABLE) && !decl->is_implicit &&
           !decl->is_invalid && !decl->is_pattern;
}

static Decl *find_other_kind(const Decl *decl, const void *key)
{
    for (const Found *found = map_get(&decl->parent->space.names, key); found;
         found = found->next) {
        if (is_linked(found->decl) && found->decl->parent == decl->parent)
            return found->decl->kind != decl->kind ? found->decl : NULL;
    }
    return NULL;
}

static bool is_global_variable(const Decl *decl)
{
    return decl->kind == DECL_VARIABLE && !decl->parent->parent && !decl->is_static;
}

static Decl *find_rival(Sema *sema, const Decl *decl)
{
    const void *keys[] = {decl->name, friend_key(decl->name), block_extern_key(decl->name)};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Decl *other = find_other_kind(decl, keys[i]);
        if (other)
            return other;
    }
    Decl *c_entity = map_get(&sema->c_linkage, decl->name);
    if (c_entity && c_entity != decl && is_linked(c_entity) &&
        (decl->is_extern_c ? c_entity->kind != decl->kind : is_global_variable(decl)))
        return c_entity;
    const Found *global = map_get(&sema->ast->global->space.names, decl->name);
    return decl->is_extern_c && decl->parent->parent && global && is_linked(global->decl) &&
                   is_global_variable(global->decl) && !global->decl->is_extern_c
               ? global->decl
               : NULL;
}

void validate_linkage(Sema *sema, const Decl *decl)
{
    if (decl->parent->kind != DECL_NAMESPACE || !decl->name || !is_linked(decl) ||
        is_in_system_header(sema, decl->syntax) || sema->lang->microsoft)
        return;
    const Decl *rival = find_rival(sema, decl);
    if (!rival)
        return;
    sema_error(sema, decl->loc,
               rival->kind != decl->kind
                   ? "redefinition of '%s' as a different kind of symbol"
                   : "a global variable cannot have the name '%s' of one with C linkage",
               decl->name->text);
    sema_note(sema, rival->loc, "previous declaration is here");
}
