// Integers of up to 64 bits, and pointers.
#include "backend/x64/generator.h"

// A narrow value's home may be followed by anything, so a wider operation takes a register.
static Operand use_wide_operand(Generator *gen, IrValue value)
{
    if (size_of(gen, value) < 4)
        return in_register(x64_use_register(gen, value));
    return x64_use_operand(gen, value);
}

// Puts first the operand whose register can become the result's.
static void order_commutative(const Generator *gen, IrValue *left, IrValue *right)
{
    if (gen->values[*left].reg == NO_REGISTER && gen->values[*right].reg != NO_REGISTER) {
        IrValue first = *right;
        *right = *left;
        *left = first;
    }
}

static void emit_alu(Generator *gen, AluOp op, IrValue left, IrValue right)
{
    if (op != ALU_SUB)
        order_commutative(gen, &left, &right);
    unsigned size = operation_size(gen, left);
    Register reg = x64_take_register(gen, left);
    int32_t immediate;
    if (x64_immediate(gen, right, &immediate))
        asm_alu_immediate(gen->as, op, size, in_register(reg), immediate);
    else
        asm_alu(gen->as, op, size, reg, use_wide_operand(gen, right));
    x64_define(gen, gen->current, reg);
}

static bool is_power_of_two(int32_t value)
{
    return value > 0 && !(value & (value - 1));
}

static void emit_multiply(Generator *gen, IrValue left, IrValue right)
{
    unsigned size = operation_size(gen, left);
    int32_t factor;
    Register reg;
    if (!x64_immediate(gen, right, &factor)) {
        order_commutative(gen, &left, &right);
        reg = x64_take_register(gen, left);
        asm_op(gen->as, OP_IMUL, size, reg, use_wide_operand(gen, right));
    } else if (is_power_of_two(factor)) {
        reg = x64_take_register(gen, left);
        const IrInst *user = factor <= 8 ? possible_user(gen) : NULL;
        if (user && user->op == IR_PTR_ADD && user->b == gen->current) {
            gen->scaled = gen->current;
            gen->scale = (uint8_t)__builtin_ctz(factor);
        } else if (factor > 1) {
            asm_shift(gen->as, SHIFT_SHL, size, reg, __builtin_ctz(factor));
        }
    } else {
        Operand operand = use_wide_operand(gen, left);
        reg = x64_result_register(gen, left, false);
        asm_encode(gen->as, OP_IMUL_IMMEDIATE, size, reg, operand, 4, factor);
    }
    x64_define(gen, gen->current, reg);
}

static Register take_extended(Generator *gen, IrValue value, bool is_signed, unsigned size)
{
    Register reg = x64_result_register(gen, value, false);
    x64_fetch_extended(gen, reg, value, is_signed, size);
    return reg;
}

// A negative dividend is first raised by the divisor less one, so that the shift rounds to zero.
static void divide_by_power_of_two(Generator *gen, const IrInst *inst, int32_t divisor)
{
    Assembler *as = gen->as;
    unsigned size = size_of(gen, inst->a);
    unsigned shift = __builtin_ctz(divisor);
    Register reg = x64_take_register(gen, inst->a);
    if (inst->op == IR_UDIV) {
        asm_shift(as, SHIFT_SHR, size, reg, shift);
    } else if (inst->op == IR_UREM) {
        asm_alu_immediate(as, ALU_AND, size, in_register(reg), divisor - 1);
    } else {
        asm_lea(as, R11, in_memory(reg, divisor - 1));
        asm_op(as, OP_TEST, size, reg, in_register(reg));
        asm_op(as, OP_CMOV + CC_NO_SIGN, size, R11, in_register(reg));
        if (inst->op == IR_SDIV) {
            asm_shift(as, SHIFT_SAR, size, R11, shift);
            asm_move(as, reg, R11);
        } else {
            asm_alu_immediate(as, ALU_AND, size, in_register(R11), -divisor);
            asm_alu(as, ALU_SUB, size, reg, in_register(R11));
        }
    }
    x64_define(gen, gen->current, reg);
}

