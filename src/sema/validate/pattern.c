// The members and locals of templates, whose types are not known.
#include "sema/validate/fault.h"

static bool is_object_pattern(const Decl *decl)
{
    return decl->is_pattern && (decl->kind == DECL_FIELD || decl->kind == DECL_VARIABLE) &&
           !(decl->syntax->declarator.specifiers & SPEC_EXTERN) &&
           !(decl->syntax->declarator.name &&
             (decl->syntax->declarator.name->flags & SYN_HAS_ARGS));
}

void validate_pattern(Sema *sema, const Site *site, Decl *pattern)
{
    if (syn_is_deferrable(sema, pattern->syntax))
        return;
    Found *previous = site_previous(sema, site);
    if (previous && is_object_pattern(pattern) && is_object_pattern(previous->decl))
        report_conflict(sema, site, previous->decl);
}

// Whether two declarators can declare one function, as far as their syntax shows.
static bool have_same_shape(const Syn *a, const Syn *b)
{
    const Syn *first = declarator_function(a);
    const Syn *second = declarator_function(b);
    if (!first || !second)
        return true;
    Signature x = first->function.signature;
    Signature y = second->function.signature;
    return first->function.params.count == second->function.params.count && x.ref == y.ref &&
           !((x.this_quals ^ y.this_quals) & QUAL_CV);
}

void validate_outside_definition(Sema *sema, const Site *site, Syn *syn, Found *found)
{
    if (syn_is_deferrable(sema, syn) || !declarator_function(syn))
        return;
    Decl *defined = NULL;
    for (; found; found = found->next) {
        Syn *member = found->decl->syntax;
        if (!member || member->kind != SYN_DECLARATOR || !have_same_shape(member, syn))
            continue;
        if (!member->declarator.body)
            return;
        defined = found->decl;
    }
    if (defined)
        report_conflict(sema, site, defined);
    else
        sema_error(sema, site->loc, "out-of-line definition of '%s' does not match any declaration",
                   site->name->text);
}
