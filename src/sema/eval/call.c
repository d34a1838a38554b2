// Calls constexpr functions and constructors.
#include "sema/eval/memory.h"

static bool check_constexpr(Evaluator *ev, Decl *function, SourceLoc loc)
{
    if (function->is_invalid)
        return eval_fail_silently(ev);
    bool is_constructor = function->fn.kind == FUNCTION_CONSTRUCTOR;
    if (function->is_constexpr && !(is_constructor && function->parent->cls.virtual_bases.count))
        return true;
    return eval_fail(ev, loc, "non-constexpr %s '%s' cannot be used in a constant expression",
                     is_constructor ? "constructor" : "function", print_name(ev->ast, function));
}

static bool require_definition(Evaluator *ev, Decl *function, SourceLoc loc)
{
    if (!check_constexpr(ev, function, loc))
        return false;
    if (function->fn.body && function->fn.state == STATE_COMPLETE)
        return true;
    if (function_require_body(ev->sema, function, loc) && function->fn.state != STATE_DEFINING)
        return check_constexpr(ev, function, loc);
    if (function->is_invalid)
        return eval_fail_silently(ev);
    return eval_fail(ev, loc, "undefined function '%s' cannot be used in a constant expression",
                     print_name(ev->ast, function));
}

// The parameter dies with the caller's temporaries. It has no `decl`, since the caller may be the
// same function.
static bool pass_argument(Evaluator *ev, const Call *call, Activation *callee, uint32_t index)
{
    const FunctionDecl *function = &callee->function->fn;
    Expr *argument = call->args[index];
    if (index >= function->param_count)
        return evaluate_discarded(ev, argument);
    callee->params[index] =
        evaluate_local(ev, NULL, function->params[index]->type, argument, argument->loc);
    return callee->params[index] != NULL;
}

static bool pass_arguments(Evaluator *ev, const Call *call, Activation *callee)
{
    if (call->forwards_parameters) {
        callee->params = ev->activation->params;
        return true;
    }
    for (uint32_t i = 0; i < call->count; i++) {
        if (!pass_argument(ev, call, callee, call->right_to_left ? call->count - 1 - i : i))
            return false;
    }
    return true;
}

static bool run(Evaluator *ev, Activation *callee)
{
    uint32_t limit = ev->sema->lang->constexpr_depth;
    if (ev->depth >= limit)
        return eval_fail(ev, callee->loc, "constexpr evaluation exceeded maximum depth of %u calls",
                         limit);
    callee->caller = ev->activation;
    callee->first_local = ev->live.count;
    ev->activation = callee;
    ev->depth++;
    bool is_constructor = callee->function->fn.kind == FUNCTION_CONSTRUCTOR;
    bool succeeded = (!is_constructor || initialize_members(ev)) && execute_body(ev);
    succeeded = end_scope(ev, callee->first_local, succeeded);
    ev->depth--;
    ev->activation = callee->caller;
    return succeeded;
}

static bool evaluate_object(Evaluator *ev, const Call *call, Value *self, SourceLoc loc)
{
    return evaluate(ev, call->object, self, NULL) && check_callable_object(ev, self, loc);
}

// `late_self` is the object, if it is to be evaluated after the arguments.
static bool invoke(Evaluator *ev, const Call *call, Activation *callee, Value *late_self)
{
    Object *few_params[8];
    if (!require_definition(ev, callee->function, callee->loc))
        return false;
    uint32_t count = callee->function->fn.param_count;
    Activation activation = *callee;
    activation.params =
        count <= COUNT_OF(few_params) ? few_params : arena_array(eval_scratch(ev), Object *, count);
    if (!pass_arguments(ev, call, &activation) ||
        (late_self && !evaluate_object(ev, call, late_self, callee->loc)) || !run(ev, &activation))
        return false;
    // A parameter that has no destructor to wait for ends with the call.
    for (uint32_t i = 0; i < count && i < call->count; i++) {
        Object *param = activation.params[i];
        param->life += !needs_destruction(param->type);
    }
    return true;
}

// A trivial copy has no body that could copy a union.
static bool read_copied(Evaluator *ev, const Expr *expr, Value *out)
{
    Expr *source = expr->call.args[0];
    Value address;
    if (!evaluate(ev, source, &address, NULL))
        return false;
    *out = value_zero(source->type);
    return source->type->decl->cls.is_empty ||
           memory_read(ev, &address, source->type, out, expr->loc);
}

