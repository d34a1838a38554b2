// Recovery from a declarator that has drawn an error.
#include "sema/decl/declare.h"
#include "sema/message/suggest.h"

static void keep_refused_name(Sema *sema, const Site *site, Syn *syn)
{
    lose_overload(sema, site->name);
    if (site->scope->kind == SCOPE_CLASS)
        names_prepend(sema, &site->scope->entity->cls.names, lost_key(site->name), sema->invalid,
                      0);
    if (site->scope->kind == SCOPE_CLASS || site->scope->is_pattern || site->name->op ||
        site_previous(sema, site))
        return;
    Decl *stand_in = site_new_decl(
        sema, site, syn->declarator.specifiers & SPEC_TYPEDEF ? DECL_TYPEDEF : DECL_VARIABLE, syn);
    stand_in->type = sema->error->type;
    stand_in->is_invalid = true;
    scope_add(sema, site->scope, stand_in);
}

Decl *declare_refused(Sema *sema, const Site *site, Syn *syn)
{
    if (!site->name || sema->context.is_trapping)
        return sema->invalid;
    keep_refused_name(sema, site, syn);
    Syn *body = syn->declarator.body;
    if (!body || body->kind != SYN_DEFERRED || body->deferred.parsed || !sema->lang->cxx ||
        !declarator_function(syn) || body->deferred.scope->is_pattern ||
        site->scope->kind > SCOPE_CLASS ||
        (site->scope->kind == SCOPE_CLASS && site->parent->cls.is_closure) ||
        decl_enclosing(site->parent, DECL_FUNCTION))
        return sema->invalid;
    Scope *scope = body->deferred.scope = scope_new(sema, SCOPE_BLOCK, body->deferred.scope);
    scope->entity = sema->pattern_function;
    scope->is_pattern = scope->is_dependent = true;
    return pattern_new(sema, DECL_FUNCTION, NULL, syn, site->outer);
}
