#include "lower/call.h"
#include "lower/bits.h"

#include "ast/builtin.h"
#include "lower/assembly.h"
#include "lower/expr.h"
#include "lower/hints.h"
#include "lower/local.h"
#include "lower/object.h"
#include "lower/place.h"
#include "lower/runtime.h"
#include "lower/symbol.h"

const CallLayout *call_layout(Lowering *unit, Type *function, bool has_this)
{
    void **known = map_slot(unit->arena, &unit->layouts[has_this], function);
    if (!*known) {
        uint32_t count = (uint32_t)function->count;
        CallTypes types = {function->base,
                           has_this,
                           function->params,
                           count,
                           count,
                           function->signature.variadic,
                           function->signature.is_vectorcall,
                           function->signature.is_ms_abi};
        *known = (void *)passing_layout(unit->ast, &types);
    }
    return *known;
}

Prototype call_prototype_with_context(Ast *ast, Type *function, Type *context, uint32_t index)
{
    uint32_t count = (uint32_t)function->count;
    Type **params = arena_array(ast->arena, Type *, count + 1);
    for (uint32_t i = 0; i < count; i++)
        params[i + (i >= index)] = function->params[i];
    params[index] = context;
    return (Prototype){type_function(ast, function->base, params, count + 1, function->signature),
                       (int)index};
}

// A function without a prototype may turn out to be variadic.
static const CallLayout *layout_for(Function *fn, const Invocation *call)
{
    Type *type = call->type;
    bool has_this = call->object;
    if (call->count == type->count && !type->signature.unprototyped)
        return call_layout(fn->unit, type, has_this);
    Type **params = arena_array(&fn->ir->arena, Type *, call->count);
    for (uint32_t i = 0; i < call->count; i++)
        params[i] = call->args[i].type;
    uint32_t fixed_count = type->signature.unprototyped ? call->count : (uint32_t)type->count;
    return passing_layout(fn->ast,
                          &(CallTypes){type->base, has_this, params, call->count, fixed_count, true,
                                       false, type->signature.is_ms_abi});
}

// A stand-in that is large enough, if the pieces overhang what the object owns; else the object.
static Place room_for_pieces(Function *fn, const Passing *passing, Place place)
{

    uint32_t last = passing->count - 1;
    uint32_t end = passing->offsets[last] + ir_type_size(passing->types[last]);
    uint64_t size = layout_size(fn->ast, place.type);
    if (place.role == ROLE_COMPLETE && end <= size)
        return place;
    return place_at(place.type->unqualified, ir_slot(fn->ir, end > size ? end : size, 16));
}

static uint32_t piece_align(Function *fn, Place place, uint32_t offset)
{
    uint32_t aligns = place_align(fn, place) | offset | 8;
    return aligns & -aligns;
}

void call_load_pieces(Function *fn, const Passing *passing, Place place, IrValue *values)
{
    Place source = room_for_pieces(fn, passing, place);
    if (source.address != place.address)
        place_copy(fn, source, place);
    for (uint32_t i = 0; i < passing->count; i++) {
        IrValue address = ir_offset(fn->ir, source.address, passing->offsets[i]);
        values[i] = ir_load(fn->ir, passing->types[i], address,
                            piece_align(fn, source, passing->offsets[i]));
    }
}

void call_store_pieces(Function *fn, const Passing *passing, Place place, IrValue first)
{
    Place target = room_for_pieces(fn, passing, place);
    for (uint32_t i = 0; i < passing->count; i++) {
        IrValue address = ir_offset(fn->ir, target.address, passing->offsets[i]);
        ir_store(fn->ir, address, ir_result(first, i),
                 piece_align(fn, target, passing->offsets[i]));
    }
    if (target.address != place.address)
        place_copy(fn, place, target);
}