// Multiplies by the reciprocal, as in Granlund and Montgomery, "Division by invariant integers
// using multiplication". The divisor is positive, and no power of two.
static void divide_by_constant(Generator *gen, const IrInst *inst, int32_t divisor, bool is_signed)
{
    Assembler *as = gen->as;
    unsigned size = size_of(gen, inst->a);
    unsigned bits = 32 - (unsigned)__builtin_clz((unsigned)divisor);
    UInt128 reciprocal = ((UInt128)1 << (8 * size + bits - is_signed)) / (unsigned)divisor + 1;
    x64_claim(gen, REGISTER_BIT(RAX) | REGISTER_BIT(RDX));
    Register reg = x64_take_register(gen, inst->a);
    asm_load_immediate(as, RAX, size == 8 ? (uint64_t)reciprocal : (uint32_t)reciprocal);
    asm_unary(as, is_signed ? UNARY_IMUL : UNARY_MUL, size, in_register(reg));
    asm_move(as, RAX, reg);
    if (!is_signed) {
        asm_alu(as, ALU_SUB, size, RAX, in_register(RDX));
        asm_shift(as, SHIFT_SHR, size, RAX, 1);
    }
    asm_alu(as, ALU_ADD, size, RDX, in_register(RAX));
    asm_shift(as, is_signed ? SHIFT_SAR : SHIFT_SHR, size, RDX, bits - 1);
    if (is_signed) {
        asm_shift(as, SHIFT_SAR, size, RAX, 8 * size - 1);
        asm_alu(as, ALU_SUB, size, RDX, in_register(RAX));
    }
    bool gives_remainder = inst->op == IR_SREM || inst->op == IR_UREM;
    if (gives_remainder) {
        asm_encode(as, OP_IMUL_IMMEDIATE, size, RDX, in_register(RDX), 4, divisor);
        asm_alu(as, ALU_SUB, size, reg, in_register(RDX));
    }
    x64_define(gen, gen->current, gives_remainder ? reg : RDX);
}

static void emit_divide(Generator *gen, const IrInst *inst)
{
    Assembler *as = gen->as;
    bool is_signed = inst->op == IR_SDIV || inst->op == IR_SREM;
    unsigned size = operation_size(gen, inst->a);
    int32_t divisor;
    if (size_of(gen, inst->a) >= 4 && x64_immediate(gen, inst->b, &divisor) && divisor > 0) {
        if (is_power_of_two(divisor))
            divide_by_power_of_two(gen, inst, divisor);
        else
            divide_by_constant(gen, inst, divisor, is_signed);
        return;
    }
    x64_claim(gen, REGISTER_BIT(RAX) | REGISTER_BIT(RDX));
    x64_fetch_extended(gen, R11, inst->b, is_signed, size);
    x64_fetch_extended(gen, RAX, inst->a, is_signed, size);
    if (!is_signed)
        asm_load_immediate(as, RDX, 0);
    else if (size == 8)
        asm_raw(as, "\x48\x99"); // cqo
    else
        asm_raw(as, "\x99"); // cdq
    asm_unary(as, is_signed ? UNARY_IDIV : UNARY_DIV, size, in_register(R11));
    x64_define(gen, gen->current, inst->op == IR_SDIV || inst->op == IR_UDIV ? RAX : RDX);
}

static void emit_shift(Generator *gen, const IrInst *inst, ShiftOp op)
{
    unsigned size = size_of(gen, inst->a);
    Register reg;
    if (gen->values[inst->b].kind == VALUE_CONST) {
        reg = x64_take_register(gen, inst->a);
        asm_shift(gen->as, op, size, reg, gen->insts[inst->b].a & 63);
    } else {
        x64_claim(gen, REGISTER_BIT(RCX));
        if (gen->insts[inst->b].type == IR_I128)
            x64_fetch_half(gen, RCX, inst->b, 0);
        else
            x64_fetch_into(gen, RCX, inst->b);
        reg = x64_take_register(gen, inst->a);
        asm_shift_by_cl(gen->as, op, size, reg);
    }
    x64_define(gen, gen->current, reg);
}