bool construct_object(Evaluator *ev, Expr *expr, Value *out, const Value *where)
{
    Decl *constructor = expr->call.function;
    if (constructor->fn.is_trivial && expr->call.count)
        return read_copied(ev, expr, out);
    Activation callee = {.function = constructor,
                         .self = where,
                         .result = out,
                         .result_address = where,
                         .loc = expr->loc};
    return invoke(ev, &expr->call, &callee, NULL);
}

bool call_destructor(Evaluator *ev, Decl *destructor, const Value *self, SourceLoc loc)
{
    Value nothing;
    Activation callee = {.function = destructor,
                         .self = self,
                         .result = &nothing,
                         .result_address = self,
                         .loc = loc};
    return invoke(ev, &(Call){0}, &callee, NULL);
}

bool eval_is_in_std(const Evaluator *ev)
{
    Decl *function = ev->activation->function;
    return function && decl_is_std(decl_enclosing(function, DECL_NAMESPACE));
}

// An overrider may return a pointer or reference to a more derived class.
static void undo_covariance(Evaluator *ev, Value *result, const Type *wanted, const Type *returned)
{
    if (wanted != returned && result->address.place)
        address_to_class(ev, result, wanted->base->decl);
}

static bool assign_trivially(Evaluator *ev, Expr *expr, Value *out)
{
    Value value;
    if (!check_constexpr(ev, expr->call.function, expr->loc) || !read_copied(ev, expr, &value) ||
        !evaluate(ev, expr->call.object, out, NULL))
        return false;
    return expr->type->decl->cls.is_empty || memory_write(ev, out, &value, expr->loc);
}

// The function behind a function pointer, or behind a method pointer, which also moves `self`.
static bool find_callee(Evaluator *ev, const Expr *expr, Value *self, Decl **function)
{
    Value callee;
    if (!evaluate(ev, expr->call.callee, &callee, NULL))
        return false;
    Type *type = expr->call.callee->type;
    if (type->kind == TYPE_MEMBER_POINTER) {
        *function = callee.member.decl;
        return address_to_member_class(ev, self, &callee, expr->loc);
    }
    if (callee.base != ADDRESS_DECL || callee.address.decl->kind != DECL_FUNCTION ||
        callee.address.offset)
        return eval_fail(ev, expr->loc, "the called pointer does not point to a function");
    *function = callee.address.decl;
    const Type *called = type_is_pointer(type) ? type->base : type;
    const Type *actual = (*function)->type;
    bool matches = called->count == actual->count && called->base == actual->base;
    for (uint32_t i = 0; matches && i < called->count; i++)
        matches = called->params[i] == actual->params[i];
    return matches || eval_fail(ev, expr->loc, "a function is called through another type");
}

bool evaluate_call(Evaluator *ev, Expr *expr, Value *out, const Value *where)
{
    const Call *call = &expr->call;
    Decl *function = call->function;
    if (function && function->fn.builtin)
        return evaluate_library_call(ev, expr, out);
    if (function && !function->is_constexpr && function->parent == ev->ast->global &&
        function->name && (function->name->op == OP_NEW || function->name->op == OP_DELETE))
        return evaluate_allocator_call(ev, expr, out);
    if (function && function->fn.is_trivial && call->count == 1)
        return assign_trivially(ev, expr, out);

    Value self = address_absolute(0);
    bool is_self_late = call->object && call->right_to_left && !call->is_virtual;
    if (call->object && !is_self_late && !evaluate_object(ev, call, &self, expr->loc))
        return false;
    if (!function && !find_callee(ev, expr, &self, &function))
        return false;
    if (function->fn.invokes)
        function = function->fn.invokes;
    const Decl *named = function;
    if ((call->is_virtual || (!call->function && function->fn.is_virtual)) &&
        !address_to_dynamic_type(ev, &self, &function, expr->loc))
        return false;

    Activation callee = {.function = function,
                         .self = function->fn.is_method ? &self : NULL,
                         .result = out,
                         .result_address = where,
                         .loc = expr->loc};
    if (!invoke(ev, call, &callee, is_self_late ? &self : NULL))
        return false;
    if (function != named)
        undo_covariance(ev, out, named->type->base, function->type->base);
    return true;
}