static IrValue emit_call(Function *fn, const IrSignature *signature, IrValue callee,
                         const IrValue *args, bool throws)
{
    IrFunction *f = fn->ir;
    bool catches_faults = fn->scope && fn->scope->catches_faults;
    throws = catches_faults || (throws && fn->ast->lang->exceptions);
    IrBlock unwind = throws && fn->scope && ir_is_open(f) ? fn->runtime->unwind_target(fn) : 0;
    f->funclet = fn->scope ? fn->scope->funclet : 0;
    IrValue value = ir_call(f, signature, callee, args, unwind);
    if (wants_hints(fn))
        f->insts.items[value].flags |= catches_faults ? IR_FLAG_NO_INLINE
                                       : throws       ? 0
                                                      : IR_FLAG_NO_UNWIND;
    return value;
}

static bool may_throw(const Invocation *call)
{
    return !call->type->signature.is_noexcept &&
           !(call->function && decl_has_attribute(call->function, ATTR_NOTHROW));
}

// A callee may write all the bytes of a result that it can treat as plain data.
static Place result_place(Function *fn, Type *type, const Place *result)
{
    bool may_overwrite = result && result->role != ROLE_COMPLETE && type_is_class(type) &&
                         type->decl->cls.passes_in_registers;
    return result && !may_overwrite ? *result : place_temporary(fn, type);
}

static bool have_one_shape(const IrSignature *a, const IrSignature *b)
{
    bool is_same = a->param_count == b->param_count && a->result_count == b->result_count &&
                   !a->is_variadic && !b->is_variadic && a->is_ms_abi == b->is_ms_abi;
    for (uint32_t i = 0; is_same && i < a->param_count + a->result_count; i++) {
        IrParam first = i < a->param_count ? a->params[i] : a->results[i - a->param_count];
        IrParam second = i < a->param_count ? b->params[i] : b->results[i - a->param_count];
        is_same = first.type == second.type && first.passing == second.passing &&
                  (first.passing != IR_PASS_BYVAL || first.size == second.size);
    }
    return is_same;
}

static void emit_tail_call(Function *fn, const Invocation *call, const IrSignature *signature,
                           const IrValue *args)
{
    IrFunction *f = fn->ir;
    fn->tail_call = NULL;
    const Scope *scope = fn->scope;
    while (scope &&
           (hint_is_lifetime(scope) || (scope->kind == SCOPE_TERMINATE && !may_throw(call))))
        scope = scope->outer;
    if (scope)
        diag_error(fn->ast->diag, f->loc,
                   "cannot make a tail call where a cleanup or a handler must follow it");
    else if (!have_one_shape(signature, &fn->layout->signature))
        diag_error(fn->ast->diag, f->loc,
                   "a tail call needs a callee with this function's signature");
    f->insts.items[ir_call(f, signature, call->callee, args, 0)].detail = IR_CALL_IS_TAIL;
    ir_unreachable(f);
}

IrValue call_emit(Function *fn, const Invocation *call, const Place *result)
{
    IrFunction *f = fn->ir;
    const CallLayout *layout = layout_for(fn, call);
    IrValue *values = arena_array(&f->arena, IrValue, layout->signature.param_count);
    IrValue *next = values + layout->first_parameter;
    Place target = {0};
    if (layout->result.kind == PASS_MEMORY) {
        target = result_place(fn, call->type->base, result);
        values[layout->result_index] = target.address;
    }
    if (call->object)
        values[layout->this_index] = call->object;
    for (uint32_t i = 0; i < call->count; i++) {
        const Passing *passing = &layout->params[i];
        for (uint32_t unused = 0; unused < passing->padding; unused++)
            *next++ = ir_const(f, passing->types[0], 0);
        if (passing->kind == PASS_PIECES)
            call_load_pieces(fn, passing, place_at(call->args[i].type, call->args[i].value), next);
        else if (passing->count)
            *next = call->args[i].value;
        next += passing->count;
    }

    if (call->is_tail) {
        emit_tail_call(fn, call, &layout->signature, values);
        return 0;
    }
    IrValue value = emit_call(fn, &layout->signature, call->callee, values, may_throw(call));
    if (call->is_elidable)
        f->insts.items[value].flags |= IR_FLAG_ELIDABLE;
    if (result && layout->result.kind == PASS_PIECES)
        call_store_pieces(fn, &layout->result, *result, value);
    else if (result && target.type && target.address != result->address)
        place_copy(fn, *result, target);
    if (call->function && decl_has_attribute(call->function, ATTR_NORETURN)) {
        sanitize_dead_end(fn, f->loc, SANITIZE_UNREACHABLE);
        ir_unreachable(f);
    }
    return layout->result.kind == PASS_SCALAR ? bits_wrap(fn, call->type->base, value) : 0;
}