static void emit_checked(Generator *gen, const IrInst *inst)
{
    IrOp op = inst->op;
    unsigned size = size_of(gen, inst->a);
    Register reg = RAX;
    if (op == IR_SMUL_OVERFLOW || op == IR_UMUL_OVERFLOW) {
        x64_claim(gen, REGISTER_BIT(RAX) | REGISTER_BIT(RDX));
        x64_fetch_into(gen, RAX, inst->a);
        asm_unary(gen->as, op == IR_SMUL_OVERFLOW ? UNARY_IMUL : UNARY_MUL, size,
                  x64_use_operand(gen, inst->b));
    } else {
        reg = x64_take_register(gen, inst->a);
        asm_alu(gen->as, op <= IR_UADD_OVERFLOW ? ALU_ADD : ALU_SUB, size, reg,
                x64_use_operand(gen, inst->b));
    }
    Register flag = x64_new_register(gen, false);
    asm_set(gen->as, op == IR_UADD_OVERFLOW || op == IR_USUB_OVERFLOW ? CC_BELOW : CC_OVERFLOW,
            flag);
    x64_define(gen, gen->current, reg);
    x64_define(gen, gen->current + 1, flag);
}

// Sums neighbouring fields of 1, 2 and 4 bits, then the bytes. Not every x86-64 has `popcnt`.
void x64_count_ones(Assembler *as, Register reg, Register spare)
{
    static const uint64_t masks[] = {0x5555555555555555, 0x3333333333333333, 0x0F0F0F0F0F0F0F0F};
    for (unsigned i = 0; i < COUNT_OF(masks); i++) {
        asm_load_immediate(as, R11, masks[i]);
        asm_move(as, spare, reg);
        asm_shift(as, SHIFT_SHR, 8, spare, 1U << i);
        asm_alu(as, ALU_AND, 8, reg, in_register(R11));
        asm_alu(as, ALU_AND, 8, spare, in_register(R11));
        asm_alu(as, ALU_ADD, 8, reg, in_register(spare));
    }
    asm_load_immediate(as, R11, 0x0101010101010101);
    asm_op(as, OP_IMUL, 8, reg, in_register(R11));
    asm_shift(as, SHIFT_SHR, 8, reg, 56);
}

static void emit_bit_count(Generator *gen, const IrInst *inst)
{
    Assembler *as = gen->as;
    unsigned width = 8 * size_of(gen, inst->a);
    Register reg = take_extended(gen, inst->a, false, 8);
    if (inst->op == IR_POPCOUNT) {
        x64_count_ones(as, reg, x64_new_register(gen, false));
    } else {
        // The index of the highest bit, with all its bits flipped, counts the zeros above it.
        bool is_leading = inst->op == IR_CLZ;
        asm_load_immediate(as, R11, is_leading ? 2 * width - 1 : width);
        asm_op(as, is_leading ? OP_BSR : OP_BSF, 8, reg, in_register(reg));
        asm_op(as, OP_CMOV + CC_EQUAL, 4, reg, in_register(R11));
        if (is_leading)
            asm_alu_immediate(as, ALU_XOR, 4, in_register(reg), (int32_t)width - 1);
    }
    x64_define(gen, gen->current, reg);
}

static void emit_in_place(Generator *gen, const IrInst *inst)
{
    unsigned size = size_of(gen, inst->a);
    Register reg = x64_take_register(gen, inst->a);
    if (inst->op == IR_NEG || inst->op == IR_NOT)
        asm_unary(gen->as, inst->op == IR_NEG ? UNARY_NEG : UNARY_NOT, operation_size(gen, inst->a),
                  in_register(reg));
    else if (inst->op == IR_BSWAP && size == 2)
        asm_shift(gen->as, SHIFT_ROL, size, reg, 8);
    else if (inst->op == IR_BSWAP && size > 2)
        asm_bswap(gen->as, size, reg);
    x64_define(gen, gen->current, reg);
}

