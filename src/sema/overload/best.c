// The best viable function ([over.match.best]).
#include "sema/decl/declare.h"
#include "sema/overload/conversion.h"
#include "sema/template/constraint.h"

static bool is_specialization(const Candidate *candidate)
{
    return candidate->function && candidate->function->template;
}

// [over.match.oper]: a built-in candidate gives way to a non-member with its parameters.
static bool replaces_builtin(const CandidateSet *set, const Candidate *user,
                             const Candidate *builtin)
{
    if (!user->function || builtin->function || user->takes_object || user->function->template)
        return false;
    for (uint32_t i = 0; i < set->count; i++) {
        if (user->function->type->params[i] != builtin->params[i])
            return false;
    }
    return true;
}

static int compare_guides(const Decl *a, const Decl *b)
{
    if (a->is_implicit != b->is_implicit)
        return a->is_implicit ? -1 : 1;
    if (!a->is_implicit)
        return 0;
    // The copy deduction candidate has no syntax. Then a constructor that is no template wins.
    if (!a->syntax != !b->syntax)
        return a->syntax ? -1 : 1;
    return a->syntax
               ? (int)b->syntax->declarator.heads.count - (int)a->syntax->declarator.heads.count
               : 0;
}

static int break_tie(Sema *sema, const CandidateSet *set, const Candidate *a, const Candidate *b)
{
    int order = a->result && b->result ? conversion_compare(a->result, b->result) : 0;
    if (order)
        return order;
    if (a->is_own_conversion != b->is_own_conversion)
        return a->is_own_conversion ? -1 : 1;
    if (is_specialization(a) != is_specialization(b))
        return is_specialization(a) ? -1 : 1;
    if ((!a->function || !b->function) && a->is_rewritten != b->is_rewritten)
        return a->is_rewritten ? -1 : 1;
    if (!a->function || !b->function)
        return (int)replaces_builtin(set, a, b) - (int)replaces_builtin(set, b, a);
    Decl *f = a->function, *g = b->function;
    if (f->template && f->template != g->template) {
        bool are_conversions =
            f->fn.kind == FUNCTION_CONVERSION && g->fn.kind == FUNCTION_CONVERSION;
        uint32_t compared =
            set->count - (a->takes_object && b->takes_object && !f->fn.has_explicit_object);
        if (are_conversions || a->is_reversed != b->is_reversed)
            compared = are_conversions ? NO_CALL : REVERSED_CALL;
        order = template_order(sema, f->template, g->template, compared);
        if (!order)
            order = (int)g->fn.deduced_past_defaults - (int)f->fn.deduced_past_defaults;
        if (order)
            return order;
    }
    if (!f->template && f != g && f->parent == g->parent && same_parameters(f->type, g->type)) {
        order = constraints_order(sema, f, g);
        if (order)
            return order;
    }
    if (a->is_rewritten != b->is_rewritten)
        return a->is_rewritten ? -1 : 1;
    if (a->is_reversed != b->is_reversed)
        return a->is_reversed ? -1 : 1;
    if (f->fn.kind == FUNCTION_GUIDE)
        return compare_guides(f, g);
    if (f->fn.kind == FUNCTION_CONSTRUCTOR && g->fn.kind == FUNCTION_CONSTRUCTOR)
        return (int)class_is_derived_from(f->parent, g->parent) -
               (int)class_is_derived_from(g->parent, f->parent);
    return 0;
}

static bool is_better(Sema *sema, const CandidateSet *set, const Candidate *a, const Candidate *b)
{
    bool wins_one = false;
    for (uint32_t i = 0; i < set->count; i++) {
        int order = conversion_compare(&a->conversions[i], &b->conversions[i]);
        if (order < 0)
            return false;
        wins_one |= order > 0;
    }
    return wins_one || break_tie(sema, set, a, b) > 0;
}

// In some pairs neither wins, so the first sweep only finds the one candidate that could, and the
// second proves it.
OverloadResult overload_pick(Sema *sema, CandidateSet *set)
{
    Candidate *best = NULL;
    vec_each (candidate, set->viable) {
        if (!best || is_better(sema, set, candidate, best))
            best = candidate;
    }
    if (!best)
        return (OverloadResult){.status = OVERLOAD_NO_VIABLE};
    vec_each (rival, set->viable) {
        if (rival != best && !(best->function && rival->function == best->function) &&
            !is_better(sema, set, best, rival))
            return (OverloadResult){.status = OVERLOAD_AMBIGUOUS};
    }
    return (OverloadResult){.status = OVERLOAD_FOUND, .best = best};
}
