#include "lower/builtin.h"

#include "ast/builtin.h"
#include "lower/coroutine.h"
#include "lower/expr.h"
#include "lower/place.h"
#include "lower/runtime.h"
#include "lower/unset.h"

enum {
    MAX_OPERANDS = 6
};

static uint32_t constant_operand(const Expr *expr, uint32_t index)
{
    return (uint32_t)expr->call.args[index]->integer;
}

static IrValue checked_arithmetic(Function *fn, Expr *expr, const IrValue *operands)
{
    IrFunction *f = fn->ir;
    Type *wide = expr->call.args[0]->type;
    Type *target = expr->call.args[2]->type->base;
    IrOp op = IR_SADD_OVERFLOW + 2 * (expr->call.builtin - BUILTIN_ADD_OVERFLOW) +
              !type_is_signed(fn->ast, wide);
    IrValue value = ir_binary(f, op, operands[0], operands[1]);
    IrValue overflows = ir_result(value, 1);
    Number narrow = number_convert(fn, number_of(wide, value), target);
    number_store(fn, place_at(target, operands[2]), narrow);
    IrValue restored = number_convert(fn, narrow, wide).real;
    if (restored == value)
        return overflows;
    return ir_binary(f, IR_OR, overflows, ir_compare(f, IR_NE, restored, value));
}

// Stores a real, and gives the address of the byte whose top bit is its sign.
static IrValue sign_byte(Function *fn, Place place, IrValue value)
{
    enum {
        X87_SIZE = 10
    };
    uint64_t size =
        scalar_type(fn, place.type) == IR_F80 ? X87_SIZE : layout_size(fn->ast, place.type);
    place_store(fn, place, value);
    return ir_offset(fn->ir, place.address, (int64_t)size - 1);
}

static IrValue sign_of(Function *fn, Type *type, IrValue value)
{
    IrValue byte = ir_load(fn->ir, IR_I8, sign_byte(fn, place_temporary(fn, type), value), 0);
    return ir_binary(fn->ir, IR_AND, byte, ir_const(fn->ir, IR_I8, 0x80));
}

static IrValue with_sign(Function *fn, Type *type, IrValue value, IrValue sign)
{
    IrFunction *f = fn->ir;
    Place place = place_temporary(fn, type);
    IrValue address = sign_byte(fn, place, value);
    IrValue rest = ir_binary(f, IR_AND, ir_load(f, IR_I8, address, 0), ir_const(f, IR_I8, 0x7F));
    ir_store(f, address, ir_binary(f, IR_OR, rest, sign), 0);
    return place_load(fn, place);
}

// `forbidden` is a half of IR_ORDER_ACQ_REL that the operation cannot have, or IR_ORDER_NONE.
static IrOrder order_of(Function *fn, IrValue operand, IrOrder forbidden)
{
    static const uint8_t orders[] = {IR_ORDER_RELAXED, IR_ORDER_ACQUIRE, IR_ORDER_ACQUIRE,
                                     IR_ORDER_RELEASE, IR_ORDER_ACQ_REL};
    if (!ir_is_const(fn->ir, operand) || ir_const_bits(fn->ir, operand) >= COUNT_OF(orders))
        return IR_ORDER_SEQ_CST;
    IrOrder order = orders[ir_const_bits(fn->ir, operand)];
    return forbidden && (order == forbidden || order == IR_ORDER_ACQ_REL) ? IR_ORDER_SEQ_CST
                                                                          : order;
}

static IrValue compare_exchange(Function *fn, const IrValue *operands)
{
    IrFunction *f = fn->ir;
    IrValue expected = ir_load(f, ir_type_of(f, operands[2]), operands[1], 1);
    IrValue found = ir_compare_exchange(f, operands[0], expected, operands[2],
                                        order_of(fn, operands[4], IR_ORDER_NONE),
                                        order_of(fn, operands[5], IR_ORDER_RELEASE));
    if (ir_is_const(f, operands[3]) && ir_const_bits(f, operands[3]))
        ir_flag(f, found, IR_FLAG_WEAK);
    IrValue succeeded = ir_result(found, 1);
    IrBlock done = begin_if(fn, ir_compare(f, IR_EQ, succeeded, ir_const(f, IR_I8, 0)));
    ir_store(f, operands[1], found, 1);
    ir_fall_into(f, done);
    return succeeded;
}

