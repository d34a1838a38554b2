// Allocation and destruction in constant evaluation, as C++20 allows them.
#include "abi/layout.h"
#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/eval/memory.h"

static bool check_standard(Evaluator *ev, const char *what, SourceLoc loc)
{
    return ev->sema->lang->year >= 2020 ||
           eval_fail(ev, loc, "%s is not allowed in a constant expression before C++20", what);
}

// ---- Destruction

static bool destroy_item(Evaluator *ev, const Value *whole, Type *type, uint32_t index,
                         SourceLoc loc)
{
    if (!needs_destruction(item_type(type, index)))
        return true;
    Value address = *whole;
    address_enter(ev, &address, index);
    return destroy_object(ev, &address, item_type(type, index), loc);
}

bool destroy_object(Evaluator *ev, const Value *address, Type *type, SourceLoc loc)
{
    if (!needs_destruction(type))
        return true;
    const Decl *cls = type_is_class(type) ? type->decl : NULL;
    if (cls && !cls->cls.is_anonymous &&
        !(check_destructible(ev, type, loc) &&
          call_destructor(ev, type_destructor(type), address, loc)))
        return false;
    for (uint32_t i = cls && decl_is_union(cls) ? 0 : item_count(type); i > 0; i--) {
        if (!destroy_item(ev, address, type, i - 1, loc))
            return false;
    }
    Value *value = memory_open(ev, address, "destruction of", loc);
    if (value)
        *value = INDETERMINATE;
    return value != NULL;
}

bool evaluate_destroy(Evaluator *ev, Expr *expr)
{
    Value address;
    if (!check_standard(ev, "a destructor call", expr->loc) ||
        !evaluate(ev, expr->operand, &address, NULL) ||
        !memory_open(ev, &address, "destruction of", expr->loc))
        return false;
    if (expr->decl && expr->decl->fn.is_virtual && !expr->is_qualified &&
        !address_to_dynamic_type(ev, &address, NULL, expr->loc))
        return false;
    return destroy_object(ev, &address, address.address.place->type, expr->loc);
}

// ---- Allocation

static Value allocate(Evaluator *ev, Type *type, Allocator allocator)
{
    Object *object = object_new(ev, NULL, type);
    object->allocator = allocator;
    ev->allocation_count++;
    return address_of_object(ev, object);
}

static bool array_of(Evaluator *ev, Type *element, Integer count, Type **array, SourceLoc loc)
{
    if (count > ev->sema->lang->constexpr_steps)
        return eval_fail(ev, loc,
                         "cannot allocate an array of %llu elements in a constant expression",
                         (unsigned long long)count);
    *array = type_array(ev->ast, element, (uint64_t)count);
    return true;
}

// The object that an address, as an allocation gave it, designates.
static Object *find_allocation(Evaluator *ev, const Value *address, Allocator allocator,
                               SourceLoc loc)
{
    Object *object = address->base == ADDRESS_TRANSIENT ? address->address.object : NULL;
    const Place *place = address->address.place;
    const char *fault = NULL;
    if (object && object->life != address->life)
        fault = "has already been deallocated";
    else if (!object || !object->allocator)
        fault = "does not point to a heap-allocated object";
    else if (object->allocator != allocator)
        fault = "was allocated in another way";
    else if (address->address.offset || !place || (allocator == ALLOCATED_BY_NEW && place->parent))
        fault = "points to a subobject";
    if (!fault)
        return object;
    (void)eval_fail(ev, loc, "deallocation of a pointer that %s", fault);
    return NULL;
}

static void deallocate(Evaluator *ev, Object *object)
{
    object_end(ev, object);
    ev->allocation_count--;
}

static bool is_global(const Evaluator *ev, const Decl *function)
{
    return function->parent == ev->ast->global;
}

// Only the standard library may construct in place, as in `std::construct_at`.
static bool find_storage(Evaluator *ev, const Expr *expr, Type *type, Value *address)
{
    const Allocation *allocation = expr->allocation;
    Expr *placement = allocation->placement_count ? allocation->placement[0] : NULL;
    bool is_nothrow = placement && type_is_class(placement->type) &&
                      decl_is_in_std(placement->type->decl, "nothrow_t");
    bool is_in_place = placement && type_is_pointer(placement->type) &&
                       type_is_void(placement->type->base) && eval_is_in_std(ev);
    if (!is_global(ev, allocation->allocator) || allocation->placement_count > 1 ||
        (placement && !is_nothrow && !is_in_place))
        return eval_fail(ev, expr->loc,
                         "this 'operator new' cannot be used in a constant expression");
    if (placement && !evaluate(ev, placement, address, NULL))
        return false;
    if (!is_in_place) {
        *address =
            allocate(ev, type, allocation->count ? ALLOCATED_BY_ARRAY_NEW : ALLOCATED_BY_NEW);
        return true;
    }
    const Place *place = address->address.place;
    return !place || types_are_similar(place->type, type) ||
           eval_fail(ev, expr->loc, "placement new would change the type of the storage from '%s'",
                     print_type(ev->ast, place->type));
}

