// The virtual functions of a class: hidden, unmarked, or without a virtual destructor.
#include "sema/warn/family.h"

#include "sema/class/class.h"
#include "sema/decl/declare.h"

static void warn_of_destructor(Sema *sema, Decl *cls)
{
    const Found *found = lookup_declared_member(sema, cls, sema->ast->names.destructor);
    const Decl *destructor = found ? found->decl : NULL;
    if (!has_virtual_destructor(cls->type) && !cls->is_final &&
        (!destructor || destructor->access == ACCESS_PUBLIC))
        report(sema, destructor ? destructor->loc : cls->loc, "non-virtual-dtor",
               "'%s' has virtual functions but non-virtual destructor",
               print_type(sema->ast, cls->type));
}

static void warn_of_unmarked_overrides(Sema *sema, const Decl *cls)
{
    bool has_marked = false;
    vec_each (method, cls->cls.virtuals)
        has_marked |= (*method)->fn.is_override;
    vec_each (entry, cls->cls.virtuals) {
        const Decl *method = *entry;
        if (method->fn.overridden.count && !method->fn.is_override && !method->is_final &&
            !method->is_implicit && method->fn.kind != FUNCTION_DESTRUCTOR &&
            !is_from_system_macro(sema, method->order) &&
            report(sema, method->loc,
                   has_marked ? "inconsistent-missing-override" : "suggest-override",
                   "'%s' overrides a member function but is not marked 'override'",
                   print_name(sema->ast, *entry)))
            diag_note(sema->ast->diag, method->fn.overridden.items[0]->loc,
                      "overridden virtual function is here");
    }
}

// Whether a member of `cls` overrides `inherited`, or a using-declaration brings in its name.
static bool is_kept_visible(Sema *sema, Decl *cls, const Decl *inherited)
{
    for (const Found *own = lookup_declared_member(sema, cls, inherited->name); own;
         own = own->next) {
        if (own->by_using || own->decl->kind != DECL_FUNCTION ||
            (own->decl->fn.is_virtual && same_parameters(own->decl->type, inherited->type) &&
             own->decl->fn.overridden.count))
            return true;
    }
    return false;
}

// A virtual function of a base of `derived` that `method` hides, and that nothing overrides.
static Decl *find_hidden(Sema *sema, const Decl *derived, Decl *method)
{
    vec_each (base, derived->cls.bases) {
        if (!base->cls->cls.is_polymorphic)
            continue;
        const Found *found = lookup_declared_member(sema, base->cls, method->name);
        Decl *hidden = found ? NULL : find_hidden(sema, base->cls, method);
        for (; found; found = found->next) {
            Decl *function = found->decl;
            if (function->kind == DECL_FUNCTION && function->fn.is_virtual && !found->by_using &&
                !is_kept_visible(sema, method->parent, function))
                hidden = function;
        }
        if (hidden)
            return hidden;
    }
    return NULL;
}

static void warn_of_hiding(Sema *sema, const Decl *cls)
{
    for (uint32_t i = 0; i < cls->cls.members.count; i++) {
        Decl *method = cls->cls.members.items[i];
        if (method->kind != DECL_FUNCTION || !method->fn.is_method || method->name->op ||
            method->fn.kind != FUNCTION_ORDINARY || method->fn.overridden.count ||
            !(method->name->uses & USE_VIRTUAL))
            continue;
        Decl *hidden = find_hidden(sema, cls, method);
        if (hidden && report(sema, method->loc, "overloaded-virtual",
                             "'%s' hides overloaded virtual function",
                             print_qualified_name(sema->ast, method)))
            diag_note(sema->ast->diag, hidden->loc, "the hidden '%s' has type '%s'",
                      print_qualified_name(sema->ast, hidden), print_type(sema->ast, hidden->type));
    }
}

void warn_of_virtual_functions(Sema *sema, Decl *cls)
{
    warn_of_destructor(sema, cls);
    warn_of_unmarked_overrides(sema, cls);
    warn_of_hiding(sema, cls);
}

void warn_of_destruction(Pass *pass, const Expr *expr)
{
    const bool deletes = expr->kind == EXPR_DELETE;
    Type *type = deletes ? expr->deallocation->pointer->type->base : expr->operand->type;
    const Decl *cls = type_is_class(type) ? type->decl : NULL;
    if (!cls || !cls->cls.is_polymorphic || cls->is_final || has_virtual_destructor(type) ||
        expr->is_qualified || !expr->syntax || source_is_system(pass->ast->diag->sources, cls->loc))
        return;
    Sema *sema = pass->sema;
    const Syn *syn = without_parentheses(expr->syntax);
    SourceLoc loc = loc_at(sema, first_token(syn) - (deletes && (syn->flags & SYN_IS_GLOBAL)));
    const char *what = deletes ? "delete" : "destructor";
    if (cls->cls.is_abstract)
        report(sema, loc, "delete-abstract-non-virtual-dtor",
               "%s called on '%s' that is abstract but has non-virtual destructor", what,
               print_type(pass->ast, type));
    else if (!deletes || !expr->deallocation->is_array)
        report(sema, loc, "delete-non-abstract-non-virtual-dtor",
               "%s called on non-final '%s' that has virtual functions but non-virtual destructor",
               what, print_type(pass->ast, type));
}
