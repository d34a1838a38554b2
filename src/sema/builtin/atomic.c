// The `__atomic`, `__c11_atomic` and `__sync` builtins.
//
// An object of 1, 2, 4, 8 or 16 bytes is treated as an integer of that size. For any other,
// libatomic's functions are called, which take the size and pass values by address.
#include "abi/layout.h"
#include "ast/value.h"
#include "sema/builtin/expansion.h"
#include "sema/class/class.h"
#include "sema/eval/eval.h"

typedef struct {
    Expansion *x;
    Type *type;    // of the object, unqualified
    Type *carrier; // in which the primitive operation works; null if libatomic does the work
    Expr *object;  // a pointer to the carrier, or to void
} Atomic;

static Type *void_pointer(Expansion *x)
{
    return type_pointer(x->ast, x->ast->basic[TYPE_VOID]);
}

static bool is_primitive(const Type *type)
{
    return type_is_integer_or_enum(type) || type_is_pointer(type);
}

static Expr *as_carrier_pointer(const Atomic *atomic, Expr *pointer)
{
    Expansion *x = atomic->x;
    Type *type = atomic->carrier ? type_pointer(x->ast, atomic->carrier) : void_pointer(x);
    return make_conversion(x, pointer, type);
}

// Checks the first argument.
static bool begin(Expansion *x, Atomic *atomic)
{
    if (!expansion_load(x, 0))
        return false;
    Type *pointer = x->args[0]->type;
    const char *wanted = NULL;
    if (!type_is_pointer(pointer))
        wanted = "a pointer";
    else if (!require_complete(x->sema, pointer->base, x->loc))
        return false;
    else if (x->info->form == FORM_C11 && !(pointer->base->quals & QUAL_ATOMIC))
        wanted = "a pointer to an _Atomic type";
    else if (x->info->builtin != BUILTIN_ATOMIC_LOAD && (pointer->base->quals & QUAL_CONST))
        wanted = "a pointer to a non-const type";
    else if (x->info->form == FORM_SYNC && !is_primitive(pointer->base))
        wanted = "a pointer to an integer or a pointer";
    else if (!type_is_trivially_copyable(x->sema, pointer->base->unqualified))
        wanted = "a pointer to a trivially copyable type";
    if (wanted) {
        expansion_refuse(x, 0, wanted);
        return false;
    }

    Type *type = pointer->base->unqualified;
    *atomic = (Atomic){.x = x, .type = type, .carrier = type};
    if (!is_primitive(type))
        atomic->carrier = unsigned_of_size(x->sema, layout_size(x->ast, type));
    atomic->object = as_carrier_pointer(atomic, x->args[0]);
    return true;
}

static Expr *order_argument(Expansion *x, uint32_t index)
{
    if (x->info->form == FORM_SYNC)
        return make_int(x, ORDER_SEQ_CST);
    Integer order = 0;
    if (!expansion_convert(x, index, x->ast->basic[TYPE_INT]))
        return x->sema->error;
    return eval_integer(x->sema, x->args[index], false, &order) ? make_int(x, order)
                                                                : x->args[index];
}

// An argument that points to a value, as a pointer to the carrier.
static Expr *pointer_argument(const Atomic *atomic, uint32_t index)
{
    Expansion *x = atomic->x;
    Type *pointee = type_qualified(x->ast, atomic->type, QUAL_CV);
    if (!expansion_convert(x, index, type_pointer(x->ast, pointee)))
        return x->sema->error;
    return as_carrier_pointer(atomic, x->args[index]);
}

// A value as the operation takes it: in the carrier, or else by address.
static Expr *value_argument(const Atomic *atomic, uint32_t index)
{
    Expansion *x = atomic->x;
    Expr *pointer = NULL;
    if (x->info->form == FORM_POINTERS) {
        pointer = pointer_argument(atomic, index);
    } else if (!expansion_convert(x, index, atomic->type) || atomic->carrier == atomic->type) {
        return x->args[index];
    } else {
        Expr *temporary = convert_materialize(x->sema, x->args[index]);
        pointer = as_carrier_pointer(atomic, expr_address(x->ast, temporary));
    }
    if (expr_is_error(pointer) || !atomic->carrier)
        return pointer;
    return make_load(x, expr_deref(x->ast, pointer));
}

static Expr *size_operand(const Atomic *atomic)
{
    Expansion *x = atomic->x;
    return make_integer(x, x->ast->size_type, layout_size(x->ast, atomic->type));
}

// The old value in the carrier: a load if `value` is null, else an exchange.
static Expr *fetch(const Atomic *atomic, Expr *value, Expr *order)
{
    if (!value)
        return make_builtin(atomic->x, BUILTIN_ATOMIC_LOAD, atomic->carrier,
                            OPERANDS(atomic->object, order));
    return make_builtin(atomic->x, BUILTIN_ATOMIC_EXCHANGE, atomic->carrier,
                        OPERANDS(atomic->object, value, order));
}

