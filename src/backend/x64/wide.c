// 128-bit integers. They are worked on in RDX:RAX, with RCX and RSI to spare.
#include "backend/x64/generator.h"

static void fetch_pair(Generator *gen, IrValue value)
{
    x64_fetch_half(gen, RAX, value, 0);
    x64_fetch_half(gen, RDX, value, 1);
}

// `high_op` takes the carry of `low_op`, if there is one.
static void combine(Generator *gen, AluOp low_op, AluOp high_op, IrValue left, IrValue right)
{
    fetch_pair(gen, left);
    x64_fetch_half(gen, RCX, right, 0);
    x64_fetch_half(gen, RSI, right, 1);
    asm_alu(gen->as, low_op, 8, RAX, in_register(RCX));
    asm_alu(gen->as, high_op, 8, RDX, in_register(RSI));
}

static void negate(Assembler *as, Register low, Register high)
{
    asm_unary(as, UNARY_NEG, 8, in_register(low));
    asm_alu_immediate(as, ALU_ADC, 8, in_register(high), 0);
    asm_unary(as, UNARY_NEG, 8, in_register(high));
}

static void multiply(Generator *gen, IrValue left, IrValue right)
{
    Assembler *as = gen->as;
    fetch_pair(gen, left);
    x64_fetch_half(gen, RCX, right, 0);
    x64_fetch_half(gen, RSI, right, 1);
    asm_op(as, OP_IMUL, 8, RSI, in_register(RAX));
    asm_op(as, OP_IMUL, 8, RDX, in_register(RCX));
    asm_alu(as, ALU_ADD, 8, RSI, in_register(RDX));
    asm_unary(as, UNARY_MUL, 8, in_register(RCX));
    asm_alu(as, ALU_ADD, 8, RDX, in_register(RSI));
}

static void store_operand(Generator *gen, Operand memory, IrValue value, bool as_magnitude)
{
    Assembler *as = gen->as;
    fetch_pair(gen, value);
    if (as_magnitude) {
        Label done = asm_new_label(as);
        asm_op(as, OP_TEST, 8, RDX, in_register(RDX));
        asm_jump(as, CC_NO_SIGN, done);
        negate(as, RAX, RDX);
        asm_bind(as, done);
    }
    asm_store(as, 8, memory, RAX);
    asm_store(as, 8, displaced(memory, 8), RDX);
}

static void note_overflow_if(Assembler *as, ConditionCode condition)
{
    asm_set(as, condition, R11);
    asm_alu(as, ALU_OR, 1, RCX, in_register(R11));
}

// Leaves the wrapped product in RDX:RAX, and in CL whether it overflowed.
static void multiply_unsigned_checked(Assembler *as, Operand left, Operand right)
{
    asm_alu_immediate(as, ALU_CMP, 8, displaced(left, 8), 0);
    asm_set(as, CC_NOT_EQUAL, RCX);
    asm_alu_immediate(as, ALU_CMP, 8, displaced(right, 8), 0);
    asm_set(as, CC_NOT_EQUAL, R11);
    asm_alu(as, ALU_AND, 1, RCX, in_register(R11));

    asm_load(as, 8, RAX, displaced(left, 8));
    asm_unary(as, UNARY_MUL, 8, right);
    note_overflow_if(as, CC_OVERFLOW);
    asm_move(as, RSI, RAX);
    asm_load(as, 8, RAX, displaced(right, 8));
    asm_unary(as, UNARY_MUL, 8, left);
    note_overflow_if(as, CC_OVERFLOW);
    asm_alu(as, ALU_ADD, 8, RSI, in_register(RAX));
    asm_load(as, 8, RAX, left);
    asm_unary(as, UNARY_MUL, 8, right);
    asm_alu(as, ALU_ADD, 8, RDX, in_register(RSI));
    note_overflow_if(as, CC_BELOW);
}

