// Initialising classes by constructors and conversion functions ([dcl.init], [over.match.ctor] to
// [over.match.list]).
#include "sema/body/body.h"
#include "sema/class/class.h"
#include "sema/eval/eval.h"
#include "sema/expr/name.h"
#include "sema/init/init.h"
#include "sema/message/explain.h"

bool require_instantiable(Sema *sema, Type *type, unsigned flags, SourceLoc loc)
{
    if (type->decl->cls.state != STATE_COMPLETE && !require_complete(sema, type, loc))
        return false;
    if (type->decl->cls.is_abstract && !(flags & INIT_BASE))
        return error_false(sema, loc, "cannot create an object of abstract class type '%s'",
                           print_type(sema->ast, type)) ||
               note_pure_functions(sema, type->decl);
    return !type->decl->is_invalid;
}

static Found *constructors_of(Sema *sema, Type *type)
{
    return lookup_own_member(sema, type->decl, sema->ast->names.constructor);
}

static Expr *report_failed_pick(Sema *sema, CandidateSet *set, OverloadResult result,
                                const char *what, Type *type)
{
    if (!sema->context.is_trapping)
        what = arena_format(sema->arena, "%s '%s'", what, print_type(sema->ast, type));
    overload_report(sema, set, result, what);
    return sema->error;
}

// ---- Conversion functions

Expr *build_conversion_call(Sema *sema, CandidateSet *set, Candidate *best)
{
    if (!best->is_surrogate)
        return overload_build_call(sema, set, best, NULL);
    Decl *invoker = lambda_invoker(sema, best->function, set->loc);
    if (!invoker)
        return sema->error;
    Expr *pointer = convert_to_prvalue(sema, expr_of_decl(sema->ast, invoker, set->loc));
    return expr_binary(sema->ast, OP_COMMA, convert_discard(sema, set->args[0]), pointer,
                       pointer->type, set->loc);
}

Expr *call_conversion_function(Sema *sema, Expr *from, Type *to, unsigned flags)
{
    CandidateSet set = {.args = &from, .count = 1, .loc = from->loc};
    OverloadResult result = overload_pick_conversion(
        sema, &set, to->unqualified, flags & INIT_COPY ? ALLOW_USER : ALLOW_USER | ALLOW_EXPLICIT);
    if (result.status == OVERLOAD_NO_VIABLE)
        return report_no_conversion(sema, from, to);
    if (!result.best)
        return report_failed_pick(sema, &set, result, "conversion to", to);
    return build_conversion_call(sema, &set, result.best);
}

// ---- Constructors

static bool copies_class(const Decl *constructor, const Decl *cls)
{
    const Type *type = constructor->type;
    return type->count && type_referent(type->params[0])->unqualified == cls->type;
}

// The value of the temporary that was made for the argument of a copy or move constructor, which
// can be built in place instead; else null.
static Expr *elidable_value(Expr *argument, const Type *type, unsigned flags)
{
    bool is_temporary =
        argument->kind == EXPR_MATERIALIZE && argument->type->unqualified == type->unqualified;
    return is_temporary && !(flags & INIT_BASE) ? argument->operand : NULL;
}

static bool use_constructor(Sema *sema, Decl *constructor, SourceLoc loc)
{
    return (constructor->fn.is_trivial && !constructor->fn.is_deleted) ||
           decl_use(sema, constructor, loc);
}

// A `consteval` constructor runs at once, so this comes when nothing more will change.
static Expr *finish_construction(Sema *sema, Expr *expr)
{
    return expr->kind == EXPR_CONSTRUCT ? eval_immediate_call(sema, expr) : expr;
}

