// The address of an overloaded function ([over.over]).
#include "sema/decl/declare.h"
#include "sema/expr/name.h"
#include "sema/overload/conversion.h"
#include "sema/template/constraint.h"

static bool has_type(Sema *sema, Decl *function, Type *wanted, Type *target, SourceLoc loc)
{
    if (function->fn.is_method != (target->kind == TYPE_MEMBER_POINTER) ||
        !same_parameters(function->type, wanted))
        return false;
    if (function->fn.is_method &&
        !type_is_same_or_derived(sema, target->owner, function->parent->type))
        return false;
    if (function->type->base->has_placeholder)
        function_require_body(sema, function, loc);
    return function->type->base == wanted->base &&
           (!wanted->signature.is_noexcept || function_is_noexcept(sema, function, loc));
}

Decl *overloads_match(Sema *sema, Expr *overloads, Type *target)
{
    Overloads *set = overloads->overloads;
    target = type_referent(target);
    Type *wanted =
        target->kind == TYPE_POINTER || target->kind == TYPE_MEMBER_POINTER ? target->base : target;
    if (wanted->kind != TYPE_FUNCTION || (target->kind == TYPE_MEMBER_POINTER && !set->is_address))
        return NULL;
    Decl *best = NULL;
    bool is_ambiguous = false;
    for (Found *found = set->found; found; found = found->next) {
        Decl *function = found->decl;
        if (function->kind == DECL_TEMPLATE)
            function = deduce_signature(sema, function, set->template_args, wanted, overloads->loc);
        else if (set->template_args || !function_is_eligible(sema, function, overloads->loc))
            continue;
        if (!function || function == best ||
            !has_type(sema, function, wanted, target, overloads->loc))
            continue;
        int order = !best ? 1 : (int)!function->template - (int)!best->template;
        if (!order && function->template)
            order = template_order(sema, function->template, best->template, NO_CALL);
        else if (!order)
            order = constraints_order(sema, function, best);
        if (order >= 0)
            is_ambiguous = order == 0;
        if (order > 0)
            best = function;
    }
    return is_ambiguous ? NULL : best;
}

Expr *overload_select_address(Sema *sema, Expr *overloads, Type *target)
{
    Decl *function = overloads_match(sema, overloads, target);
    if (!function)
        return NULL;
    Expr *chosen = overloads_choose(sema, overloads->overloads, function, overloads->loc);
    return type_is_pointer(type_referent(target)) ? convert_to_prvalue(sema, chosen) : chosen;
}
