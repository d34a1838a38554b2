// Floating point: SSE for IR_F32 and IR_F64, the x87 for IR_F80, and libgcc for IR_F128.
#include "backend/x64/generator.h"

enum {
    OP_INTEGER_TO_FLOAT = 0x0F2A,
    OP_FLOAT_TO_INTEGER = 0x0F2C,
    OP_UCOMISS = 0x0F2E,
    OP_UCOMISD = 0x660F2E,
    OP_ANDNPS = 0x0F55,
    OP_ADD_FLOAT = 0x0F58,
    OP_MULTIPLY_FLOAT = 0x0F59,
    OP_CHANGE_PRECISION = 0x0F5A,
    OP_SUBTRACT_FLOAT = 0x0F5C,
    OP_DIVIDE_FLOAT = 0x0F5E,

    // The bits of two powers of two, as IR_F32.
    FLOAT_TWO_TO_63 = 0x5F000000,
    FLOAT_TWO_TO_64 = 0x5F800000,
};

// x87 instructions that work on memory: the opcode, then the selector.
typedef enum {
    X87_ADD_F32 = 0xD80,
    X87_LOAD_F32 = 0xD90,
    X87_POP_F32 = 0xD93,
    X87_LOAD_CONTROL = 0xD95,
    X87_STORE_CONTROL = 0xD97,
    X87_LOAD_F80 = 0xDB5,
    X87_POP_F80 = 0xDB7,
    X87_LOAD_F64 = 0xDD0,
    X87_POP_F64 = 0xDD3,
    X87_LOAD_I64 = 0xDF5,
    X87_POP_I64 = 0xDF7,
} X87Op;

static void x87(Generator *gen, X87Op op, Operand memory)
{
    asm_op(gen->as, op >> 4, 4, op & 7, memory);
}

void x64_push_x87(Generator *gen, IrValue value)
{
    x87(gen, X87_LOAD_F80, x64_use_operand(gen, value));
}

void x64_pop_x87(Generator *gen, IrValue value)
{
    x87(gen, X87_POP_F80, x64_define_in_memory(gen, value));
}

static uint32_t scalar_prefix(IrType type)
{
    return type == IR_F32 ? PREFIX_SINGLE : PREFIX_DOUBLE;
}

// How libgcc's names spell a type.
static const char *library_mode(IrType type)
{
    static const char *const modes[] = {
        [IR_I8] = "si",  [IR_I16] = "si", [IR_I32] = "si", [IR_I64] = "di",  [IR_I128] = "ti",
        [IR_F32] = "sf", [IR_F64] = "df", [IR_F80] = "xf", [IR_F128] = "tf",
    };
    return modes[type];
}

static void emit_arithmetic(Generator *gen, const IrInst *inst)
{
    static const uint32_t sse_ops[] = {OP_ADD_FLOAT, OP_SUBTRACT_FLOAT, OP_MULTIPLY_FLOAT,
                                       OP_DIVIDE_FLOAT};
    static const uint8_t x87_ops[][2] = {{0xDE, 0xC1}, {0xDE, 0xE9}, {0xDE, 0xC9}, {0xDE, 0xF9}};
    static const char *const functions[] = {"__addtf3", "__subtf3", "__multf3", "__divtf3"};
    unsigned which = inst->op - IR_FADD;
    if (inst->type == IR_F128) {
        x64_call_library(gen, functions[which], 2, IR_PASS_PLAIN);
        x64_define_returned(gen);
    } else if (inst->type == IR_F80) {
        x64_push_x87(gen, inst->a);
        x64_push_x87(gen, inst->b);
        bytes_add(&gen->as->code, x87_ops[which], 2);
        x64_pop_x87(gen, gen->current);
    } else {
        Register reg = x64_take_register(gen, inst->a);
        asm_op(gen->as, scalar_prefix(inst->type) | sse_ops[which], 4, reg,
               x64_use_operand(gen, inst->b));
        x64_define(gen, gen->current, reg);
    }
}

