// Function calls ([expr.call]).
#include "sema/body/body.h"
#include "sema/builtin/builtin.h"
#include "sema/class/class.h"
#include "sema/decl/declare.h"
#include "sema/eval/eval.h"
#include "sema/expr/name.h"
#include "sema/expr/operators.h"
#include "sema/message/explain.h"
#include "sema/message/suggest.h"
#include "sema/overload.h"
#include "sema/template/constraint.h"

#include <string.h>

enum {
    DEEPEST_ARGUMENT = 4096
};

// `type` is null for an argument that `...` takes.
static Expr *convert_parameter(Sema *sema, Type *type, Expr *arg)
{
    if (type && type_is_class(type) &&
        (!require_complete(sema, type, arg->loc) || !class_use_destructor(sema, type, arg->loc)))
        return sema->error;
    // Two classes can each be built from a copy of the other.
    if (sema->argument_depth == DEEPEST_ARGUMENT)
        return error_expr(
            sema, arg->loc,
            "initializing a parameter of type '%s' nests more than %d constructor calls",
            print_type(sema->ast, type ? type : arg->type), DEEPEST_ARGUMENT);
    sema->argument_depth++;
    Expr *value = type ? init_copy(sema, type, arg) : convert_variadic(sema, arg);
    sema->argument_depth--;
    return value;
}

bool convert_arguments(Sema *sema, Call *call, Type *type, Expr **args, uint32_t count,
                       SourceLoc loc)
{
    uint32_t declared = (uint32_t)type->count;
    if (type->signature.unprototyped && count < declared) {
        sema_warning(sema, loc, "deprecated-non-prototype", "too few arguments in this call");
        declared = count;
    }
    uint32_t required = type->signature.unprototyped ? 0
                        : call->function             ? function_required_count(sema, call->function)
                                                     : declared;
    if (count < required)
        return error_false(sema, loc, "too few arguments to function call, expected %u, have %u",
                           required, count) ||
               note_declaration(sema, call->function);
    if (count > declared && !type->signature.variadic && !type->signature.unprototyped)
        return error_false(sema, args[declared]->loc,
                           "too many arguments to function call, expected %u, have %u", declared,
                           count) ||
               note_declaration(sema, call->function);
    call->count = count > declared ? count : declared;
    call->args = arena_array(sema->arena, Expr *, call->count);
    for (uint32_t i = 0; i < call->count; i++) {
        if (i >= count)
            call->args[i] = function_default_argument(sema, call->function, i, loc);
        else
            call->args[i] = convert_parameter(sema, i < declared ? type->params[i] : NULL, args[i]);
        if (expr_is_error(call->args[i]))
            return false;
    }
    return true;
}

static Expr *finish_call(Sema *sema, Expr *call, Type *type, Expr **args, uint32_t count)
{
    if (!convert_arguments(sema, &call->call, type, args, count, call->loc) ||
        type_is_error(type->base))
        return sema->error;
    if (type_is_class(type->base) && !sema->context.is_unevaluated &&
        !require_complete(sema, type->base, call->loc))
        return sema->error;
    return expr_yielding(call, type->base);
}

static Expr *build_destroy(Sema *sema, Decl *destructor, Expr *object, SourceLoc loc)
{
    Type *nothing = basic_type(sema, TYPE_VOID);
    if (destructor->fn.is_trivial && !destructor->fn.is_deleted)
        return expr_cast(sema->ast, CAST_TO_VOID, object, nothing, PRVALUE);
    if (!decl_use(sema, destructor, loc))
        return sema->error;
    Expr *expr = expr_new(sema->ast, EXPR_DESTROY, nothing, loc);
    expr->operand = object;
    expr->decl = destructor;
    return expr;
}

static Expr *build_trivial_assignment(Sema *sema, Decl *function, Expr *object, Expr *source,
                                      SourceLoc loc)
{
    source = init_copy(sema, function->type->params[function->type->count - 1], source);
    if (expr_is_error(source))
        return source;
    Expr *assignment =
        expr_binary(sema->ast, OP_ASSIGN, object, source, function->parent->type, loc);
    assignment->category = LVALUE;
    return expr_of_trivial_call(sema, assignment, function);
}

