// Which typedef a type is spelled with. Types are canonical, so this is how a debugger learns the
// name, and how an `aligned` attribute on a typedef reaches what is declared with it.
//
// Finding a member typedef, or the one behind an alias template, means checking the name again. So
// that is done only for the names of typedefs that ask for an alignment.
#include "sema/decl/declare.h"
#include "sema/expr/name.h"

uint32_t typedef_requested_align(const Decl *alias)
{
    for (const Decl *link = alias; link && link->type == alias->type; link = link->spelled) {
        if (link->attributes && link->attributes->align)
            return link->attributes->align;
    }
    return 0;
}

void note_typedef(Sema *sema, Decl *alias)
{
    const Decl *source = alias->spelled;
    if ((alias->attributes && alias->attributes->align) ||
        (source && map_get(&sema->aligned_names, source->name)))
        *map_slot(sema->arena, &sema->aligned_names, alias->name) = alias;
}

// Null if the type's specifier is no name.
static Syn *specifier_name(Syn *type)
{
    while (type && type->kind > SYN_BASIC_TYPE && type->kind <= SYN_FUNCTION_TYPE) {
        if (type->kind == SYN_DECLTYPE || type->kind == SYN_TYPEOF)
            return NULL;
        type = type->kind == SYN_FUNCTION_TYPE ? type->function.result : type->type.inner;
    }
    return type && type->kind == SYN_NAME && !(type->flags & SYN_IS_PACK) ? type : NULL;
}

static bool is_alias_template(const Found *found)
{
    return found && found->decl->kind == DECL_TEMPLATE && found->decl->tmpl.kind == TEMPLATE_ALIAS;
}

static bool may_be_aligned(Sema *sema, const Syn *name)
{
    while (name && is_alias_template(name->name.found))
        name = specifier_name(name->name.found->decl->syntax->declarator.type);
    return name && map_get(&sema->aligned_names, name->name.ident);
}

static Decl *typedef_behind_alias(Sema *sema, Decl *template, Syn *name)
{
    Term *written = check_template_arg_list(sema, name->name.args);
    Term *args = written ? template_match_args(sema, template, written->items, written->count,
                                               syn_loc(sema, name))
                         : NULL;
    if (!args || args->dependent)
        return NULL;
    sema->context.scope = template_scope(sema, template, args->items);
    return spelled_typedef(sema, template->syntax->declarator.type);
}

static Decl *find_aligned(Sema *sema, Syn *name)
{
    Context saved = sema_begin_trap(sema);
    sema->context.skips_access = true;
    const Found *found = resolve_name(sema, name);
    Decl *decl = found ? found->decl : NULL;
    if (is_alias_template(found) && !decl->is_pattern)
        decl = typedef_behind_alias(sema, decl, name);
    return sema_end_trap(sema, saved) ? decl : NULL;
}

Decl *spelled_typedef(Sema *sema, Syn *type)
{
    Syn *name = specifier_name(type);
    if (!name)
        return NULL;
    Found *found = name->name.found;
    Decl *decl = NULL;
    if (found && !(name->flags & SYN_HAS_ARGS)) {
        found = found->decl->is_pattern ? resolve_name(sema, name) : found;
        decl = found ? found->decl : NULL;
    } else if (sema->aligned_names.count && may_be_aligned(sema, name)) {
        decl = find_aligned(sema, name);
    }
    return decl && decl->kind == DECL_TYPEDEF ? decl : NULL;
}