static Expr *call_constructor(Sema *sema, Type *type, CandidateSet *set, OverloadResult result,
                              unsigned flags)
{
    if (!result.best)
        return report_failed_pick(sema, set, result, "constructor for initialization of", type);
    Decl *cls = type->decl;
    Decl *constructor = result.best->function;
    Expr **args = set->args;
    Expr *converted;
    Expr *elided = NULL;
    if (set->count == 1 && result.best->conversions[0].rank == RANK_USER &&
        copies_class(constructor, cls)) {
        // Here even an explicit conversion function may be used ([over.match.copy]).
        unsigned form = args[0]->kind == EXPR_BRACED ? INIT_COPY : flags & INIT_COPY;
        converted = initialize(sema, constructor->type->params[0], args, 1, form, set->loc);
        if (expr_is_error(converted))
            return converted;
        // What a conversion function returns needs no constructor at all.
        elided = elidable_value(converted, type, flags);
        if (elided && elided->kind == EXPR_CALL)
            return elided;
        args = &converted;
    }
    if (!access_check(sema, cls, result.best->found, flags & INIT_BASE ? NULL : cls, set->loc) ||
        !use_constructor(sema, constructor, set->loc))
        return sema->error;
    if (elided)
        return elided;
    if (constructor->fn.is_trivial && set->count == 1 && constructor->parent == cls) {
        Expr *source = init_copy(sema, constructor->type->params[0], args[0]);
        if (expr_is_error(source))
            return source;
        return expr_of_trivial_call(sema, expr_cast(sema->ast, CAST_LOAD, source, type, PRVALUE),
                                    constructor);
    }

    Expr *expr = expr_new(sema->ast, EXPR_CONSTRUCT, type, set->loc);
    expr->call.function = constructor;
    if (!convert_arguments(sema, &expr->call, constructor->type, args, set->count, set->loc))
        return sema->error;
    if (constructor->parent == cls)
        return expr;
    expr->call.function = class_inheriting_constructor(sema, cls, constructor, set->loc);
    return decl_use(sema, expr->call.function, set->loc) ? expr : sema->error;
}

// Reports a failed pick of a constructor, or builds the winner's call.
static Expr *build_construction(Sema *sema, Type *type, CandidateSet *set, OverloadResult result,
                                unsigned flags)
{
    return finish_construction(sema, call_constructor(sema, type, set, result, flags));
}

// Turns a default construction into value-initialisation.
static Expr *zeroed_first(Sema *sema, Expr *construction)
{
    if (construction->kind != EXPR_CONSTRUCT)
        return construction;
    const FunctionDecl *constructor = &construction->call.function->fn;
    if (constructor->is_trivial)
        return expr_of_trivial_call(
            sema, expr_new(sema->ast, EXPR_ZERO, construction->type, construction->loc),
            construction->call.function);
    if (constructor->inherited)
        constructor = &constructor->inherited->fn;
    construction->call.zero_first = constructor->is_defaulted && !constructor->is_user_provided;
    return construction;
}

Expr *construct_by_default(Sema *sema, Type *type, bool zeroes, unsigned flags, SourceLoc loc)
{
    Type *element = type_element(type);
    if (!require_instantiable(sema, element, flags, loc) ||
        (type != element && !class_use_destructor(sema, element, loc)))
        return sema->error;
    CandidateSet set = {.loc = loc};
    overload_add_initializers(sema, &set, element->decl, constructors_of(sema, element),
                              flags & INIT_COPY ? CONSTRUCT_NO_EXPLICIT : 0);
    Expr *expr = call_constructor(sema, element, &set, overload_pick(sema, &set), flags);
    if (expr_is_error(expr))
        return expr;
    expr->type = type;
    if (zeroes)
        return finish_construction(sema, zeroed_first(sema, expr));
    return expr->call.function->fn.is_trivial ? NULL : finish_construction(sema, expr);
}

// [over.match.copy]
static Expr *convert_to_class(Sema *sema, Type *type, Expr *from, unsigned flags)
{
    CandidateSet set = {.args = &from, .count = 1, .loc = from->loc};
    OverloadResult result = overload_pick_conversion(sema, &set, type->unqualified, ALLOW_USER);
    if (result.status == OVERLOAD_NO_VIABLE)
        return report_no_conversion(sema, from, type);
    if (!result.best || result.best->function->fn.kind == FUNCTION_CONSTRUCTOR)
        return build_construction(sema, type, &set, result, flags);
    Expr *call = build_conversion_call(sema, &set, result.best);
    return initialize(sema, type, &call, 1, flags & ~INIT_COPY, call->loc);
}