static Expr **with_object(Sema *sema, Expr *object, Expr **args, uint32_t count)
{
    Expr **all = arena_array(sema->arena, Expr *, count + 1);
    all[0] = object;
    for (uint32_t i = 0; i < count; i++)
        all[i + 1] = args[i];
    return all;
}

Expr *build_direct_call(Sema *sema, Decl *function, Expr *object, Expr **args, uint32_t count,
                        SourceLoc loc)
{
    if (function->fn.has_explicit_object && object)
        return build_direct_call(sema, function, NULL, with_object(sema, object, args, count),
                                 count + 1, loc);
    if (function->fn.has_explicit_object && function->fn.is_trivial && !function->fn.is_deleted &&
        count == 2) {
        object = init_copy(sema, function->type->params[0], args[0]);
        return expr_is_error(object)
                   ? object
                   : build_trivial_assignment(sema, function, object, args[1], loc);
    }
    if (function->fn.is_method) {
        object = convert_to_base(sema, convert_materialize(sema, object), function->parent, false);
        if (expr_is_error(object))
            return object;
        if (function->fn.kind == FUNCTION_DESTRUCTOR)
            return build_destroy(sema, function, object, loc);
        if (function->fn.is_trivial && !function->fn.is_deleted && function->name->op == OP_ASSIGN)
            return build_trivial_assignment(sema, function, object, args[0], loc);
    }
    if (!decl_use(sema, function, loc) || !builtin_check_target(sema, function, loc))
        return sema->error;
    Expr *call = expr_new(sema->ast, EXPR_CALL, NULL, loc);
    call->call.function = function;
    call->call.object = function->fn.is_method ? object : NULL;
    call->call.is_virtual = function->fn.is_virtual;
    call = finish_call(sema, call, function->type, args, count);
    call = eval_immediate_call(sema, call);
    return function->fn.is_method ? call : after_object(sema, object, call);
}

static Expr *call_indirectly(Sema *sema, Expr *callee, Expr **args, uint32_t count, SourceLoc loc)
{
    if (callee->kind == EXPR_DECL && callee->decl->kind == DECL_FUNCTION)
        return build_direct_call(sema, callee->decl, NULL, args, count, loc);
    callee = convert_to_prvalue(sema, callee);
    if (expr_is_error(callee))
        return callee;
    if (!type_is_pointer(callee->type) || callee->type->base->kind != TYPE_FUNCTION)
        return error_expr(sema, loc,
                          "called object type '%s' is not a function or function pointer",
                          print_type(sema->ast, callee->type));
    Expr *call = expr_new(sema->ast, EXPR_CALL, NULL, loc);
    call->call.callee = callee;
    return finish_call(sema, call, callee->type->base, args, count);
}

static Expr *call_bound_method(Sema *sema, Expr *callee, Expr **args, uint32_t count, SourceLoc loc)
{
    if (!callee->right) {
        if (count)
            return error_expr(sema, loc, "a pseudo-destructor takes no arguments");
        return expr_cast(sema->ast, CAST_TO_VOID, callee->left, basic_type(sema, TYPE_VOID),
                         PRVALUE);
    }
    Type *type = callee->right->type->base;
    Expr *object = callee->left;
    Expr *call = expr_new(sema->ast, EXPR_CALL, NULL, loc);
    call->call.callee = callee->right;
    call->call.object = object;
    return finish_call(sema, call, type, args, count);
}

static Expr *call_object(Sema *sema, Expr *object, Expr **args, uint32_t count, SourceLoc loc)
{
    if (!require_complete(sema, object->type, loc))
        return sema->error;
    Decl *cls = object->type->decl;
    CandidateSet set = {.args = with_object(sema, object, args, count),
                        .count = count + 1,
                        .loc = loc,
                        .has_object = true};
    overload_add(
        sema, &set,
        lookup_member(sema, cls, sema->ast->names.operators[OP_CALL], LOOKUP_ORDINARY, loc));
    // A closure's function pointer can win only where a `mutable` lambda is const.
    if (!cls->cls.is_closure || (!set.viable.count && object->type->quals))
        overload_add_surrogates(sema, &set, cls);
    OverloadResult result = overload_pick(sema, &set);
    if (!result.best) {
        if (!sema->context.is_trapping)
            overload_report(sema, &set, result,
                            arena_format(sema->arena, "function for call to object of type '%s'",
                                         print_type(sema->ast, object->type)));
        sema->context.has_failed |= sema->context.is_trapping;
        return sema->error;
    }
    if (!result.best->is_surrogate)
        return overload_build_call(sema, &set, result.best, cls);
    if (result.best->found && !access_check(sema, cls, result.best->found, cls, loc))
        return sema->error;
    return call_indirectly(sema,
                           build_direct_call(sema, result.best->function, object, NULL, 0, loc),
                           args, count, loc);
}