IrValue call_function(Function *fn, Decl *function, const Argument *args, uint32_t count)
{
    IrSymbol *symbol = symbol_of_function(fn->unit, function, VARIANT_COMPLETE);
    Invocation call = {.function = function,
                       .type = function->type,
                       .callee = ir_address(fn->ir, symbol),
                       .args = args,
                       .count = count,
                       .is_elidable = symbol->is_replaceable_allocator};
    return call_emit(fn, &call, NULL);
}

IrValue call_from_covariant_thunk(Function *fn, IrValue callee, IrValue object)
{
    IrFunction *f = fn->ir;
    const IrSignature *signature = f->signature;
    if (signature->is_variadic)
        diag_error(fn->ast->diag, f->start_loc,
                   "cannot compile a variadic function with a covariant result yet");
    IrValue *args = arena_array(&f->arena, IrValue, signature->param_count);
    for (uint32_t i = 0; i < signature->param_count; i++)
        args[i] = i == fn->layout->this_index ? object : ir_param(i);
    IrValue result = ir_call(f, signature, callee, args, 0);
    IrBlock is_set = begin_if(fn, ir_compare(f, IR_EQ, result, const_null(fn)));
    ir_return(f, &result);
    ir_set_block(f, is_set);
    return result;
}

IrValue call_library(Function *fn, const char *name, IrType result, unsigned flags,
                     const IrValue *args, uint32_t count)
{
    typedef struct {
        IrSymbol *symbol;
        IrSignature signature;
    } LibraryFunction;

    Lowering *unit = fn->unit;
    void **known = map_slot(unit->arena, &unit->library_functions, name);
    if (!*known) {
        IrParam *params = arena_array(unit->arena, IrParam, count);
        for (uint32_t i = 0; i < count; i++)
            params[i].type = ir_type_of(fn->ir, args[i]);
        IrSymbol intrinsic = {.name = name, .kind = IR_SYMBOL_INTRINSIC};
        LibraryFunction made = {flags & LIBRARY_INTRINSIC
                                    ? arena_copy(unit->arena, &intrinsic, sizeof intrinsic)
                                    : ir_symbol(unit->module, name, IR_SYMBOL_FUNCTION),
                                {.params = params,
                                 .param_count = count,
                                 .result_count = result != IR_VOID,
                                 .results = {{.type = result}}}};
        *known = arena_copy(unit->arena, &made, sizeof made);
    }
    const LibraryFunction *function = *known;
    IrValue callee = ir_address(fn->ir, function->symbol);
    if (flags == LIBRARY_INTRINSIC) {
        fn->ir->funclet = fn->scope ? fn->scope->funclet : 0;
        return ir_call(fn->ir, &function->signature, callee, args, 0);
    }
    IrValue value = emit_call(fn, &function->signature, callee, args, flags & LIBRARY_THROWS);
    if (flags & LIBRARY_NORETURN)
        ir_unreachable(fn->ir);
    return value;
}

static Type *parameter_type(Type *function, uint32_t index, const Expr *argument)
{
    bool is_declared = index < function->count && !function->signature.unprototyped;
    return is_declared ? function->params[index] : argument->type->unqualified;
}

bool call_is_destroyed_by_callee(const Function *fn, Type *type)
{
    return type_is_class(type) &&
           (fn->runtime->callee_owns_arguments || type->decl->cls.passes_in_registers);
}