// A signed product is that of the magnitudes. It fits if that does, and it then comes out as zero
// or with the sign that it should have.
static void multiply_checked(Generator *gen, const IrInst *inst)
{
    Assembler *as = gen->as;
    bool is_signed = inst->op == IR_SMUL_OVERFLOW;
    Operand left = x64_scratch(gen);
    Operand right = displaced(left, 16);
    store_operand(gen, left, inst->a, is_signed);
    store_operand(gen, right, inst->b, is_signed);
    multiply_unsigned_checked(as, left, right);
    if (!is_signed)
        return;
    Label has_sign = asm_new_label(as);
    Label done = asm_new_label(as);
    x64_fetch_half(gen, RSI, inst->a, 1);
    x64_fetch_half(gen, R11, inst->b, 1);
    asm_alu(as, ALU_XOR, 8, RSI, in_register(R11));
    asm_jump(as, CC_NO_SIGN, has_sign);
    negate(as, RAX, RDX);
    asm_bind(as, has_sign);
    asm_move(as, R11, RAX);
    asm_alu(as, ALU_OR, 8, R11, in_register(RDX));
    asm_jump(as, CC_EQUAL, done);
    asm_alu(as, ALU_XOR, 8, RSI, in_register(RDX));
    note_overflow_if(as, CC_SIGN);
    asm_bind(as, done);
}

static void emit_checked(Generator *gen, const IrInst *inst)
{
    IrOp op = inst->op;
    if (op == IR_SMUL_OVERFLOW || op == IR_UMUL_OVERFLOW) {
        multiply_checked(gen, inst);
    } else {
        bool adds = op <= IR_UADD_OVERFLOW;
        bool is_signed = op == IR_SADD_OVERFLOW || op == IR_SSUB_OVERFLOW;
        combine(gen, adds ? ALU_ADD : ALU_SUB, adds ? ALU_ADC : ALU_SBB, inst->a, inst->b);
        asm_set(gen->as, is_signed ? CC_OVERFLOW : CC_BELOW, RCX);
    }
    x64_define(gen, gen->current + 1, RCX);
}

static void shift(Generator *gen, const IrInst *inst)
{
    Assembler *as = gen->as;
    if (gen->insts[inst->b].type == IR_I128)
        x64_fetch_half(gen, RCX, inst->b, 0);
    else
        x64_fetch_into(gen, RCX, inst->b);
    fetch_pair(gen, inst->a);
    bool is_left = inst->op == IR_SHL;
    Register source = is_left ? RAX : RDX; // the half that bits leave
    Register target = is_left ? RDX : RAX;
    if (inst->op == IR_ASHR) {
        asm_move(as, RSI, RDX);
        asm_shift(as, SHIFT_SAR, 8, RSI, 63);
    } else {
        asm_load_immediate(as, RSI, 0);
    }
    asm_op(as, is_left ? OP_SHLD : OP_SHRD, 8, source, in_register(target));
    asm_shift_by_cl(as,
                    is_left               ? SHIFT_SHL
                    : inst->op == IR_ASHR ? SHIFT_SAR
                                          : SHIFT_SHR,
                    8, source);
    asm_raw(as, "\xF6\xC1\x40"); // test $64, %cl
    asm_op(as, OP_CMOV + CC_NOT_EQUAL, 8, target, in_register(source));
    asm_op(as, OP_CMOV + CC_NOT_EQUAL, 8, source, in_register(RSI));
}

static void count_bits(Generator *gen, const IrInst *inst)
{
    Assembler *as = gen->as;
    fetch_pair(gen, inst->a);
    if (inst->op == IR_POPCOUNT) {
        x64_count_ones(as, RAX, RCX);
        x64_count_ones(as, RDX, RCX);
        asm_alu(as, ALU_ADD, 4, RAX, in_register(RDX));
    } else {
        // Finds the bit's index, from the half that matters less and then from the other.
        bool is_leading = inst->op == IR_CLZ;
        asm_load_immediate(as, RCX, is_leading ? 255 : 128);
        for (unsigned step = 0; step < 2; step++) {
            bool is_high = is_leading == (step == 1);
            asm_op(as, is_leading ? OP_BSR : OP_BSF, 8, RSI, in_register(is_high ? RDX : RAX));
            asm_lea(as, RSI, in_memory(RSI, is_high ? 64 : 0));
            asm_op(as, OP_CMOV + CC_NOT_EQUAL, 4, RCX, in_register(RSI));
        }
        if (is_leading)
            asm_alu_immediate(as, ALU_XOR, 4, in_register(RCX), 127);
        asm_move(as, RAX, RCX);
    }
    asm_load_immediate(as, RDX, 0);
}

