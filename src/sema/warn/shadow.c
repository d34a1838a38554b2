// Local declarations that hide another of the same name.
#include "sema/warn/family.h"

#include "sema/lookup.h"

static const Found *declared_in(Sema *sema, Scope *scope, const Decl *local)
{
    if (scope->kind >= SCOPE_TEMPLATE && (scope->kind < SCOPE_PROTOTYPE || !scope->locals))
        return NULL;
    Found *found = map_get(scope_names(sema, scope), local->name);
    if (scope->kind == SCOPE_CLASS)
        return found && !found->by_using ? found : NULL;
    if (!found && scope->kind == SCOPE_NAMESPACE && scope->entity->space.unnamed)
        found = map_get(&scope->entity->space.unnamed->space.names, local->name);
    return found_visible(found, local->order);
}

static const Decl *captured_variable(const Decl *closure, const Ident *name)
{
    vec_each (field, closure->cls.fields) {
        if ((*field)->field.captured && (*field)->field.captured->name == name)
            return (*field)->field.captured;
    }
    return NULL;
}

// What a new local would hide, as far as Clang's `-Wshadow` counts it: nothing that is inherited,
// in an outer namespace, in another function, or outside a lambda that does not capture it.
static const Decl *find_shadowed(Sema *sema, const Scope *own, const Decl *local)
{
    bool has_left_function = own->kind == SCOPE_FUNCTION;

    for (Scope *scope = own->parent;; scope = scope->parent) {
        const Found *found = declared_in(sema, scope, local);
        const Decl *decl = found ? found->decl : NULL;
        if (decl && scope->kind >= SCOPE_PROTOTYPE)
            return !has_left_function && !found->by_using ? decl : NULL;
        if (decl && decl->kind == DECL_FIELD)
            return own->this_type ? decl : NULL;
        if (scope->kind == SCOPE_CLASS && scope->entity->cls.is_closure)
            return captured_variable(scope->entity, local->name);
        if (found || scope->kind == SCOPE_NAMESPACE ||
            (scope->kind == SCOPE_BLOCK && scope->entity))
            return decl;
        has_left_function |= scope->kind == SCOPE_FUNCTION;
    }
}

static const char *shadowed_noun(Sema *sema, const Decl *decl)
{
    Ast *ast = sema->ast;
    const char *noun = decl->kind == DECL_TYPEDEF ? "typedef" : "variable";
    if (decl->kind == DECL_BINDING)
        return "structured binding";
    if (decl->parent->kind == DECL_FUNCTION)
        return arena_format(sema->arena, "local %s", noun);
    if (decl->parent == ast->global)
        return arena_format(sema->arena, "%s in the global namespace", noun);
    const char *owner = print_qualified_name(ast, decl->parent);
    if (!decl_is_member(decl) || decl->kind == DECL_TYPEDEF)
        return arena_format(sema->arena, "%s in '%s'", noun, owner);
    return arena_format(sema->arena, "%s of '%s'",
                        decl->kind == DECL_FIELD ? "field" : "static data member", owner);
}

static bool is_object(const Decl *decl)
{
    return decl->kind == DECL_VARIABLE || decl->kind == DECL_BINDING || decl->kind == DECL_FIELD;
}

static bool is_written_local(const Scope *scope, const Decl *local)
{
    if (scope->kind < SCOPE_FUNCTION || (scope->kind == SCOPE_BLOCK && scope->entity) ||
        local->parent->kind != DECL_FUNCTION)
        return false;
    return local->kind == DECL_BINDING ||
           ((local->kind == DECL_VARIABLE || local->kind == DECL_TYPEDEF) && local->syntax &&
            local->syntax->kind == SYN_DECLARATOR &&
            !(local->syntax->declarator.specifiers & SPEC_EXTERN));
}

void warn_if_shadowing(Sema *sema, Scope *scope, const Decl *local)
{
    if (!is_written_local(scope, local) ||
        (token_at(sema, local->order)->flags &
         (TOKEN_IN_SYSTEM_HEADER | TOKEN_FROM_SYSTEM_MACRO)) ||
        token_at(sema, local->order)->ident != local->name ||
        (local->is_pattern && !can_warn_in_pattern(sema)))
        return;
    const Decl *shadowed = find_shadowed(sema, scope, local);
    if (!shadowed || (is_object(local) ? !is_object(shadowed) : shadowed->kind != DECL_TYPEDEF) ||
        shadowed->is_implicit || source_is_system(sema->ast->diag->sources, shadowed->loc))
        return;
    if (shadowed->kind == DECL_FIELD &&
        (local->is_pattern || (local->kind == DECL_VARIABLE && local->var.is_parameter &&
                               local->parent->fn.kind == FUNCTION_CONSTRUCTOR)))
        return;
    if (report(sema, loc_at(sema, local->order), "shadow", "declaration shadows a %s",
               shadowed_noun(sema, shadowed)))
        diag_note(sema->ast->diag, loc_at(sema, shadowed->order), "previous declaration is here");
}