// The same for an object of any size, whose old value goes where `to` points.
static Expr *fetch_into(const Atomic *atomic, Expr *value, Expr *to, Expr *order)
{
    Expansion *x = atomic->x;
    Type *none = x->ast->basic[TYPE_VOID];
    Expr *size = size_operand(atomic);
    if (!atomic->carrier && value)
        return make_library_call(x, "__atomic_exchange", none,
                                 OPERANDS(size, atomic->object, value, to, order));
    if (!atomic->carrier)
        return make_library_call(x, "__atomic_load", none,
                                 OPERANDS(size, atomic->object, to, order));
    return make_assignment(x, expr_deref(x->ast, to), fetch(atomic, value, order));
}

static Expr *expand_fetch(Expansion *x, bool exchanges)
{
    Atomic atomic;
    AtomicForm form = x->info->form;
    uint32_t count = 1 + exchanges + (form == FORM_POINTERS) + (form != FORM_SYNC);
    if (!expansion_has_count(x, count, form == FORM_SYNC ? UINT32_MAX : count) ||
        !begin(x, &atomic))
        return x->sema->error;
    Expr *value = exchanges ? value_argument(&atomic, 1) : NULL;
    Expr *order = order_argument(x, count - 1);
    if ((value && expr_is_error(value)) || expr_is_error(order))
        return x->sema->error;
    if (form == FORM_POINTERS) {
        Expr *to = pointer_argument(&atomic, count - 2);
        return expr_is_error(to) ? to : fetch_into(&atomic, value, to, order);
    }
    if (atomic.carrier == atomic.type)
        return fetch(&atomic, value, order);

    Expr *zero = expr_new(x->ast, EXPR_ZERO, atomic.type, x->loc);
    Expr *result = make_shared(x, expr_address(x->ast, convert_materialize(x->sema, zero)));
    return make_sequence(x, fetch_into(&atomic, value, as_carrier_pointer(&atomic, result), order),
                         make_load(x, expr_deref(x->ast, result)));
}

static Expr *expand_store(Expansion *x)
{
    Atomic atomic;
    bool has_order = x->info->builtin != BUILTIN_ATOMIC_INIT;
    if (!expansion_has_count(x, 2 + has_order, 2 + has_order) || !begin(x, &atomic))
        return x->sema->error;
    Expr *value = value_argument(&atomic, 1);
    Expr *order = has_order ? order_argument(x, 2) : make_int(x, ORDER_RELAXED);
    Type *none = x->ast->basic[TYPE_VOID];
    if (expr_is_error(value) || expr_is_error(order))
        return x->sema->error;
    if (atomic.carrier)
        return make_builtin(x, BUILTIN_ATOMIC_STORE, none, OPERANDS(atomic.object, value, order));
    Expr *size = size_operand(&atomic);
    return make_library_call(x, "__atomic_store", none,
                             OPERANDS(size, atomic.object, value, order));
}

// (object, expected, desired), with the expected value itself.
static Expr *expand_compare_and_swap(Expansion *x)
{
    Atomic atomic;
    if (!expansion_has_count(x, 3, UINT32_MAX) || !begin(x, &atomic) ||
        !expansion_convert(x, 1, atomic.type) || !expansion_convert(x, 2, atomic.type))
        return x->sema->error;
    Type *truth = x->ast->basic[TYPE_BOOL];
    Expr *object = make_shared(x, atomic.object);
    Expr *seen = make_variable(x, x->args[1]);
    Expr *expected = expr_address(x->ast, seen);
    Expr *is_weak = make_integer(x, truth, false);
    Expr *order = make_int(x, ORDER_SEQ_CST);
    Expr *swap = make_builtin(x, BUILTIN_ATOMIC_COMPARE_EXCHANGE, truth,
                              OPERANDS(object, expected, x->args[2], is_weak, order, order));
    if (x->info->flags & BUILTIN_GIVES_OLD_VALUE)
        return make_sequence(x, swap, make_load(x, seen));
    return swap;
}

