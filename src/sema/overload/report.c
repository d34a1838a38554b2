// Why overload resolution failed: the candidates, and what is wrong with each.
#include "sema/decl/declare.h"
#include "sema/overload/conversion.h"
#include "sema/template/constraint.h"

enum {
    SHOWN_CANDIDATES = 8
};

const char *describe_argument(Sema *sema, const Expr *arg)
{
    if (arg->kind == EXPR_BRACED)
        return "{...}";
    return arena_format(sema->arena, "%s%s", print_type(sema->ast, arg->type),
                        arg->category == LVALUE ? " &" : "");
}

static const char *describe_arguments(Sema *sema, const CandidateSet *set)
{
    const char *text = "";
    for (uint32_t i = set->has_object; i < set->count; i++)
        text = arena_format(sema->arena, "%s%s%s", text, *text ? ", " : "",
                            describe_argument(sema, set->args[i]));
    return text;
}

// Null if the arguments suit the function.
static const char *argument_fault(Sema *sema, Decl *function, Expr **args, uint32_t count)
{
    Type *type = function->type;
    uint32_t least = function_required_count(sema, function);
    if (count < least || (count > type->count && !type->signature.variadic)) {
        const char *bound = least == type->count ? "" : count < least ? "at least " : "at most ";
        uint32_t wanted = count < least ? least : (uint32_t)type->count;
        return arena_format(sema->arena, "it takes %s%u argument%s, not %u", bound, wanted,
                            wanted == 1 ? "" : "s", count);
    }
    for (uint32_t i = 0; i < count && i < type->count; i++) {
        if (!can_convert(sema, args[i], type->params[i]))
            return arena_format(sema->arena, "argument %u does not convert from '%s' to '%s'",
                                i + 1, describe_argument(sema, args[i]),
                                print_type(sema->ast, type->params[i]));
    }
    return NULL;
}

static void explain_candidate(Sema *sema, const CandidateSet *set, Decl *decl)
{
    Decl *function = decl->kind == DECL_TEMPLATE ? template_generic(sema, decl) : decl;
    if (function->kind != DECL_FUNCTION || type_is_error(function->type) || !decl->loc)
        return;
    bool is_member = decl_is_member(function) && function->fn.kind != FUNCTION_CONSTRUCTOR &&
                     function->fn.kind != FUNCTION_GUIDE;
    uint32_t first = set->count && is_member && !function->fn.has_explicit_object;
    Expr **args = set->args + first;
    uint32_t count = set->count - first;
    const char *fault = NULL;
    if (first &&
        conversion_of_object(sema, set->args[0], function, function->parent).rank == RANK_NONE) {
        fault = arena_format(sema->arena, "it cannot be called on '%s'",
                             describe_argument(sema, set->args[0]));
    } else if (count && !args[0]) {
        fault = "it needs an object";
    } else if (decl->kind == DECL_TEMPLATE) {
        function = deduce_call(sema, decl, set->template_args, args, count, true, set->loc);
        if (!function) {
            explain_deduction(sema, decl, set->template_args, args, count, set->loc);
            return;
        }
    }
    if (!fault)
        fault = argument_fault(sema, function, args, count);
    bool is_constrained_away = !fault && !function_is_eligible(sema, function, decl->loc);
    if (!fault)
        fault = is_constrained_away        ? "its constraints are not satisfied"
                : function->fn.is_explicit ? "it is explicit"
                                           : "it does not apply here";
    sema_note(sema, decl->loc, "%scandidate is not viable: %s",
              decl->is_implicit ? "implicit " : "", fault);
    if (is_constrained_away)
        function_explain_constraint(sema, function, decl->loc);
}

// In the order of declaration; the result is how many there are.
static uint32_t explain_candidates(Sema *sema, const CandidateSet *set, const Found *found)
{
    if (!found)
        return 0;
    uint32_t earlier = explain_candidates(sema, set, found->next);
    if (earlier < SHOWN_CANDIDATES)
        explain_candidate(sema, set, found->decl);
    return earlier + 1;
}

void overload_report(Sema *sema, CandidateSet *set, OverloadResult result, const char *what)
{
    bool is_ambiguous = result.status == OVERLOAD_AMBIGUOUS;
    sema_error(sema, set->loc, "%s %s, with arguments (%s)",
               is_ambiguous ? "ambiguous" : "no matching", what, describe_arguments(sema, set));
    if (sema->context.is_trapping || sema->is_muted || sema->is_explaining > 1)
        return;
    uint32_t total = is_ambiguous ? 0 : explain_candidates(sema, set, set->considered);
    vec_each (candidate, set->viable) {
        if (candidate->function && candidate->function->loc && total++ < SHOWN_CANDIDATES)
            sema_note(sema, candidate->function->loc, "candidate of type '%s'",
                      print_type(sema->ast, candidate->function->type));
    }
    if (total > SHOWN_CANDIDATES)
        sema_note(sema, set->loc, "%u more candidates are not shown", total - SHOWN_CANDIDATES);
}