static Expr *call_member(Sema *sema, CandidateSet *set, Candidate *best, const Overloads *callee)
{
    Decl *function = best->function;
    bool needs_object = function->fn.is_method || function->fn.has_explicit_object;
    if (!callee->object) {
        if (needs_object && !set->args[0])
            return error_expr(sema, set->loc,
                              "call to non-static member function without an object argument");
        set->args[0] = needs_object ? capture_this(sema, set->loc) : NULL;
        if (set->args[0] && expr_is_error(set->args[0]))
            return sema->error;
        if (set->args[0])
            set->args[0] = expr_deref(sema->ast, set->args[0]);
    }
    Expr *object = function->fn.is_method ? set->args[0] : NULL;
    if (!found_is_accessible(sema, callee->naming_class, best->found, object, set->loc))
        return sema->error;
    if (object && callee->is_qualified &&
        class_is_derived_from(object->type->decl, callee->naming_class))
        set->args[0] = convert_to_base(sema, object, callee->naming_class, true);
    Expr *call =
        build_direct_call(sema, function, set->args[0], set->args + 1, set->count - 1, set->loc);
    if (callee->is_qualified && call->kind == EXPR_CALL)
        call->call.is_virtual = false;
    if (callee->is_qualified && call->kind == EXPR_DESTROY)
        call->is_qualified = true;
    return call;
}

static Expr *implied_object(Sema *sema, const Overloads *callee, SourceLoc loc)
{
    if (callee->object)
        return callee->object;
    if (!this_applies_to(sema,
                         callee->naming_class ? callee->naming_class : callee->found->decl->parent))
        return NULL;
    return expr_opaque(
        sema, type_reference(sema->ast, sema->context.scope->this_type, TYPE_LVALUE_REF), loc);
}

static Expr *call_overloads(Sema *sema, const Overloads *callee, Expr **args, uint32_t count,
                            SourceLoc loc)
{
    Found *found = callee->found;
    if (found && !found->next && found->decl->kind == DECL_FUNCTION && found->decl->fn.builtin) {
        Expr *call = builtin_check_call(sema, found->decl, args, count, loc);
        if (call)
            return call;
    }
    // The library declares it as a template that it never defines.
    if (sema->ast->target->is_microsoft && count == 1 &&
        strcmp(callee->name->text, "__GetExceptionInfo") == 0)
        return build_throw_info(sema, args[0], loc);
    if (callee->uses_adl)
        found = lookup_by_arguments(sema, found, callee->name, args, count);
    if (!found && !name_deserves_error(sema, callee->name))
        return sema->error;
    if (!found)
        return error_expr(sema, loc, "use of undeclared identifier '%s'%s", callee->name->text,
                          suggest_function(sema, callee->name));
    bool is_member = decl_is_member(found->decl);
    if (!is_member && !found->next && found->decl->kind == DECL_FUNCTION &&
        !callee->template_args && !trailing_constraint(found->decl->syntax))
        return build_direct_call(sema, found->decl, NULL, args, count, loc);

    CandidateSet set = {
        .args = args, .count = count, .loc = loc, .template_args = callee->template_args};
    if (is_member) {
        set.has_object = true;
        set.naming_class = callee->naming_class;
        set.args = with_object(sema, implied_object(sema, callee, loc), args, set.count++);
    }
    overload_add(sema, &set, found);
    OverloadResult result = overload_pick(sema, &set);
    if (result.best && is_member)
        return call_member(sema, &set, result.best, callee);
    if (result.best)
        return build_direct_call(sema, result.best->function, NULL, args, count, loc);
    if (!sema->context.is_trapping)
        overload_report(sema, &set, result,
                        arena_format(sema->arena, "function for call to '%s'", callee->name->text));
    sema->context.has_failed |= sema->context.is_trapping;
    return sema->error;
}

