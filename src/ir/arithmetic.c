// The builder's constants and arithmetic, with the folding that comes cheap.
#include "ir/append.h"

#include <string.h>

static unsigned bit_width(IrType type)
{
    return 8 * ir_type_size(type);
}

IrValue ir_const(IrFunction *f, IrType type, UInt128 bits)
{
    IrInst inst = {.op = IR_CONST, .type = type};
    if (bit_width(type) == 128) {
        inst.c = f->lists.count;
        vec_push(&f->arena, &f->lists, (uint32_t)(bits >> 64));
        vec_push(&f->arena, &f->lists, (uint32_t)(bits >> 96));
    } else {
        bits &= ((UInt128)1 << bit_width(type == IR_PTR ? ir_word_type(f->module) : type)) - 1;
    }
    inst.a = (uint32_t)bits;
    inst.b = (uint32_t)(bits >> 32);
    return ir_add_floating(f, inst);
}

UInt128 ir_const_bits(const IrFunction *f, IrValue value)
{
    const IrInst *inst = &f->insts.items[value];
    UInt128 bits = inst->a | (uint64_t)inst->b << 32;
    if (bit_width(inst->type) == 128)
        bits |= (UInt128)f->lists.items[inst->c] << 64 | (UInt128)f->lists.items[inst->c + 1] << 96;
    return bits;
}

static Int128 signed_bits(const IrFunction *f, IrValue value)
{
    unsigned unused = 128 - bit_width(ir_type_of(f, value));
    return (Int128)(ir_const_bits(f, value) << unused) >> unused;
}

// IR_F80 and IR_F128 share their sign and exponent, and only the first stores its leading 1.
static UInt128 encode_extended(IrType type, int32_t value)
{
    enum {
        BIAS = 16383,
        SIGN = 0x8000
    };
    if (!value)
        return 0;
    uint64_t magnitude = value < 0 ? -(uint64_t)value : (uint64_t)value;
    int zeros = __builtin_clzll(magnitude);
    uint64_t significand = magnitude << zeros;
    UInt128 top = (unsigned)(BIAS + 63 - zeros) | (value < 0 ? SIGN : 0);
    return type == IR_F80 ? top << 64 | significand
                          : top << 112 | (UInt128)(significand << 1) << 48;
}

static IrValue float_const(IrFunction *f, IrType type, int32_t value)
{
    if (type == IR_F32) {
        float narrow = (float)value;
        uint32_t bits;
        memcpy(&bits, &narrow, sizeof bits);
        return ir_const(f, type, bits);
    }
    if (type == IR_F64) {
        double narrow = (double)value;
        uint64_t bits;
        memcpy(&bits, &narrow, sizeof bits);
        return ir_const(f, type, bits);
    }
    return ir_const(f, type, encode_extended(type, value));
}

// Returns 0 for what is left to run time.
static IrValue fold_binary(IrFunction *f, IrOp op, IrValue left, IrValue right)
{
    IrType type = ir_type_of(f, left);
    UInt128 a = ir_const_bits(f, left);
    UInt128 b = ir_const_bits(f, right);
    bool can_shift = b < bit_width(type);
    switch (op) {
    case IR_ADD: return ir_const(f, type, a + b);
    case IR_SUB: return ir_const(f, type, a - b);
    case IR_MUL: return ir_const(f, type, a * b);
    case IR_AND: return ir_const(f, type, a & b);
    case IR_OR: return ir_const(f, type, a | b);
    case IR_XOR: return ir_const(f, type, a ^ b);
    case IR_UDIV: return b ? ir_const(f, type, a / b) : 0;
    case IR_UREM: return b ? ir_const(f, type, a % b) : 0;
    case IR_SHL: return can_shift ? ir_const(f, type, a << b) : 0;
    case IR_LSHR: return can_shift ? ir_const(f, type, a >> b) : 0;
    case IR_ASHR: return can_shift ? ir_const(f, type, (UInt128)(signed_bits(f, left) >> b)) : 0;
    case IR_SDIV:
    case IR_SREM: {
        Int128 dividend = signed_bits(f, left);
        Int128 divisor = signed_bits(f, right);
        if (divisor <= 0)
            return 0;
        return ir_const(f, type,
                        (UInt128)(op == IR_SDIV ? dividend / divisor : dividend % divisor));
    }
    default: return 0;
    }
}

static bool is_commutative(IrOp op)
{
    return op == IR_ADD || op == IR_MUL || op == IR_AND || op == IR_OR || op == IR_XOR;
}

static bool is_const_equal_to(const IrFunction *f, IrValue value, UInt128 bits)
{
    return ir_is_const(f, value) && ir_const_bits(f, value) == bits;
}

IrValue ir_binary(IrFunction *f, IrOp op, IrValue left, IrValue right)
{
    if (ir_is_const(f, left)) {
        if (ir_is_const(f, right)) {
            IrValue folded = fold_binary(f, op, left, right);
            if (folded)
                return folded;
        } else if (is_commutative(op)) {
            return ir_binary(f, op, right, left);
        }
    }
    if (op == IR_XOR && f->insts.items[left].op == IR_COMPARE && is_const_equal_to(f, right, 1))
        return ir_compare(f, IR_EQ, left, ir_const(f, IR_I8, 0));
    IrValue value =
        ir_append(f, (IrInst){.op = op, .type = ir_type_of(f, left), .a = left, .b = right});
    if (op >= IR_SADD_OVERFLOW && op <= IR_UMUL_OVERFLOW)
        ir_append_result(f, value, IR_I8, 1);
    return value;
}