bool evaluate_new(Evaluator *ev, Expr *expr, Value *out)
{
    const Allocation *allocation = expr->allocation;
    Type *type = allocation->allocated;
    Expr *init = allocation->init;
    Integer count = 0;
    if (!check_standard(ev, "dynamic memory allocation", expr->loc))
        return false;
    if (allocation->count && !(evaluate_integer(ev, allocation->count, &count) &&
                               array_of(ev, type, count, &type, expr->loc)))
        return false;
    if (allocation->count && init && count < init->aggregate.count)
        return eval_fail(ev, expr->loc, "the array is too small for its initializer");
    Value address;
    Value *value = find_storage(ev, expr, type, &address)
                       ? memory_open(ev, &address, "construction of", expr->loc)
                       : NULL;
    if (!value)
        return false;
    *value = INDETERMINATE;
    if (init && !(allocation->count ? initialize_elements(ev, init, type, value, &address)
                                    : evaluate(ev, init, value, &address)))
        return false;
    if (allocation->count)
        address_enter(ev, &address, 0);
    *out = address;
    return true;
}

bool evaluate_delete(Evaluator *ev, Expr *expr)
{
    const Deallocation *deallocation = expr->deallocation;
    Value address;
    if (!check_standard(ev, "a delete-expression", expr->loc) || ev->is_speculating ||
        !evaluate(ev, deallocation->pointer, &address, NULL))
        return false;
    if (address_is_null(&address))
        return true;
    if (!is_global(ev, deallocation->deallocator))
        return eval_fail(ev, expr->loc,
                         "this 'operator delete' cannot be used in a constant expression");
    if (!deallocation->is_array && has_virtual_destructor(deallocation->pointer->type->base) &&
        !address_to_dynamic_type(ev, &address, NULL, expr->loc))
        return false;
    Object *object = find_allocation(
        ev, &address, deallocation->is_array ? ALLOCATED_BY_ARRAY_NEW : ALLOCATED_BY_NEW,
        expr->loc);
    if (!object)
        return false;
    address = address_of_object(ev, object);
    object->allocator = ALLOCATED_NOT;
    if (!destroy_object(ev, &address, object->type, expr->loc))
        return false;
    deallocate(ev, object);
    return true;
}

// The T of the nearest active member of a `std::allocator<T>`, or null.
static Type *allocator_element(const Evaluator *ev)
{
    for (const Activation *active = ev->activation; active->function; active = active->caller) {
        const Decl *cls = active->function->parent;
        if (cls->kind == DECL_CLASS && cls->args && decl_is_in_std(cls, "allocator"))
            return cls->args->items[0]->type;
    }
    return NULL;
}

bool evaluate_allocator_call(Evaluator *ev, Expr *expr, Value *out)
{
    const Call *call = &expr->call;
    Type *element = allocator_element(ev);
    Value operand;
    if (!element || ev->is_speculating)
        return eval_fail(ev, expr->loc,
                         "only std::allocator can call '%s' in a constant expression",
                         call->function->name->text);
    if (!evaluate(ev, call->args[0], &operand, NULL))
        return false;
    if (call->function->name->op == OP_DELETE) {
        Object *object = find_allocation(ev, &operand, ALLOCATED_BY_LIBRARY, expr->loc);
        if (object)
            deallocate(ev, object);
        return object != NULL;
    }
    Type *array = NULL;
    uint64_t size = layout_size(ev->ast, element);
    if (!array_of(ev, element, size ? operand.integer / size : 0, &array, expr->loc))
        return false;
    *out = allocate(ev, array, ALLOCATED_BY_LIBRARY);
    // Every element gets its room now, so that none moves while another is constructed.
    out->address.object->value = value_new_aggregate(ev, item_count(array));
    address_enter(ev, out, 0);
    return true;
}
