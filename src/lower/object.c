#include "lower/object.h"

#include "lower/call.h"
#include "lower/expr.h"
#include "lower/place.h"
#include "lower/runtime.h"
#include "lower/symbol.h"

static void insert_context(Function *fn, Invocation *call, Prototype prototype, IrValue context)
{
    uint32_t index = (uint32_t)prototype.context_index;
    Argument *args = arena_array(&fn->ir->arena, Argument, call->count + 1);
    for (uint32_t i = 0; i < call->count; i++)
        args[i + (i >= index)] = call->args[i];
    args[index] = (Argument){prototype.type->params[index], context};
    call->args = args;
    call->count++;
}

// `call` holds the arguments that the program wrote. A delegating constructor passes on its
// context.
static void call_structor(Function *fn, Decl *function, Place place, Invocation call)
{
    Variant variant = place.role >= ROLE_BASE ? VARIANT_BASE : VARIANT_COMPLETE;
    Prototype prototype = fn->runtime->structor_prototype(fn->ast, function, variant);
    call.function = function;
    call.type = prototype.type;
    call.callee = ir_address(fn->ir, symbol_of_function(fn->unit, function, variant));
    call.object = ir_offset(fn->ir, place.address,
                            (int64_t)fn->runtime->this_offset(fn->ast, function, variant));
    if (prototype.context_index >= 0) {
        bool is_own =
            fn->context && place.address == fn->self && function->parent == fn->decl->parent;
        insert_context(fn, &call, prototype,
                       is_own ? fn->context
                              : fn->runtime->context_for(fn, function->parent, place.role));
    }
    call_emit(fn, &call, NULL);
}

static void construct(Function *fn, Expr *expr, Place place)
{
    const Call *call = &expr->call;
    Decl *constructor = call->function;
    Invocation arguments = {.type = constructor->type};
    call_arguments(fn, call, &arguments);
    set_location(fn, expr->loc);
    arguments.function = constructor;
    if (fn->checks)
        sanitize_call(fn, expr, &arguments);
    if (!constructor->fn.is_trivial) {
        call_structor(fn, constructor, place, arguments);
    } else if (arguments.count) {
        place_copy(fn, place, place_at(constructor->parent->type, arguments.args[0].value));
    }
}

void lower_construction(Function *fn, Expr *expr, Place place)
{
    if (expr->call.zero_first)
        place_zero(fn, place);
    if (place.type->kind != TYPE_ARRAY) {
        construct(fn, expr, place);
    } else if (!expr->call.function->fn.is_trivial) {
        Place first = place_at(type_element(place.type), place.address);
        ElementLoop loop = element_loop_begin(fn, first, element_count(fn, place.type), true);
        construct(fn, expr, loop.element);
        element_loop_end(fn, &loop);
    }
}

static void call_destructor(Function *fn, Decl *destructor, Place place)
{
    call_structor(fn, destructor, place, (Invocation){0});
}

IrValue object_destroy_virtually(Function *fn, IrValue object, Decl *destructor, Variant variant)
{
    Variant called = fn->runtime->structors_take_flags ? VARIANT_DELETING : variant;
    Prototype prototype = fn->runtime->structor_prototype(fn->ast, destructor, called);
    BoundMethod bound = fn->runtime->virtual_function(fn, object, destructor, called);
    Invocation call = {.type = prototype.type, .callee = bound.callee, .object = bound.object};
    if (prototype.context_index >= 0)
        insert_context(fn, &call, prototype, ir_const(fn->ir, IR_I32, variant == VARIANT_DELETING));
    return call_emit(fn, &call, NULL);
}