IrValue ir_unary(IrFunction *f, IrOp op, IrValue operand)
{
    IrType type = ir_type_of(f, operand);
    if (ir_is_const(f, operand)) {
        UInt128 bits = ir_const_bits(f, operand);
        if (op == IR_NEG || op == IR_NOT)
            return ir_const(f, type, op == IR_NEG ? -bits : ~bits);
        if (op == IR_FNEG)
            return ir_const(f, type,
                            bits ^ (UInt128)1 << (type == IR_F80 ? 79 : bit_width(type) - 1));
    }
    return ir_append(f, (IrInst){.op = op, .type = type, .a = operand});
}

IrValue ir_convert(IrFunction *f, IrOp op, IrType type, IrValue operand)
{
    const IrInst *inst = &f->insts.items[operand];
    if (inst->type == type)
        return operand;
    if (inst->op == IR_CONST) {
        if (op == IR_TRUNC || op == IR_ZEXT || op == IR_BITCAST)
            return ir_const(f, type, ir_const_bits(f, operand));
        if (op == IR_SEXT)
            return ir_const(f, type, (UInt128)signed_bits(f, operand));
        if (op == IR_STOF && inst->type <= IR_I32)
            return float_const(f, type, (int32_t)signed_bits(f, operand));
    }
    if (op == IR_TRUNC && (inst->op == IR_ZEXT || inst->op == IR_SEXT) &&
        ir_type_of(f, inst->a) == type)
        return inst->a;
    return ir_append(f, (IrInst){.op = op, .type = type, .a = operand});
}

IrValue ir_resize(IrFunction *f, IrType type, IrValue operand, bool is_signed)
{
    IrType from = ir_type_of(f, operand);
    if (from == type)
        return operand;
    if (from == IR_PTR)
        return ir_resize(f, type, ir_convert(f, IR_BITCAST, ir_word_type(f->module), operand),
                         is_signed);
    if (type == IR_PTR)
        return ir_convert(f, IR_BITCAST, IR_PTR,
                          ir_resize(f, ir_word_type(f->module), operand, is_signed));
    IrOp widen = is_signed ? IR_SEXT : IR_ZEXT;
    return ir_convert(f, type < from ? IR_TRUNC : widen, type, operand);
}

static bool holds(const IrFunction *f, IrCondition condition, IrValue left, IrValue right)
{
    switch (condition) {
    case IR_EQ: return ir_const_bits(f, left) == ir_const_bits(f, right);
    case IR_SLT: return signed_bits(f, left) < signed_bits(f, right);
    case IR_SLE: return signed_bits(f, left) <= signed_bits(f, right);
    case IR_ULT: return ir_const_bits(f, left) < ir_const_bits(f, right);
    case IR_ULE: return ir_const_bits(f, left) <= ir_const_bits(f, right);
    default: return !holds(f, condition ^ 1, left, right);
    }
}

IrValue ir_compare(IrFunction *f, IrCondition condition, IrValue left, IrValue right)
{
    if (condition < IR_FEQ && ir_is_const(f, right)) {
        if (ir_is_const(f, left))
            return ir_const(f, IR_I8, holds(f, condition, left, right));
        const IrInst *inst = &f->insts.items[left];
        if (condition <= IR_NE && !ir_const_bits(f, right)) {
            if (inst->op == IR_ZEXT || inst->op == IR_SEXT) {
                IrValue narrow = inst->a;
                return ir_compare(f, condition, narrow, ir_const(f, ir_type_of(f, narrow), 0));
            }
            if (inst->op == IR_COMPARE && condition == IR_NE)
                return left;
        }
    }
    return ir_append(
        f, (IrInst){.op = IR_COMPARE, .type = IR_I8, .detail = condition, .a = left, .b = right});
}

IrValue ir_select(IrFunction *f, IrValue condition, IrValue if_true, IrValue if_false)
{
    if (ir_is_const(f, condition))
        return ir_const_bits(f, condition) ? if_true : if_false;
    return ir_append(f, (IrInst){.op = IR_SELECT,
                                 .type = ir_type_of(f, if_true),
                                 .operands = {condition, if_true, if_false}});
}

IrValue ir_ptr_add(IrFunction *f, IrValue pointer, IrValue bytes)
{
    if (ir_is_const(f, bytes))
        return ir_offset(f, pointer, ir_const_signed(&f->insts.items[bytes]));
    return ir_append(f, (IrInst){.op = IR_PTR_ADD, .type = IR_PTR, .a = pointer, .b = bytes});
}

IrValue ir_offset(IrFunction *f, IrValue pointer, int64_t bytes)
{
    if (!bytes)
        return pointer;
    const IrInst *inst = &f->insts.items[pointer];
    uint64_t total = (uint64_t)bytes;
    if (inst->op == IR_CONST)
        return ir_const(f, IR_PTR, ir_const_bits(f, pointer) + total);
    if (inst->op == IR_PTR_ADD && ir_is_const(f, inst->b)) {
        total += (uint64_t)ir_const_bits(f, inst->b);
        pointer = inst->a;
    }
    IrValue count = ir_const(f, ir_word_type(f->module), total);
    return ir_append(f, (IrInst){.op = IR_PTR_ADD, .type = IR_PTR, .a = pointer, .b = count});
}
