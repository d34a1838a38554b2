#include "lower/allocation.h"

#include "lower/call.h"
#include "lower/expr.h"
#include "lower/object.h"
#include "lower/place.h"
#include "lower/runtime.h"

// A call of a deallocation function.
typedef struct {
    Decl *function;
    uint32_t count;
    Argument args[];
} Release;

static Release *release_new(Function *fn, Decl *function, IrValue memory, uint32_t count)
{
    Release *release = arena_alloc(&fn->ir->arena, sizeof(Release) + count * sizeof(Argument));
    release->function = function;
    release->count = count;
    release->args[0] = (Argument){function->type->params[0], memory};
    return release;
}

// A usual deallocation function may take a size, then an alignment, which is an enumeration.
static Release *usual_release(Function *fn, Decl *function, IrValue memory, IrValue size,
                              Type *type)
{
    Release *release = release_new(fn, function, memory, (uint32_t)function->type->count);
    for (uint32_t i = 1; i < release->count; i++) {
        Type *param = function->type->params[i];
        bool is_alignment = param->kind == TYPE_ENUM;
        release->args[i] = (Argument){
            param, is_alignment ? const_size(fn, layout_align(fn->ast, type_element(type))) : size};
    }
    return release;
}

static void emit_release(Function *fn, const Cleanup *cleanup)
{
    const Release *release = cleanup->detail;
    call_function(fn, release->function, release->args, release->count);
}

static void push_release(Function *fn, const Release *release, unsigned flags)
{
    scope_push_cleanup(fn, (Cleanup){.emit = emit_release, .flags = flags, .detail = release});
}

// [new.delete.placement]: no program can replace these, and they only return their argument.
static bool is_reserved_placement(const Ast *ast, const Decl *allocator)
{
    const Type *type = allocator->type;
    return allocator->parent == ast->global && type->count == 2 &&
           type_is_pointer(type->params[1]) && type->params[1]->base == ast->basic[TYPE_VOID];
}

// [expr.new]: a bound that is too large, or too small for the initialisers, throws; an allocation
// function that cannot throw is asked for more than it can give instead.
static IrValue array_size(Function *fn, const Allocation *allocation, IrValue count,
                          uint64_t cookie)
{
    IrFunction *f = fn->ir;
    uint64_t element_size = layout_size(fn->ast, allocation->allocated);
    IrValue size = ir_binary(f, IR_MUL, count, const_size(fn, element_size));
    size = ir_binary(f, IR_ADD, size, const_size(fn, cookie));

    const Expr *init = allocation->init;
    uint64_t least = init && init->kind == EXPR_AGGREGATE ? init->aggregate.count : 0;
    uint64_t largest_object = UINT64_MAX >> (65 - type_width(fn->ast, fn->ast->size_type));
    uint64_t most = (largest_object - cookie) / (element_size ? element_size : 1);
    IrValue excess = ir_binary(f, IR_SUB, count, const_size(fn, least));
    IrValue is_bad = ir_compare(f, IR_UGT, excess, const_size(fn, most - least));
    if (allocation->allocator->type->signature.is_noexcept || !fn->ast->lang->exceptions ||
        !fn->runtime->throw_bad_array_length)
        return ir_select(f, is_bad, const_size(fn, UINT64_MAX), size);
    IrBlock valid = begin_if(fn, is_bad);
    fn->runtime->throw_bad_array_length(fn);
    ir_set_block(f, valid);
    return size;
}

static void push_release_on_failure(Function *fn, const Allocation *allocation, IrValue memory,
                                    const Argument *args, uint32_t count)
{
    Decl *function = allocation->deallocator;
    Release *release;
    if (allocation->placement_count) {
        release = release_new(fn, function, memory, count);
        for (uint32_t i = 1; i < count; i++)
            release->args[i] = args[i];
    } else {
        release = usual_release(fn, function, memory, args[0].value, allocation->allocated);
    }
    push_release(fn, release, CLEANUP_UNWIND | CLEANUP_PROVISIONAL);
}

static void initialize_allocated(Function *fn, const Allocation *allocation, IrValue object,
                                 IrValue count)
{
    Expr *init = allocation->init;
    Place place = place_at(allocation->allocated, object);
    if (!count)
        lower_into(fn, init, place);
    else if (init->kind == EXPR_AGGREGATE)
        lower_elements(fn, &init->aggregate, place, count);
    else
        lower_unsupported(fn, init, "this initializer of a new array");
}