static void emit_compare(Generator *gen, const IrInst *inst)
{
    IrCondition condition = inst->detail;
    if (condition <= IR_NE) {
        combine(gen, ALU_XOR, ALU_XOR, inst->a, inst->b);
        asm_alu(gen->as, ALU_OR, 8, RAX, in_register(RDX));
        x64_define_condition(gen, condition == IR_EQ ? CC_EQUAL : CC_NOT_EQUAL);
        return;
    }
    // A subtraction in two steps tells only whether the first operand is less.
    bool swaps =
        condition == IR_SLE || condition == IR_SGT || condition == IR_ULE || condition == IR_UGT;
    bool is_strict =
        condition == IR_SLT || condition == IR_SGT || condition == IR_ULT || condition == IR_UGT;
    combine(gen, ALU_SUB, ALU_SBB, swaps ? inst->b : inst->a, swaps ? inst->a : inst->b);
    x64_define_condition(gen, (condition < IR_ULT ? CC_LESS : CC_BELOW) ^ !is_strict);
}

static void extend(Generator *gen, const IrInst *inst)
{
    x64_fetch_extended(gen, RAX, inst->a, inst->op == IR_SEXT, 8);
    if (inst->op == IR_SEXT)
        asm_raw(gen->as, "\x48\x99"); // cqo
    else
        asm_load_immediate(gen->as, RDX, 0);
}

static void compute(Generator *gen, const IrInst *inst)
{
    Assembler *as = gen->as;
    switch (inst->op) {
    case IR_ADD: combine(gen, ALU_ADD, ALU_ADC, inst->a, inst->b); break;
    case IR_SUB: combine(gen, ALU_SUB, ALU_SBB, inst->a, inst->b); break;
    case IR_AND: combine(gen, ALU_AND, ALU_AND, inst->a, inst->b); break;
    case IR_OR: combine(gen, ALU_OR, ALU_OR, inst->a, inst->b); break;
    case IR_XOR: combine(gen, ALU_XOR, ALU_XOR, inst->a, inst->b); break;
    case IR_MUL: multiply(gen, inst->a, inst->b); break;
    case IR_SHL:
    case IR_LSHR:
    case IR_ASHR: shift(gen, inst); break;
    case IR_CLZ:
    case IR_CTZ:
    case IR_POPCOUNT: count_bits(gen, inst); break;
    case IR_ZEXT:
    case IR_SEXT: extend(gen, inst); break;
    case IR_NEG:
        fetch_pair(gen, inst->a);
        negate(as, RAX, RDX);
        break;
    case IR_NOT:
        fetch_pair(gen, inst->a);
        asm_unary(as, UNARY_NOT, 8, in_register(RAX));
        asm_unary(as, UNARY_NOT, 8, in_register(RDX));
        break;
    case IR_BSWAP:
        x64_fetch_half(gen, RDX, inst->a, 0);
        x64_fetch_half(gen, RAX, inst->a, 1);
        asm_bswap(as, 8, RAX);
        asm_bswap(as, 8, RDX);
        break;
    default: emit_checked(gen, inst); break;
    }
}

void x64_emit_wide(Generator *gen, const IrInst *inst)
{
    static const char *const dividers[] = {"__divti3", "__udivti3", "__modti3", "__umodti3"};
    if (inst->op >= IR_SDIV && inst->op <= IR_UREM) {
        x64_call_library(gen, dividers[inst->op - IR_SDIV], 2, IR_PASS_PLAIN);
        x64_define_returned(gen);
        return;
    }
    if (inst->op == IR_TRUNC) {
        Register reg = x64_new_register(gen, false);
        x64_fetch_half(gen, reg, inst->a, 0);
        x64_define(gen, gen->current, reg);
        return;
    }
    x64_claim(gen, REGISTER_BIT(RAX) | REGISTER_BIT(RDX) | REGISTER_BIT(RCX) | REGISTER_BIT(RSI));
    if (inst->op == IR_COMPARE) {
        emit_compare(gen, inst);
        return;
    }
    compute(gen, inst);
    x64_define_pair(gen, gen->current, RAX, RDX);
}