static Expr *expand_compare_exchange(Expansion *x)
{
    Atomic atomic;
    Type *truth = x->ast->basic[TYPE_BOOL];
    bool says_if_weak = x->info->form != FORM_C11;
    uint32_t count = 5 + says_if_weak;
    if (!expansion_has_count(x, count, count) || !begin(x, &atomic) ||
        (says_if_weak && !expansion_convert(x, 3, truth)))
        return x->sema->error;
    Expr *is_weak =
        says_if_weak ? x->args[3] : make_integer(x, truth, (x->info->flags & BUILTIN_IS_WEAK) != 0);
    Expr *expected = pointer_argument(&atomic, 1);
    Expr *desired = value_argument(&atomic, 2);
    Expr *success = order_argument(x, count - 2);
    Expr *failure = order_argument(x, count - 1);
    if (expr_is_error(expected) || expr_is_error(desired) || expr_is_error(success) ||
        expr_is_error(failure))
        return x->sema->error;
    if (atomic.carrier)
        return make_builtin(x, BUILTIN_ATOMIC_COMPARE_EXCHANGE, truth,
                            OPERANDS(atomic.object, expected, desired, is_weak, success, failure));
    Expr *size = size_operand(&atomic);
    return make_sequence(
        x, is_weak,
        make_library_call(x, "__atomic_compare_exchange", truth,
                          OPERANDS(size, atomic.object, expected, desired, success, failure)));
}

// Repeats what the update did to `old`. It wraps around, so it is computed without a sign.
static Expr *updated_value(Expansion *x, Expr *old, Expr *operand)
{
    static const uint8_t operators[] = {OP_ADD,    OP_SUB,     OP_BIT_AND,
                                        OP_BIT_OR, OP_BIT_XOR, OP_BIT_AND};
    Builtin builtin = x->info->builtin;
    if (builtin == BUILTIN_ATOMIC_MIN || builtin == BUILTIN_ATOMIC_MAX) {
        old = make_shared(x, old);
        Operator op = builtin == BUILTIN_ATOMIC_MIN ? OP_LT : OP_GT;
        return make_choice(x, make_binary(x, op, old, operand), old, operand);
    }
    uint64_t size = layout_size(x->ast, old->type);
    Type *type = unsigned_of_size(x->sema, size < 4 ? 4 : size);
    Expr *value = make_binary(x, operators[builtin - BUILTIN_ATOMIC_ADD],
                              make_conversion(x, old, type), make_conversion(x, operand, type));
    return builtin == BUILTIN_ATOMIC_NAND ? make_unary(x, OP_COMPLEMENT, value) : value;
}

// Only C11's forms count in elements; the others add bytes to a pointer.
static Expr *update_operand(const Atomic *atomic)
{
    Expansion *x = atomic->x;
    if (!expansion_load(x, 1))
        return x->sema->error;
    bool is_distance = type_is_pointer(atomic->type) && !type_is_pointer(x->args[1]->type);
    if (!expansion_convert(x, 1, is_distance ? x->ast->ptrdiff_type : atomic->type))
        return x->sema->error;
    Expr *operand = make_conversion(x, x->args[1], atomic->carrier);
    if (!is_distance || x->info->form != FORM_C11)
        return operand;
    if (!require_complete(x->sema, atomic->type->base, x->loc))
        return x->sema->error;
    Expr *size = make_integer(x, atomic->carrier, layout_size(x->ast, atomic->type->base));
    return make_binary(x, OP_MUL, operand, size);
}

static Expr *expand_update(Expansion *x)
{
    Atomic atomic;
    bool is_sync = x->info->form == FORM_SYNC;
    if (!expansion_has_count(x, is_sync ? 2 : 3, is_sync ? UINT32_MAX : 3) || !begin(x, &atomic))
        return x->sema->error;
    uint64_t size = layout_size(x->ast, atomic.type);
    if (!is_primitive(atomic.type) || (x->info->builtin >= BUILTIN_ATOMIC_MIN && size > 8))
        return error_expr(x->sema, x->loc, "'%s' on an object of type '%s' is not supported",
                          x->name, print_type(x->ast, atomic.type));
    if (atomic.type->kind == TYPE_ENUM)
        atomic.carrier = atomic.type->decl->enumeration.underlying;
    else if (atomic.type->kind == TYPE_BOOL || type_is_pointer(atomic.type))
        atomic.carrier = unsigned_of_size(x->sema, size);
    Expr *object = as_carrier_pointer(&atomic, x->args[0]);
    Expr *operand = update_operand(&atomic);
    Expr *order = order_argument(x, 2);
    if (expr_is_error(operand) || expr_is_error(order))
        return x->sema->error;

    bool gives_new = x->info->flags & BUILTIN_GIVES_NEW_VALUE;
    if (gives_new)
        operand = make_shared(x, operand);
    Expr *old = make_builtin(x, x->info->builtin, atomic.carrier, OPERANDS(object, operand, order));
    return make_conversion(x, gives_new ? updated_value(x, old, operand) : old, atomic.type);
}