IrValue lower_new(Function *fn, Expr *expr)
{
    IrFunction *f = fn->ir;
    const Allocation *allocation = expr->allocation;
    Decl *allocator = allocation->allocator;
    Type *element = type_element(allocation->allocated);
    bool is_reserved = is_reserved_placement(fn->ast, allocator);
    IrValue count = allocation->count ? lower_scalar(fn, allocation->count) : 0;
    uint64_t cookie = 0;
    if (count && !is_reserved)
        cookie = fn->runtime->cookie_size(fn->unit, element, allocation->array_delete_takes_size);

    Argument *args = arena_array(&f->arena, Argument, 2 + allocation->placement_count);
    uint32_t arg_count = 0;
    IrValue size =
        count ? array_size(fn, allocation, count, cookie) : size_of_type(fn, allocation->allocated);
    args[arg_count++] = (Argument){fn->ast->size_type, size};
    if (allocation->passes_alignment)
        args[arg_count++] =
            (Argument){allocator->type->params[1], const_size(fn, layout_align(fn->ast, element))};
    Scope *mark = fn->scope;
    for (uint32_t i = 0; i < allocation->placement_count; i++, arg_count++)
        args[arg_count] = call_argument(fn, allocator->type, arg_count, allocation->placement[i]);
    scope_commit(fn, mark);
    set_location(fn, expr->loc);
    IrValue memory = is_reserved ? args[1].value : call_function(fn, allocator, args, arg_count);
    bool may_be_null = !is_reserved && allocator->type->signature.is_noexcept;
    if (fn->checks && !count && !may_be_null)
        sanitize_object(fn, expr->loc, place_at(allocation->allocated, memory), USE_CONSTRUCTION);
    if (!allocation->init && !cookie)
        return memory;
    IrValue slot = may_be_null ? spill(fn, memory) : 0;
    IrBlock done = may_be_null ? begin_if(fn, memory) : 0;
    mark = fn->scope;
    IrValue object = ir_offset(f, memory, (int64_t)cookie);
    if (cookie) {
        IrValue total = ir_binary(f, IR_MUL, count, element_count(fn, allocation->allocated));
        ir_store(f, fn->runtime->cookie_count(fn, object, cookie), total, 0);
    }
    if (allocation->init) {
        fn->conditional_depth += may_be_null;
        if (allocation->deallocator && !is_reserved)
            push_release_on_failure(fn, allocation, memory, args, arg_count);
        initialize_allocated(fn, allocation, object, count);
        scope_commit(fn, mark);
        fn->conditional_depth -= may_be_null;
    }
    if (!may_be_null)
        return object;
    ir_store(f, slot, object, 0);
    ir_fall_into(f, done);
    return load_pointer(fn, slot, 0);
}

// An object of an incomplete class can be deleted, and is then only freed.
static bool is_complete(const Type *type)
{
    return type_is_class(type) ? type->decl->cls.state == STATE_COMPLETE : !type_is_void(type);
}

void allocation_push_release(Function *fn, Place object, Decl *deallocator)
{
    IrValue size = is_complete(object.type) ? size_of_type(fn, object.type) : const_size(fn, 1);
    push_release(fn, usual_release(fn, deallocator, object.address, size, object.type),
                 CLEANUP_ALWAYS);
}

static void delete_object(Function *fn, Place object, Decl *deallocator)
{
    FullExpression outer = full_expression_begin(fn);
    allocation_push_release(fn, object, deallocator);
    if (is_complete(object.type))
        object_destroy(fn, object);
    full_expression_end(fn, outer);
}

static void delete_array(Function *fn, const Deallocation *deallocation, Place first)
{
    IrFunction *f = fn->ir;
    uint64_t cookie = 0;
    if (is_complete(first.type))
        cookie =
            fn->runtime->cookie_size(fn->unit, first.type, deallocation->array_delete_takes_size);
    // Without a cookie, the size of one element is all that is known.
    IrValue bytes = is_complete(first.type) ? size_of_type(fn, first.type) : const_size(fn, 0);
    if (cookie) {
        IrValue count = ir_load(f, ir_type_of(f, bytes),
                                fn->runtime->cookie_count(fn, first.address, cookie), 0);
        bytes = ir_binary(f, IR_MUL, count, size_of_type(fn, first.type));
    }
    IrValue memory = ir_offset(f, first.address, -(int64_t)cookie);
    IrValue size = ir_binary(f, IR_ADD, bytes, const_size(fn, cookie));
    FullExpression outer = full_expression_begin(fn);
    push_release(fn, usual_release(fn, deallocation->deallocator, memory, size, first.type),
                 CLEANUP_ALWAYS);
    if (cookie)
        object_destroy_range(fn, first, spill(fn, ir_ptr_add(f, first.address, bytes)));
    full_expression_end(fn, outer);
}

static void delete_virtually(Function *fn, const Deallocation *deallocation, Place object)
{
    Decl *destructor = type_destructor(object.type);
    if (!deallocation->is_global) {
        object_destroy_virtually(fn, object.address, destructor, VARIANT_DELETING);
        return;
    }
    FullExpression outer = full_expression_begin(fn);
    Place whole = object;
    if (fn->runtime->structors_take_flags) {
        whole.address = object_destroy_virtually(fn, object.address, destructor, VARIANT_COMPLETE);
        allocation_push_release(fn, whole, deallocation->deallocator);
    } else {
        whole.address = fn->runtime->most_derived(fn, object.address, object.type->decl);
        allocation_push_release(fn, whole, deallocation->deallocator);
        object_destroy_virtually(fn, object.address, destructor, VARIANT_COMPLETE);
    }
    full_expression_end(fn, outer);
}

void lower_delete(Function *fn, Expr *expr)
{
    const Deallocation *deallocation = expr->deallocation;
    Type *type = type_element(deallocation->pointer->type->base);
    Place object = place_at(type, lower_scalar(fn, deallocation->pointer));
    Decl *destructor = is_complete(type) ? type_destructor(type) : NULL;
    set_location(fn, expr->loc);
    IrBlock done = begin_if(fn, object.address);
    if (fn->checks && !deallocation->is_array)
        sanitize_object(fn, expr->loc, object, USE_METHOD);
    if (deallocation->is_array)
        delete_array(fn, deallocation, object);
    else if (destructor && destructor->fn.is_virtual)
        delete_virtually(fn, deallocation, object);
    else
        delete_object(fn, object, deallocation->deallocator);
    ir_fall_into(fn->ir, done);
}