Expr *build_call(Sema *sema, Expr *callee, Expr **args, uint32_t count, SourceLoc loc)
{
    for (uint32_t i = 0; i < count; i++) {
        if (expr_is_error(args[i]))
            return sema->error;
    }
    if (callee->kind == EXPR_OVERLOADS &&
        !(callee->overloads->is_address && overloads_single(sema, callee->overloads, loc)))
        return call_overloads(sema, callee->overloads, args, count, loc);
    if (callee->kind == EXPR_BOUND_METHOD)
        return call_bound_method(sema, callee, args, count, loc);
    if (type_is_class(callee->type) && sema->lang->cxx)
        return call_object(sema, callee, args, count, loc);
    return call_indirectly(sema, expr_resolved(sema, callee), args, count, loc);
}

Expr *build_named_call(Sema *sema, Ident *name, Found *found, Term *template_args, bool uses_adl,
                       Expr **args, uint32_t count, SourceLoc loc)
{
    Overloads callee = {
        .name = name, .found = found, .template_args = template_args, .uses_adl = uses_adl};
    return build_call(sema, expr_of_overloads(sema, &callee, loc), args, count, loc);
}

// C before C99 declares an unknown function by calling it.
static Found *declare_implicitly(Sema *sema, Syn *name)
{
    Ident *ident = name->name.ident;
    SourceLoc loc = syn_loc(sema, name);
    if (sema->lang->year >= 1999)
        sema_warning(sema, loc, "implicit-function-declaration",
                     "call to undeclared function '%s'%s", ident->text,
                     suggest_name(sema, name, LOOKUP_ORDINARY));
    Decl **known = (Decl **)map_slot(sema->arena, &sema->c_linkage, ident);
    if (*known)
        return found_new(sema, *known, NULL);
    Decl *function = *known = decl_new(sema->ast, DECL_FUNCTION, ident, sema->ast->global, loc);
    function->type = type_function(sema->ast, basic_type(sema, TYPE_INT), NULL, 0,
                                   (Signature){.unprototyped = true});
    function->is_extern_c = true;
    function->is_implicit = true;
    builtin_recognize(sema, function);
    return found_new(sema, function, NULL);
}

Expr *check_call(Sema *sema, Syn *syn)
{
    Syn *name = syn->operands.items[0];
    SourceLoc loc = syn_loc(sema, name->kind == SYN_MEMBER ? name->operands.items[1] : name);
    Expr *callee;
    if (syn_is_type(name))
        return check_functional_cast(sema, check_type(sema, name), syn, loc);
    if (name->kind == SYN_NAME) {
        Meaning meaning = name_meaning(sema, name);
        Type *type = meaning_type(sema, name, &meaning, false);
        if (type && meaning.naming_class && type == meaning.naming_class->type &&
            name->name.ident == meaning.naming_class->name && !(name->flags & SYN_HAS_TYPENAME) &&
            !sema->lang->microsoft)
            return error_expr(sema, loc,
                              "a constructor cannot be called by its qualified name; to construct "
                              "a base, name it in the member initializers");
        if (type)
            return type_is_error(type) ? sema->error : check_functional_cast(sema, type, syn, loc);
        if (!meaning.found && !sema->lang->cxx)
            meaning.found = declare_implicitly(sema, name);
        callee = meaning_expr(sema, name, &meaning, true);
    } else {
        callee = check_expr(sema, name);
    }
    Expr *room[8];
    ExprVec args = VEC_IN(room);
    if (expr_is_error(callee) ||
        !check_expr_list(sema, (SynList){syn->operands.items + 1, syn->operands.count - 1}, &args))
        return sema->error;
    TokenIndex saved = sema->context.horizon;
    sema->context.horizon = horizon_of(sema, syn);
    Expr *call = build_call(sema, callee, args.items, args.count, loc);
    sema->context.horizon = saved;
    return call;
}