void lower_destructor_call(Function *fn, Expr *expr)
{
    Expr *operand = expr->operand;
    Decl *destructor = expr->decl;
    IrValue object =
        (destructor ? lower_used(fn, operand, USE_METHOD, expr->loc) : lower_to_memory(fn, operand))
            .address;
    set_location(fn, expr->loc);
    if (!destructor || destructor->fn.is_trivial)
        return;
    if (destructor->fn.is_virtual && !expr->is_qualified)
        object_destroy_virtually(fn, object, destructor, VARIANT_COMPLETE);
    else
        call_destructor(fn, destructor, place_at(operand->type, object));
}

static void destroy_backwards(Function *fn, Place first, IrValue end)
{
    IrFunction *f = fn->ir;
    Type *element = type_element(first.type);
    IrBlock test = ir_new_block(f);
    ir_fall_into(f, test);
    IrValue position = load_pointer(fn, end, 0);
    IrBlock done = begin_if(fn, ir_compare(f, IR_NE, position, first.address));
    position = ir_offset(f, position, -(int64_t)layout_size(fn->ast, element));
    ir_store(f, end, position, 0);
    call_destructor(fn, type_destructor(element), place_at(element, position));
    ir_jump(f, test);
    ir_set_block(f, done);
}

static void emit_destroy_range(Function *fn, const Cleanup *cleanup)
{
    destroy_backwards(fn, cleanup->place, cleanup->value);
}

void object_push_destroy_range(Function *fn, Place first, IrValue end, unsigned flags)
{
    if (type_destructor(first.type))
        scope_push_cleanup(
            fn,
            (Cleanup){.emit = emit_destroy_range, .flags = flags, .value = end, .place = first});
}

// If one destructor throws, the others still run.
void object_destroy_range(Function *fn, Place first, IrValue end)
{
    if (!type_destructor(first.type))
        return;
    Scope *mark = fn->scope;
    object_push_destroy_range(fn, first, end, CLEANUP_UNWIND | CLEANUP_PROVISIONAL);
    destroy_backwards(fn, first, end);
    scope_commit(fn, mark);
}

void object_destroy(Function *fn, Place place)
{
    Decl *destructor = type_destructor(place.type);
    if (!destructor)
        return;
    if (place.type->kind != TYPE_ARRAY) {
        call_destructor(fn, destructor, place);
        return;
    }
    IrValue end = ir_ptr_add(fn->ir, place.address, size_of_type(fn, place.type));
    object_destroy_range(fn, place, spill(fn, end));
}

static void emit_destroy(Function *fn, const Cleanup *cleanup)
{
    object_destroy(fn, cleanup->place);
}

void object_push_destroy(Function *fn, Place place, unsigned flags)
{
    if (type_destructor(place.type))
        scope_push_cleanup(fn, (Cleanup){.emit = emit_destroy, .flags = flags, .place = place});
}

ElementLoop element_loop_begin(Function *fn, Place first, IrValue count, bool constructs)
{
    IrFunction *f = fn->ir;
    IrValue size = ir_binary(f, IR_MUL, count, size_of_type(fn, first.type));
    IrValue end = ir_ptr_add(f, first.address, size);
    ElementLoop loop = {.element = first,
                        .position = spill(fn, first.address),
                        .test = ir_new_block(f),
                        .mark = fn->scope};
    if (constructs)
        object_push_destroy_range(fn, first, loop.position, CLEANUP_UNWIND | CLEANUP_PROVISIONAL);
    ir_fall_into(f, loop.test);
    loop.element.address = load_pointer(fn, loop.position, 0);
    loop.done = begin_if(fn, ir_compare(f, IR_NE, loop.element.address, end));
    loop.outer = full_expression_begin(fn);
    return loop;
}

void element_loop_end(Function *fn, const ElementLoop *loop)
{
    IrFunction *f = fn->ir;
    IrValue size = size_of_type(fn, loop->element.type);
    ir_store(f, loop->position, ir_ptr_add(f, loop->element.address, size), 0);
    full_expression_end(fn, loop->outer);
    ir_jump(f, loop->test);
    ir_set_block(f, loop->done);
    scope_commit(fn, loop->mark);
}