Argument call_argument(Function *fn, Type *function, uint32_t index, Expr *expr)
{
    Type *type = parameter_type(function, index, expr);
    if (type_is_reference(type))
        return (Argument){type, lower_referent(fn, expr)};
    // Microsoft's NULL is 0, which `...` takes as wide as a pointer.
    if (expr->is_null_literal && index >= function->count && fn->ast->target->is_microsoft) {
        type = fn->ast->ptrdiff_type;
        expr = expr_integer(fn->ast, type, 0, expr->loc);
    }
    if (!lives_in_memory(type))
        return (Argument){type, lower_scalar(fn, expr)};
    Place copy = place_temporary(fn, type);
    hint_lifetime(fn, copy, 0);
    lower_into(fn, expr, copy);
    object_push_destroy(fn, copy,
                        call_is_destroyed_by_callee(fn, type) ? CLEANUP_UNWIND | CLEANUP_PROVISIONAL
                                                              : CLEANUP_ALWAYS);
    return (Argument){type, copy.address};
}

// The last argument to be evaluated needs no copy of its own if the call makes one anyway.
static Argument last_argument(Function *fn, Type *function, uint32_t index, Expr *expr)
{
    Type *type = parameter_type(function, index, expr);
    if (lives_in_memory(type) && !type_destructor(type) && !function->signature.is_ms_abi &&
        passing_of_argument(fn->ast, type).kind != PASS_ADDRESS)
        return (Argument){type, lower_to_memory(fn, expr).address};
    return call_argument(fn, function, index, expr);
}

static void forward_parameters(Function *fn, Invocation *invocation)
{
    const FunctionDecl *own = &fn->decl->fn;
    Argument *args = arena_array(&fn->ir->arena, Argument, own->param_count);
    for (uint32_t i = 0; i < own->param_count; i++) {
        Place place = local_storage(fn, own->params[i]);
        args[i].type = place.type->unqualified;
        args[i].value = lives_in_memory(place.type) ? place.address : place_load(fn, place);
    }
    invocation->args = args;
    invocation->count = own->param_count;
}

// [over.match.oper]: some operators keep the order of the built-in ones.
static bool goes_backwards(const Function *fn, const Call *call)
{
    if (!fn->runtime->callee_owns_arguments || call->right_to_left)
        return call->right_to_left;
    Operator op = call->function && call->function->name ? call->function->name->op : OP_NONE;
    return !call->is_ordered && op != OP_SHL && op != OP_SHR && (op < OP_AND || op > OP_ARROW_STAR);
}

void call_arguments(Function *fn, const Call *call, Invocation *invocation)
{
    if (call->forwards_parameters) {
        forward_parameters(fn, invocation);
        return;
    }
    Argument *args = arena_array(&fn->ir->arena, Argument, call->count);
    Scope *mark = fn->scope;
    bool is_backwards = goes_backwards(fn, call);
    for (uint32_t step = 0; step < call->count; step++) {
        uint32_t i = is_backwards ? call->count - 1 - step : step;
        fn->default_argument_depth += call->args[i]->is_default_argument;
        if (step + 1 == call->count && !call->right_to_left)
            args[i] = last_argument(fn, invocation->type, i, call->args[i]);
        else
            args[i] = call_argument(fn, invocation->type, i, call->args[i]);
        fn->default_argument_depth -= call->args[i]->is_default_argument;
    }
    scope_commit(fn, mark);
    invocation->args = args;
    invocation->count = call->count;
}

// A copy or fill of a small constant size is cheaper in line. Returns false for any other call.
static bool expand_memory_function(Function *fn, const Invocation *call)
{
    enum {
        LARGEST_EXPANDED = 64
    };
    IrFunction *f = fn->ir;
    Builtin builtin = call->function->fn.builtin;
    if ((builtin != BUILTIN_MEMCPY && builtin != BUILTIN_MEMSET) || call->count != 3 ||
        call->function->fn.body)
        return false;
    IrValue size = call->args[2].value;
    if (ir_type_of(f, size) != ir_word_type(f->module) || !ir_is_const(f, size) ||
        ir_const_bits(f, size) > LARGEST_EXPANDED)
        return false;
    if (builtin == BUILTIN_MEMCPY)
        ir_memcpy(f, call->args[0].value, call->args[1].value, size, 1);
    else
        ir_memset(f, call->args[0].value, ir_resize(f, IR_I8, call->args[1].value, false), size, 1);
    return true;
}