static void emit_sign_change(Generator *gen, const IrInst *inst)
{
    Assembler *as = gen->as;
    if (inst->type == IR_F80) {
        x64_push_x87(gen, inst->a);
        if (inst->op == IR_FNEG)
            asm_raw(as, "\xD9\xE0"); // fchs
        else
            asm_raw(as, "\xD9\xE1"); // fabs
        x64_pop_x87(gen, gen->current);
        return;
    }
    Register reg = x64_take_register(gen, inst->a);
    asm_load_immediate(as, R11, (uint64_t)1 << (inst->type == IR_F32 ? 31 : 63));
    asm_op(as, OP_MOVD_TO_XMM, 8, XMM15, in_register(R11));
    if (inst->type == IR_F128)
        asm_raw(as, "\x66\x41\x0F\x73\xFF\x08"); // pslldq $8, %xmm15
    asm_op(as, inst->op == IR_FNEG ? OP_XORPS : OP_ANDNPS, 4, XMM15, in_register(reg));
    asm_move(as, reg, XMM15);
    x64_define(gen, gen->current, reg);
}

static void compare_in_library(Generator *gen, IrCondition condition)
{
    static const struct {
        const char *name;
        ConditionCode against_zero;
    } functions[] = {
        {"__eqtf2", CC_EQUAL},         {"__netf2", CC_NOT_EQUAL},  {"__lttf2", CC_LESS},
        {"__getf2", CC_GREATER_EQUAL}, {"__letf2", CC_LESS_EQUAL}, {"__gttf2", CC_GREATER},
        {"__unordtf2", CC_NOT_EQUAL},
    };
    x64_call_library(gen, functions[condition - IR_FEQ].name, 2, IR_PASS_PLAIN);
    asm_op(gen->as, OP_TEST, 4, RAX, in_register(RAX));
    x64_define_condition(gen, functions[condition - IR_FEQ].against_zero);
}

// A NaN sets the zero, parity and carry flags, so order is always tested as "above".
static void emit_compare(Generator *gen, const IrInst *inst)
{
    Assembler *as = gen->as;
    IrType type = gen->insts[inst->a].type;
    IrCondition condition = inst->detail;
    if (type == IR_F128) {
        compare_in_library(gen, condition);
        return;
    }
    bool swaps = condition == IR_FLT || condition == IR_FLE;
    IrValue left = swaps ? inst->b : inst->a;
    IrValue right = swaps ? inst->a : inst->b;
    if (type == IR_F80) {
        x64_push_x87(gen, right);
        x64_push_x87(gen, left);
        asm_raw(as, "\xDF\xE9\xDD\xD8"); // fucomip; fstp %st
    } else {
        Register reg = x64_use_register(gen, left);
        asm_op(as, type == IR_F32 ? OP_UCOMISS : OP_UCOMISD, 4, reg, x64_use_operand(gen, right));
    }
    if (condition == IR_FEQ || condition == IR_FNE) {
        Register reg = x64_new_register(gen, false);
        asm_set(as, CC_EQUAL, reg);
        asm_set(as, CC_NO_PARITY, R11);
        asm_sized(as, OP_TEST, 1, reg, in_register(R11));
        x64_define_condition(gen, condition == IR_FEQ ? CC_NOT_EQUAL : CC_EQUAL);
    } else if (condition == IR_FUNORDERED) {
        x64_define_condition(gen, CC_PARITY);
    } else {
        bool is_strict = condition == IR_FLT || condition == IR_FGT;
        x64_define_condition(gen, is_strict ? CC_ABOVE : CC_ABOVE_EQUAL);
    }
}

static void convert_in_library(Generator *gen, const IrInst *inst, IrType from)
{
    const char *verb = inst->type > from ? "extend" : "trunc";
    if (inst->op != IR_FCONVERT) {
        static const char *const verbs[] = {"fix", "fixuns", "float", "floatun"};
        verb = verbs[inst->op - IR_FTOS];
    }
    const char *name = arena_format(&gen->f->arena, "__%s%s%s%s", verb, library_mode(from),
                                    library_mode(inst->type), inst->op == IR_FCONVERT ? "2" : "");
    x64_call_library(gen, name, 1, inst->op == IR_STOF ? IR_PASS_SIGNEXT : IR_PASS_ZEROEXT);
    x64_define_returned(gen);
}