void x64_define_condition(Generator *gen, ConditionCode condition)
{
    const IrInst *inst = &gen->insts[gen->current];
    const IrInst *user = possible_user(gen);
    if (user &&
        (user->op == IR_BRANCH || (user->op == IR_SELECT && fits_general_register(user->type))) &&
        user->a == gen->current) {
        gen->flags_value = gen->current;
        gen->flags_condition = condition;
        return;
    }
    Register reg = x64_result_register(gen, inst->a, false);
    asm_set(gen->as, condition, reg);
    x64_define(gen, gen->current, reg);
}

void x64_test(Generator *gen, IrValue value)
{
    unsigned size = size_of(gen, value);
    if (size == 16) {
        Operand wide = x64_use_operand(gen, value);
        asm_load(gen->as, 8, R11, wide);
        asm_alu(gen->as, ALU_OR, 8, R11, displaced(wide, 8));
        return;
    }
    Operand operand = x64_use_operand(gen, value);
    if (operand.kind == OPERAND_REGISTER)
        asm_sized(gen->as, OP_TEST, size, operand.base, operand);
    else
        asm_alu_immediate(gen->as, ALU_CMP, size, operand, 0);
}

static void emit_compare(Generator *gen, const IrInst *inst)
{
    static const uint8_t codes[] = {
        [IR_EQ] = CC_EQUAL,          [IR_NE] = CC_NOT_EQUAL,    [IR_SLT] = CC_LESS,
        [IR_SGE] = CC_GREATER_EQUAL, [IR_SLE] = CC_LESS_EQUAL,  [IR_SGT] = CC_GREATER,
        [IR_ULT] = CC_BELOW,         [IR_UGE] = CC_ABOVE_EQUAL, [IR_ULE] = CC_BELOW_EQUAL,
        [IR_UGT] = CC_ABOVE,
    };
    unsigned size = size_of(gen, inst->a);
    int32_t immediate;
    if (x64_immediate(gen, inst->b, &immediate)) {
        asm_alu_immediate(gen->as, ALU_CMP, size, x64_use_operand(gen, inst->a), immediate);
    } else {
        Register left = x64_use_register(gen, inst->a);
        asm_alu(gen->as, ALU_CMP, size, left, x64_use_operand(gen, inst->b));
    }
    x64_define_condition(gen, codes[inst->detail]);
}

void x64_emit_integer(Generator *gen, const IrInst *inst)
{
    switch (inst->op) {
    case IR_ADD: emit_alu(gen, ALU_ADD, inst->a, inst->b); break;
    case IR_SUB: emit_alu(gen, ALU_SUB, inst->a, inst->b); break;
    case IR_AND: emit_alu(gen, ALU_AND, inst->a, inst->b); break;
    case IR_OR: emit_alu(gen, ALU_OR, inst->a, inst->b); break;
    case IR_XOR: emit_alu(gen, ALU_XOR, inst->a, inst->b); break;
    case IR_MUL: emit_multiply(gen, inst->a, inst->b); break;
    case IR_SDIV:
    case IR_UDIV:
    case IR_SREM:
    case IR_UREM: emit_divide(gen, inst); break;
    case IR_SHL: emit_shift(gen, inst, SHIFT_SHL); break;
    case IR_LSHR: emit_shift(gen, inst, SHIFT_SHR); break;
    case IR_ASHR: emit_shift(gen, inst, SHIFT_SAR); break;
    case IR_ROTL: emit_shift(gen, inst, SHIFT_ROL); break;
    case IR_ROTR: emit_shift(gen, inst, SHIFT_ROR); break;
    case IR_CLZ:
    case IR_CTZ:
    case IR_POPCOUNT: emit_bit_count(gen, inst); break;
    case IR_NEG:
    case IR_NOT:
    case IR_BSWAP:
    case IR_TRUNC:
    case IR_BITCAST: emit_in_place(gen, inst); break;
    case IR_ZEXT:
    case IR_SEXT:
        x64_define(
            gen, gen->current,
            take_extended(gen, inst->a, inst->op == IR_SEXT, operation_size(gen, gen->current)));
        break;
    case IR_COMPARE: emit_compare(gen, inst); break;
    default: emit_checked(gen, inst); break;
    }
}