// `__atomic_test_and_set` and `__atomic_clear` work on one byte, and `__sync_lock_release` on the
// whole object.
static Expr *expand_flag(Expansion *x)
{
    Type *none = x->ast->basic[TYPE_VOID];
    if (x->info->form == FORM_SYNC) {
        Atomic atomic;
        if (!expansion_has_count(x, 1, UINT32_MAX) || !begin(x, &atomic))
            return x->sema->error;
        Expr *zero = expr_new(x->ast, EXPR_ZERO, atomic.type, x->loc);
        Expr *release = make_int(x, ORDER_RELEASE);
        return make_builtin(x, BUILTIN_ATOMIC_STORE, none, OPERANDS(atomic.object, zero, release));
    }
    if (!expansion_has_count(x, 2, 2) || !expansion_load(x, 0))
        return x->sema->error;
    if (!type_is_pointer(x->args[0]->type))
        return expansion_refuse(x, 0, "a pointer");
    Type *byte = x->ast->basic[TYPE_UCHAR];
    bool sets = x->info->builtin == BUILTIN_TEST_AND_SET;
    Expr *operands[] = {make_conversion(x, x->args[0], type_pointer(x->ast, byte)),
                        make_integer(x, byte, sets), order_argument(x, 1)};
    if (expr_is_error(operands[2]))
        return operands[2];
    if (!sets)
        return make_builtin(x, BUILTIN_ATOMIC_STORE, none, operands, 3);
    return make_conversion(x, make_builtin(x, BUILTIN_ATOMIC_EXCHANGE, byte, operands, 3),
                           x->ast->basic[TYPE_BOOL]);
}

// The alignment is that of a constant address, or else that of the type that is pointed to.
static bool is_surely_lock_free(Expansion *x, Expr *size_operand, Expr *pointer)
{
    Integer size = 0;
    if (!eval_integer(x->sema, size_operand, false, &size) || size < 1 || (size & (size - 1)) ||
        size > (Integer)sizeof(uint64_t))
        return false;
    if (size == 1 || !type_is_pointer(pointer->type))
        return true;
    Value address;
    if (eval_scalar(x->sema, pointer, &address) && address.base == ADDRESS_ABSOLUTE)
        return address.address.offset % size == 0;
    Type *pointee = pointer->type->base;
    return type_is_complete(x->sema, pointee, x->loc) && layout_align(x->ast, pointee) >= size;
}

static Expr *expand_lock_free(Expansion *x)
{
    bool has_pointer = x->info->form != FORM_C11;
    if (!expansion_has_count(x, 1 + has_pointer, 1 + has_pointer) ||
        !expansion_convert(x, 0, x->ast->size_type) || (has_pointer && !expansion_load(x, 1)))
        return x->sema->error;
    Expr *pointer = has_pointer ? x->args[1] : expr_new(x->ast, EXPR_ZERO, void_pointer(x), x->loc);
    Type *truth = x->ast->basic[TYPE_BOOL];
    bool is_sure = is_surely_lock_free(x, x->args[0], pointer);
    Type *anything = type_qualified(x->ast, x->ast->basic[TYPE_VOID], QUAL_CV);
    pointer = init_copy(x->sema, type_pointer(x->ast, anything), pointer);
    if (expr_is_error(pointer))
        return pointer;
    if (is_sure || x->info->builtin == BUILTIN_ALWAYS_LOCK_FREE)
        return make_integer(x, truth, is_sure);
    return make_library_call(x, "__atomic_is_lock_free", truth, OPERANDS(x->args[0], pointer));
}

Expr *expand_atomic(Expansion *x)
{
    Builtin builtin = x->info->builtin;
    switch (builtin) {
    case BUILTIN_ATOMIC_LOAD: return expand_fetch(x, false);
    case BUILTIN_ATOMIC_EXCHANGE: return expand_fetch(x, true);
    case BUILTIN_ATOMIC_INIT:
    case BUILTIN_ATOMIC_STORE: return expand_store(x);
    case BUILTIN_ATOMIC_COMPARE_EXCHANGE:
        return x->info->form == FORM_SYNC ? expand_compare_and_swap(x) : expand_compare_exchange(x);
    case BUILTIN_TEST_AND_SET:
    case BUILTIN_ATOMIC_CLEAR: return expand_flag(x);
    case BUILTIN_ALWAYS_LOCK_FREE:
    case BUILTIN_IS_LOCK_FREE: return expand_lock_free(x);
    case BUILTIN_THREAD_FENCE:
    case BUILTIN_SIGNAL_FENCE: {
        Expr *order = x->count ? order_argument(x, 0) : make_int(x, ORDER_SEQ_CST);
        return make_builtin(x, builtin, x->result, OPERANDS(order));
    }
    default:
        return builtin >= BUILTIN_ATOMIC_ADD && builtin <= BUILTIN_ATOMIC_MAX ? expand_update(x)
                                                                              : NULL;
    }
}