static IrValue atomic_operation(Function *fn, Expr *expr, const IrValue *operands)
{
    IrFunction *f = fn->ir;
    Builtin builtin = expr->call.builtin;
    switch (builtin) {
    case BUILTIN_ATOMIC_LOAD:
        return ir_atomic_load(f, scalar_type(fn, expr->call.args[0]->type->base), operands[0],
                              order_of(fn, operands[1], IR_ORDER_RELEASE));
    case BUILTIN_ATOMIC_STORE:
        ir_atomic_store(f, operands[0], operands[1], order_of(fn, operands[2], IR_ORDER_ACQUIRE));
        return 0;
    case BUILTIN_ATOMIC_COMPARE_EXCHANGE: return compare_exchange(fn, operands);
    case BUILTIN_THREAD_FENCE:
    case BUILTIN_SIGNAL_FENCE: {
        IrOrder order = order_of(fn, operands[0], IR_ORDER_NONE);
        if (order != IR_ORDER_RELAXED)
            ir_fence(f, order, builtin == BUILTIN_SIGNAL_FENCE);
        return 0;
    }
    default: {
        IrAtomicOp op = IR_ATOMIC_EXCHANGE + (builtin - BUILTIN_ATOMIC_EXCHANGE);
        if (op >= IR_ATOMIC_SMIN && !type_is_signed(fn->ast, expr->call.args[1]->type))
            op += IR_ATOMIC_UMIN - IR_ATOMIC_SMIN;
        return ir_atomic_update(f, op, operands[0], operands[1],
                                order_of(fn, operands[2], IR_ORDER_NONE));
    }
    }
}

static IrValue apply(Function *fn, Expr *expr, const IrValue *operands)
{
    IrFunction *f = fn->ir;
    Builtin builtin = expr->call.builtin;
    switch (builtin) {
    case BUILTIN_CLZ:
    case BUILTIN_CTZ:
        if (fn->checks)
            sanitize_zero_count(fn, expr, operands[0]);
        return ir_unary(f, builtin == BUILTIN_CLZ ? IR_CLZ : IR_CTZ, operands[0]);
    case BUILTIN_POPCOUNT: return ir_unary(f, IR_POPCOUNT, operands[0]);
    case BUILTIN_BSWAP: return ir_unary(f, IR_BSWAP, operands[0]);
    case BUILTIN_ROTATE_LEFT: return ir_binary(f, IR_ROTL, operands[0], operands[1]);
    case BUILTIN_ROTATE_RIGHT: return ir_binary(f, IR_ROTR, operands[0], operands[1]);
    case BUILTIN_ADD_OVERFLOW:
    case BUILTIN_SUB_OVERFLOW:
    case BUILTIN_MUL_OVERFLOW: return checked_arithmetic(fn, expr, operands);
    case BUILTIN_FABS:
        if (expr->type->kind == TYPE_FLOAT16)
            return with_sign(fn, expr->type, operands[0], ir_const(f, IR_I8, 0));
        return ir_unary(f, IR_FABS, operands[0]);
    case BUILTIN_COPYSIGN:
        return with_sign(fn, expr->type, operands[0], sign_of(fn, expr->type, operands[1]));
    case BUILTIN_SIGNBIT:
        return ir_compare(f, IR_NE, sign_of(fn, expr->call.args[0]->type, operands[0]),
                          ir_const(f, IR_I8, 0));
    case BUILTIN_UNREACHABLE:
        sanitize_dead_end(fn, expr->loc, SANITIZE_UNREACHABLE);
        ir_unreachable(f);
        return 0;
    case BUILTIN_TRAP: ir_trap(f); return 0;
    case BUILTIN_DEBUG_TRAP: ir_effect(f, IR_DEBUG_TRAP); return 0;
    case BUILTIN_PAUSE: ir_effect(f, IR_PAUSE); return 0;
    case BUILTIN_ALLOCA: {
        IrValue address = ir_alloca(f, operands[0], constant_operand(expr, 1));
        unset_fill_bytes(fn, address, operands[0]);
        return address;
    }
    case BUILTIN_FRAME_ADDRESS: return ir_frame_address(f, constant_operand(expr, 0));
    case BUILTIN_RETURN_ADDRESS: return ir_return_address(f, constant_operand(expr, 0));
    case BUILTIN_CORO_NOOP: return ir_address(f, coroutine_noop_frame(fn->unit));
    case BUILTIN_THROW_INFO:
        return ir_address(f, fn->runtime->throw_info(fn->unit, expr->call.args[0]->type->base));
    case BUILTIN_VA_START: ir_va_start(f, operands[0]); return 0;
    default:
        if (builtin >= BUILTIN_ATOMIC_LOAD && builtin <= BUILTIN_SIGNAL_FENCE)
            return atomic_operation(fn, expr, operands);
        return lower_unsupported(fn, expr, "this builtin function");
    }
}

IrValue lower_builtin(Function *fn, Expr *expr, const Place *result)
{
    const Call *call = &expr->call;
    if (call->builtin == BUILTIN_IS_CONSTANT_EVALUATED || call->builtin == BUILTIN_CONSTANT_P)
        return ir_const(fn->ir, scalar_type(fn, expr->type), 0);
    if (call->builtin == BUILTIN_IDENTITY) {
        if (!result)
            return lower_scalar(fn, call->args[0]);
        lower_into(fn, call->args[0], *result);
        return 0;
    }
    IrValue operands[MAX_OPERANDS] = {0};
    for (uint32_t i = 0; i < call->count && i < MAX_OPERANDS; i++)
        operands[i] = lower_scalar(fn, call->args[i]);
    set_location(fn, expr->loc);
    IrValue value = apply(fn, expr, operands);
    if (value && type_is_integer(expr->type))
        return ir_resize(fn->ir, scalar_type(fn, expr->type), value, false);
    return value;
}