static void change_precision(Generator *gen, const IrInst *inst, IrType from)
{
    if (inst->type == IR_F80) {
        x64_store_value(gen, x64_scratch(gen), inst->a);
        x87(gen, from == IR_F32 ? X87_LOAD_F32 : X87_LOAD_F64, x64_scratch(gen));
        x64_pop_x87(gen, gen->current);
        return;
    }
    Register reg;
    if (from == IR_F80) {
        x64_push_x87(gen, inst->a);
        x87(gen, inst->type == IR_F32 ? X87_POP_F32 : X87_POP_F64, x64_scratch(gen));
        reg = x64_new_register(gen, true);
        asm_load(gen->as, ir_type_size(inst->type), reg, x64_scratch(gen));
    } else {
        reg = x64_take_register(gen, inst->a);
        asm_op(gen->as, scalar_prefix(from) | OP_CHANGE_PRECISION, 4, reg, in_register(reg));
    }
    x64_define(gen, gen->current, reg);
}

static void integer_to_x87(Generator *gen, const IrInst *inst, bool may_look_negative)
{
    Assembler *as = gen->as;
    Operand scratch = x64_scratch(gen);
    x64_fetch_extended(gen, R11, inst->a, inst->op == IR_STOF, 8);
    asm_store(as, 8, scratch, R11);
    x87(gen, X87_LOAD_I64, scratch);
    if (may_look_negative) {
        Label done = asm_new_label(as);
        asm_op(as, OP_TEST, 8, R11, in_register(R11));
        asm_jump(as, CC_NO_SIGN, done);
        asm_store_immediate(as, 4, scratch, FLOAT_TWO_TO_64);
        x87(gen, X87_ADD_F32, scratch);
        asm_bind(as, done);
    }
    x64_pop_x87(gen, gen->current);
}

// A number with its top bit set is halved, keeping the lost bit for rounding, and then doubled.
static void integer_to_float(Generator *gen, const IrInst *inst, IrType from)
{
    Assembler *as = gen->as;
    bool may_look_negative = inst->op == IR_UTOF && from == IR_I64;
    if (inst->type == IR_F80) {
        integer_to_x87(gen, inst, may_look_negative);
        return;
    }
    uint32_t prefix = scalar_prefix(inst->type);
    Register reg = x64_new_register(gen, true);
    Register spare = may_look_negative ? x64_new_register(gen, false) : NO_REGISTER;
    x64_fetch_extended(gen, R11, inst->a, inst->op == IR_STOF, 8);
    asm_op(as, OP_XORPS, 4, reg, in_register(reg));
    asm_op(as, prefix | OP_INTEGER_TO_FLOAT, 8, reg, in_register(R11));
    if (may_look_negative) {
        Label done = asm_new_label(as);
        asm_op(as, OP_TEST, 8, R11, in_register(R11));
        asm_jump(as, CC_NO_SIGN, done);
        asm_move(as, spare, R11);
        asm_shift(as, SHIFT_SHR, 8, spare, 1);
        asm_alu_immediate(as, ALU_AND, 4, in_register(R11), 1);
        asm_alu(as, ALU_OR, 8, R11, in_register(spare));
        asm_op(as, prefix | OP_INTEGER_TO_FLOAT, 8, reg, in_register(R11));
        asm_op(as, prefix | OP_ADD_FLOAT, 4, reg, in_register(reg));
        asm_bind(as, done);
    }
    x64_define(gen, gen->current, reg);
}

// Pops the x87's top into `reg`, rounding towards zero.
static void truncate_x87(Generator *gen, Register reg)
{
    enum {
        ROUND_TO_ZERO = 0xC00
    };
    Operand result = x64_scratch(gen);
    Operand saved = displaced(result, 8);
    Operand changed = displaced(result, 12);
    x87(gen, X87_STORE_CONTROL, saved);
    asm_load(gen->as, 2, reg, saved);
    asm_alu_immediate(gen->as, ALU_OR, 4, in_register(reg), ROUND_TO_ZERO);
    asm_store(gen->as, 2, changed, reg);
    x87(gen, X87_LOAD_CONTROL, changed);
    x87(gen, X87_POP_I64, result);
    x87(gen, X87_LOAD_CONTROL, saved);
    asm_load(gen->as, 8, reg, result);
}