static IrValue call_trivial_member(Function *fn, const Invocation *call)
{
    if (call->function->fn.kind == FUNCTION_DESTRUCTOR)
        return 0;
    Place object = place_at(call->function->parent->type, call->object);
    object.role = ROLE_OVERLAPPING;
    place_copy(fn, object, place_at(object.type, call->args[0].value));
    return object.address;
}

// `std::move` and its like give the address that they are given.
static bool is_only_a_cast(const Function *fn, const Decl *function)
{
    static const char names[][17] = {"move",      "forward",     "move_if_noexcept",
                                     "addressof", "__addressof", "as_const"};
    const Type *type = function->type;
    if (type->count != 1 || !type_is_reference(type->params[0]) || !function->name ||
        function->parent->kind != DECL_NAMESPACE || fn->ast->lang->no_builtins ||
        !(type_is_reference(type->base) || type_is_pointer(type->base)) ||
        type->base->base->unqualified != type->params[0]->base->unqualified)
        return false;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (decl_is_in_std(function, names[i]))
            return true;
    }
    return false;
}

IrValue lower_call(Function *fn, Expr *expr, const Place *result)
{
    const Call *call = &expr->call;
    Decl *function = call->function;
    if (function && function->fn.builtin == BUILTIN_INTRINSIC)
        return lower_intrinsic(fn, expr, result);
    if (function && call->count == 1 && is_only_a_cast(fn, function))
        return lower_referent(fn, call->args[0]);
    Invocation invocation = {.function = function,
                             .type = function ? function->type : call->callee->type->base};
    if (call->right_to_left)
        call_arguments(fn, call, &invocation);
    if (call->object) {
        if (!function || function->fn.is_method)
            invocation.object = lower_used(fn, call->object, USE_METHOD, expr->loc).address;
        else
            lower_to_memory(fn, call->object);
    } else if (function && function->fn.is_method) {
        invocation.object = ir_slot(fn->ir, 1, 1); // a closure without captures
    }
    if (!function && call->object) {
        Place pointer = lower_to_memory(fn, call->callee);
        BoundMethod bound = fn->runtime->bind_method(fn, invocation.object, pointer);
        invocation.callee = bound.callee;
        invocation.object = bound.object;
    } else if (!function) {
        invocation.callee = lower_scalar(fn, call->callee);
    }
    if (!call->right_to_left)
        call_arguments(fn, call, &invocation);

    set_location(fn, expr->loc);
    if (fn->checks)
        sanitize_call(fn, expr, &invocation);
    if (function && call->is_virtual) {
        BoundMethod bound =
            fn->runtime->virtual_function(fn, invocation.object, function, VARIANT_COMPLETE);
        invocation.callee = bound.callee;
        invocation.object = bound.object;
    } else if (function) {
        if (function->fn.is_trivial)
            return call_trivial_member(fn, &invocation);
        if (function->fn.builtin && expand_memory_function(fn, &invocation))
            return invocation.args[0].value;
        if (function->fn.is_virtual)
            invocation.object =
                ir_offset(fn->ir, invocation.object,
                          (int64_t)fn->runtime->this_offset(fn->ast, function, VARIANT_COMPLETE));
        invocation.callee =
            ir_address(fn->ir, symbol_of_function(fn->unit, function, VARIANT_COMPLETE));
    }
    invocation.is_tail = expr == fn->tail_call;
    return call_emit(fn, &invocation, result);
}

void call_as_tail(Function *fn, Expr *expr)
{
    SourceLoc loc = fn->ir->loc;
    while (expr && expr->kind == EXPR_CAST && (expr->op == CAST_NO_OP || expr->op == CAST_TO_VOID))
        expr = expr->operand;
    FullExpression outer = full_expression_begin(fn);
    fn->tail_call = expr;
    if (expr && expr->kind == EXPR_CALL)
        lower_call(fn, expr, fn->layout->result.kind == PASS_MEMORY ? &fn->result : NULL);
    if (!expr || fn->tail_call)
        diag_error(fn->ast->diag, loc, "'musttail' needs the result of a function call");
    full_expression_end(fn, outer);
}
