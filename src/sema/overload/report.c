// Why overload resolution failed: the candidates, and what is wrong with each.
#include "sema/message/explain.h"
#include "sema/message/suggest.h"
#include "sema/overload/conversion.h"
#include "sema/template/constraint.h"

enum {
    SHOWN_CANDIDATES = 8,
    SHOWN_LIBRARY_CANDIDATES = 4, // if there are too many to show all
};

const char *describe_argument(Sema *sema, const Expr *arg)
{
    if (arg->kind == EXPR_BRACED)
        return "{...}";
    return print_type(sema->ast, arg->type);
}

static const char *conversion_fault(Sema *sema, const Expr *arg, Type *param)
{
    const char *from = describe_argument(sema, arg);
    const char *to = print_type(sema->ast, param);
    if (!type_is_reference(param) || param->base->unqualified != arg->type->unqualified)
        return arena_format(sema->arena, "does not convert from '%s' to '%s'%s", from, to,
                            conversion_hint(arg, param));
    if (arg->type->quals & ~param->base->quals)
        return arena_format(sema->arena, "is a '%s', and '%s' would lose its qualifiers", from, to);
    return arena_format(sema->arena, "is an %s, which '%s' cannot bind to",
                        arg->category == LVALUE ? "lvalue" : "rvalue", to);
}

static const char *object_fault(Sema *sema, const Expr *object, const Decl *method)
{
    const char *type = describe_argument(sema, object);
    if (object->type->quals & QUAL_CONST & ~method->type->signature.this_quals)
        return arena_format(sema->arena, "it is not marked const, and the object is a '%s'", type);
    return arena_format(sema->arena, "it cannot be called on an %s of type '%s'",
                        object->category == LVALUE ? "lvalue" : "rvalue", type);
}

// Whether the first argument is the object that `function` is called on.
static bool takes_object(const CandidateSet *set, const Decl *function)
{
    return set->count && decl_is_member(function) && function->fn.kind != FUNCTION_CONSTRUCTOR &&
           function->fn.kind != FUNCTION_GUIDE && !function->fn.has_explicit_object;
}

static Decl *function_of(Sema *sema, Decl *decl)
{
    return decl->kind == DECL_TEMPLATE ? template_generic(sema, decl) : decl;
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
            return arena_format(sema->arena, "argument %u %s", i + 1,
                                conversion_fault(sema, args[i], type->params[i]));
    }
    return NULL;
}

static void explain_candidate(Sema *sema, const CandidateSet *set, Decl *decl)
{
    Decl *function = function_of(sema, decl);
    uint32_t first = takes_object(set, function);
    Expr **args = arguments_from(set, first);
    uint32_t count = set->count - first;
    const char *fault = NULL;
    if (first &&
        conversion_of_object(sema, set->args[0], function, function->parent).rank == RANK_NONE) {
        fault = object_fault(sema, set->args[0], function);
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
    sema_note(sema, decl->loc, "%s is not viable: %s", describe_candidate(sema, function), fault);
    if (is_constrained_away)
        function_explain_constraint(sema, function, decl->loc);
}

enum {
    NEARNESS_LEVELS = 8
};

// How likely it is that the call meant this candidate: the user's own, then one that takes that
// many arguments, then one that is no template.
static int nearness(Sema *sema, const CandidateSet *set, Decl *decl)
{
    Decl *function = function_of(sema, decl);
    uint32_t count = set->count - takes_object(set, function);
    bool count_fits =
        decl->kind == DECL_TEMPLATE
            ? template_accepts_count(decl, count)
            : count <= function->type->count && count >= function_required_count(sema, function);
    bool is_own = !decl->is_implicit && !source_is_system(sema->ast->diag->sources, decl->loc);
    return 4 * is_own + 2 * count_fits + (decl->kind != DECL_TEMPLATE);
}

// The nearest first, and otherwise in the order of declaration.
static void explain_candidates(Sema *sema, const CandidateSet *set)
{
    DeclVec all = {0};
    for (const Found *found = set->considered; found; found = found->next) {
        Decl *function = decl_is_function_like(found->decl) ? function_of(sema, found->decl) : NULL;
        if (function && function->kind == DECL_FUNCTION && !type_is_error(function->type) &&
            found->decl->loc)
            vec_push(sema->arena, &all, found->decl);
    }
    uint32_t shown = 0;
    for (int level = NEARNESS_LEVELS - 1; level >= 0; level--) {
        bool is_library = level < NEARNESS_LEVELS / 2 && all.count > SHOWN_CANDIDATES;
        uint32_t most = is_library ? SHOWN_LIBRARY_CANDIDATES : SHOWN_CANDIDATES;
        for (uint32_t i = all.count; i-- > 0 && shown < most;) {
            if (nearness(sema, set, all.items[i]) == level) {
                explain_candidate(sema, set, all.items[i]);
                shown++;
            }
        }
    }
    if (shown < all.count)
        sema_note(sema, set->loc, "%u more candidates are not shown", all.count - shown);
}

static void list_rivals(Sema *sema, const CandidateSet *set)
{
    uint32_t total = 0;
    vec_each (candidate, set->viable) {
        if (candidate->function && candidate->function->loc && total++ < SHOWN_CANDIDATES)
            sema_note(sema, candidate->function->loc, "candidate of type '%s'",
                      print_type(sema->ast, candidate->function->type));
    }
    if (total > SHOWN_CANDIDATES)
        sema_note(sema, set->loc, "%u more candidates are not shown", total - SHOWN_CANDIDATES);
}

static bool wants_notes(const Sema *sema)
{
    return !sema->context.is_trapping && !sema->is_muted && sema->is_explaining <= 1;
}

void overload_report(Sema *sema, CandidateSet *set, OverloadResult result, const char *what)
{
    if (set->considered && overload_may_be_lost(sema, set->considered->decl->name))
        return;
    bool is_ambiguous = result.status == OVERLOAD_AMBIGUOUS;
    sema_error(sema, set->loc, "%s %s, with %s", is_ambiguous ? "ambiguous" : "no matching", what,
               set->count > set->has_object
                   ? arena_format(sema->arena, "arguments (%s)", describe_arguments(sema, set))
                   : "no arguments");
    if (wants_notes(sema))
        (is_ambiguous ? list_rivals : explain_candidates)(sema, set);
}

void overload_report_operator(Sema *sema, CandidateSet *set, OverloadResult result, Operator op,
                              uint32_t count)
{
    if (overload_may_be_lost(sema, sema->ast->names.operators[op]))
        return;
    bool is_ambiguous = result.status == OVERLOAD_AMBIGUOUS;
    sema_error(sema, set->loc, "%s 'operator%s' for '%s%s%s'",
               is_ambiguous ? "ambiguous" : "no matching", operator_spelling(op),
               describe_argument(sema, set->args[0]), count == 2 ? "' and '" : "",
               count == 2 ? describe_argument(sema, set->args[1]) : "");
    if (!wants_notes(sema))
        return;
    // The set remembers only the members, if there are any.
    if (set->considered && decl_is_member(set->considered->decl)) {
        Ident *name = sema->ast->names.operators[op];
        Found *others = lookup_operator(sema, name, sema->stream->count - 1);
        for (others = lookup_by_arguments(sema, others, name, set->args, set->count); others;
             others = others->next)
            set->considered = found_copy(sema, others, set->considered);
    }
    (is_ambiguous ? list_rivals : explain_candidates)(sema, set);
}