// A number from 2^63 up converts to just the top bit; the rest is that of the number less 2^63.
static void float_to_integer(Generator *gen, const IrInst *inst, IrType from)
{
    Assembler *as = gen->as;
    bool may_be_huge = inst->op == IR_FTOU && inst->type == IR_I64;
    Register reg = x64_new_register(gen, false);
    Register source = from == IR_F80 ? NO_REGISTER : x64_take_register(gen, inst->a);
    uint32_t prefix = scalar_prefix(from);
    if (from == IR_F80) {
        x64_push_x87(gen, inst->a);
        truncate_x87(gen, reg);
    } else {
        unsigned size = inst->op == IR_FTOU ? 8 : operation_size(gen, gen->current);
        asm_op(as, prefix | OP_FLOAT_TO_INTEGER, size, reg, in_register(source));
    }
    if (may_be_huge) {
        Label done = asm_new_label(as);
        asm_op(as, OP_TEST, 8, reg, in_register(reg));
        asm_jump(as, CC_NO_SIGN, done);
        uint32_t minus_two_to_63 = FLOAT_TWO_TO_63 | 1U << 31;
        if (from == IR_F80) {
            x64_push_x87(gen, inst->a);
            asm_store_immediate(as, 4, x64_scratch(gen), minus_two_to_63);
            x87(gen, X87_ADD_F32, x64_scratch(gen));
            truncate_x87(gen, R11);
        } else {
            asm_load_immediate(as, R11, minus_two_to_63);
            asm_op(as, OP_MOVD_TO_XMM, 4, XMM15, in_register(R11));
            if (from == IR_F64)
                asm_op(as, PREFIX_SINGLE | OP_CHANGE_PRECISION, 4, XMM15, in_register(XMM15));
            asm_op(as, prefix | OP_ADD_FLOAT, 4, source, in_register(XMM15));
            asm_op(as, prefix | OP_FLOAT_TO_INTEGER, 8, R11, in_register(source));
        }
        asm_alu(as, ALU_OR, 8, reg, in_register(R11));
        asm_bind(as, done);
    }
    x64_define(gen, gen->current, reg);
}

static void emit_bitcast(Generator *gen, const IrInst *inst, IrType from)
{
    unsigned size = ir_type_size(from);
    bool to_xmm = lives_in_xmm(inst->type);
    if (inst->type == IR_I128) {
        x64_store_value(gen, x64_define_in_memory(gen, gen->current), inst->a);
        return;
    }
    if (to_xmm == lives_in_xmm(from)) {
        x64_define(gen, gen->current, x64_take_register(gen, inst->a));
        return;
    }
    Operand source = x64_use_operand(gen, inst->a);
    Register reg = x64_new_register(gen, to_xmm);
    if (source.kind != OPERAND_REGISTER)
        asm_load(gen->as, size, reg, source);
    else if (to_xmm)
        asm_op(gen->as, OP_MOVD_TO_XMM, size, reg, source);
    else
        asm_op(gen->as, OP_MOVD_FROM_XMM, size, source.base, in_register(reg));
    x64_define(gen, gen->current, reg);
}

static void emit_conversion(Generator *gen, const IrInst *inst)
{
    IrType from = gen->insts[inst->a].type;
    if (inst->op == IR_BITCAST)
        emit_bitcast(gen, inst, from);
    else if (from == IR_F128 || from == IR_I128 || inst->type == IR_F128 || inst->type == IR_I128)
        convert_in_library(gen, inst, from);
    else if (inst->op == IR_FCONVERT)
        change_precision(gen, inst, from);
    else if (inst->op == IR_STOF || inst->op == IR_UTOF)
        integer_to_float(gen, inst, from);
    else
        float_to_integer(gen, inst, from);
}

void x64_emit_float(Generator *gen, const IrInst *inst)
{
    if (inst->op == IR_COMPARE)
        emit_compare(gen, inst);
    else if (inst->op <= IR_FDIV)
        emit_arithmetic(gen, inst);
    else if (inst->op <= IR_FABS)
        emit_sign_change(gen, inst);
    else
        emit_conversion(gen, inst);
}