// As in Clang, a lone argument's own conversions to the class compete with the constructors. Before
// C++17 they only settle an ambiguity. Null unless one of them wins.
static Expr *convert_by_argument(Sema *sema, Type *type, CandidateSet *set, OverloadResult *result,
                                 unsigned flags)
{
    Type *source = set->count == 1 ? set->args[0]->type : NULL;
    if (!source || !type_is_class(source) || (flags & INIT_BASE) ||
        (sema->lang->year < 2017 && result->status != OVERLOAD_AMBIGUOUS) ||
        type_is_same_or_derived(sema, source, type) ||
        !overload_add_own_conversions(sema, set, type->unqualified))
        return NULL;
    *result = overload_pick(sema, set);
    if (!result->best || !result->best->is_own_conversion)
        return NULL;
    Expr *call = build_conversion_call(sema, set, result->best);
    return initialize(sema, type, &call, 1, flags & ~INIT_COPY, call->loc);
}

Expr *initialize_class(Sema *sema, Type *type, Expr **args, uint32_t count, unsigned flags,
                       SourceLoc loc)
{
    if (!require_instantiable(sema, type, flags, loc))
        return sema->error;
    Expr *first = args[0];
    bool is_same = count == 1 && first->type->unqualified == type->unqualified;
    if (is_same && first->category == PRVALUE && !(flags & INIT_BASE))
        return first;
    if ((flags & INIT_COPY) && !is_same && !type_is_same_or_derived(sema, first->type, type))
        return convert_to_class(sema, type, first, flags);
    CandidateSet set = {.args = args, .count = count, .loc = loc};
    overload_add_initializers(sema, &set, type->decl, constructors_of(sema, type),
                              flags & INIT_COPY ? CONSTRUCT_NO_EXPLICIT : 0);
    if (!set.viable.count && !(flags & INIT_COPY) && sema->lang->year >= 2020 &&
        class_is_aggregate(sema, type->decl))
        return initialize_aggregate_directly(sema, type, args, count, loc);
    OverloadResult result = overload_pick(sema, &set);
    Expr *converted = convert_by_argument(sema, type, &set, &result, flags);
    return converted ? converted : build_construction(sema, type, &set, result, flags);
}

// Converts the elements that go to scalar parameters, which must not narrow.
static bool convert_scalar_arguments(Sema *sema, CandidateSet *set, const Type *constructor)
{
    set->args = arena_copy(sema->arena, set->args, set->count * sizeof(Expr *));
    for (uint32_t i = 0; i < set->count && i < constructor->count; i++) {
        if (type_is_arithmetic(type_referent(constructor->params[i])))
            set->args[i] = initialize_element(sema, constructor->params[i], set->args[i]);
        if (expr_is_error(set->args[i]))
            return false;
    }
    return true;
}

Expr *construct_from_list(Sema *sema, Type *type, Expr *list, unsigned flags)
{
    CandidateSet set = {.loc = list->loc};
    OverloadResult result =
        overload_pick_for_list(sema, &set, type->decl, constructors_of(sema, type), &list, 0);
    Expr *converted = convert_by_argument(sema, type, &set, &result, flags);
    if (converted)
        return converted;
    if (result.best && (flags & INIT_COPY) && result.best->function->fn.is_explicit)
        return error_expr(sema, list->loc,
                          "the chosen constructor of '%s' is explicit in copy-initialization",
                          print_type(sema->ast, type));
    // As in Clang, a prvalue of the class itself is not moved from.
    if (result.best && set.count == 1 && set.args[0]->category == PRVALUE &&
        set.args[0]->type->unqualified == type->unqualified && !(flags & INIT_BASE))
        return set.args[0];
    if (result.best && set.count &&
        !convert_scalar_arguments(sema, &set, result.best->function->type))
        return sema->error;
    Expr *expr = call_constructor(sema, type, &set, result, flags);
    if (expr->kind == EXPR_CONSTRUCT)
        expr->call.is_ordered = true;
    return finish_construction(sema, set.count ? expr : zeroed_first(sema, expr));
}
