// Branches, switches and landing pads.
#include "backend/x64/generator.h"

// A switch uses a table for at least this many cases, with at most this many entries for each.
enum {
    TABLE_MINIMUM_CASES = 5,
    TABLE_ENTRIES_PER_CASE = 6,
    LINEAR_SEARCH_CASES = 3
};

static void jump_to(Generator *gen, Label target)
{
    if (target != gen->next_block)
        asm_jump(gen->as, CC_ALWAYS, target);
}

// What holds in the flags if the value is not 0.
static ConditionCode condition_of(Generator *gen, IrValue value)
{
    if (gen->flags_value == value)
        return gen->flags_condition;
    x64_test(gen, value);
    return CC_NOT_EQUAL;
}

static void emit_branch(Generator *gen, const IrInst *inst)
{
    ConditionCode condition = condition_of(gen, inst->a);
    if (inst->b == gen->next_block) {
        asm_jump(gen->as, condition ^ 1, inst->c);
    } else {
        asm_jump(gen->as, condition, inst->b);
        jump_to(gen, inst->c);
    }
}

static void emit_select(Generator *gen, const IrInst *inst)
{
    Assembler *as = gen->as;
    if (fits_general_register(inst->type)) {
        as->keeps_flags = true;
        Register if_true = x64_use_register(gen, inst->b);
        Register reg = x64_take_register(gen, inst->c);
        as->keeps_flags = false;
        asm_op(as, OP_CMOV + condition_of(gen, inst->a), 8, reg, in_register(if_true));
        x64_define(gen, gen->current, reg);
        return;
    }
    Label done = asm_new_label(as);
    Operand home = x64_define_in_memory(gen, gen->current);
    x64_store_value(gen, home, inst->c);
    x64_test(gen, inst->a);
    asm_jump(as, CC_EQUAL, done);
    x64_store_value(gen, home, inst->b);
    asm_bind(as, done);
}

// The switch's operand, zero-extended.
typedef struct {
    Generator *gen;
    Register reg;
    unsigned size;
    Label otherwise;
} Dispatch;

static void with_constant(const Dispatch *dispatch, AluOp op, Register reg, uint64_t constant)
{
    Assembler *as = dispatch->gen->as;
    if (dispatch->size == 4 || fits_int32((int64_t)constant)) {
        asm_alu_immediate(as, op, dispatch->size, in_register(reg), (int32_t)constant);
    } else {
        asm_load_immediate(as, R11, constant);
        asm_alu(as, op, 8, reg, in_register(R11));
    }
}

static void dispatch_by_table(const Dispatch *dispatch, const IrCase *cases, uint32_t count)
{
    Generator *gen = dispatch->gen;
    Assembler *as = gen->as;
    Register reg = dispatch->reg;
    JumpTable table = {asm_new_label(as), cases, count, dispatch->otherwise};
    vec_push(&gen->f->arena, &gen->jump_tables, table);
    if (cases[0].low)
        with_constant(dispatch, ALU_SUB, reg, cases[0].low);
    with_constant(dispatch, ALU_CMP, reg, cases[count - 1].high - cases[0].low);
    asm_jump(as, CC_ABOVE, dispatch->otherwise);
    asm_load_label(as, R11, table.start);
    Operand entry = {.kind = OPERAND_INDEXED, .base = R11, .index = reg, .scale = 2};
    asm_op(as, OP_MOVSXD, 8, reg, entry);
    asm_alu(as, ALU_ADD, 8, reg, in_register(R11));
    if (gen->backend->options.hardening.guard_branches)
        bytes_add_byte(&as->code, PREFIX_NO_TRACK);
    asm_op(as, OP_INDIRECT, 4, INDIRECT_JUMP, in_register(reg));
}

void x64_emit_jump_tables(Generator *gen)
{
    vec_each (table, gen->jump_tables) {
        asm_bind(gen->as, table->start);
        uint64_t first = table->cases[0].low;
        uint64_t entry = 0;
        for (const IrCase *next = table->cases; next < table->cases + table->count; next++) {
            for (; entry <= next->high - first; entry++)
                asm_distance(gen->as, table->start,
                             entry < next->low - first ? table->otherwise : next->target);
        }
    }
}

static void dispatch_in_order(const Dispatch *dispatch, const IrCase *cases, uint32_t count)
{
    Assembler *as = dispatch->gen->as;
    for (const IrCase *next = cases; next < cases + count; next++) {
        with_constant(dispatch, ALU_CMP, dispatch->reg, next->low);
        if (next->low == next->high) {
            asm_jump(as, CC_EQUAL, next->target);
        } else {
            asm_jump(as, CC_BELOW, dispatch->otherwise);
            with_constant(dispatch, ALU_CMP, dispatch->reg, next->high);
            asm_jump(as, CC_BELOW_EQUAL, next->target);
        }
    }
}

// A binary search, down to parts that are dense or short. `is_last` if no code follows.
static void dispatch_cases(const Dispatch *dispatch, const IrCase *cases, uint32_t count,
                           bool is_last)
{
    Assembler *as = dispatch->gen->as;
    if (count <= LINEAR_SEARCH_CASES) {
        dispatch_in_order(dispatch, cases, count);
        if (!is_last || dispatch->otherwise != dispatch->gen->next_block)
            asm_jump(as, CC_ALWAYS, dispatch->otherwise);
    } else if (count >= TABLE_MINIMUM_CASES &&
               cases[count - 1].high - cases[0].low < (uint64_t)count * TABLE_ENTRIES_PER_CASE) {
        dispatch_by_table(dispatch, cases, count);
    } else {
        uint32_t half = count / 2;
        Label upper = asm_new_label(as);
        with_constant(dispatch, ALU_CMP, dispatch->reg, cases[half].low);
        asm_jump(as, CC_ABOVE_EQUAL, upper);
        dispatch_cases(dispatch, cases, half, false);
        asm_bind(as, upper);
        dispatch_cases(dispatch, cases + half, count - half, is_last);
    }
}

static void emit_switch(Generator *gen, const IrInst *inst)
{
    const IrSwitch *table = &gen->f->switches.items[inst->b];
    Dispatch dispatch = {gen, x64_result_register(gen, inst->a, false),
                         operation_size(gen, inst->a), table->otherwise};
    x64_fetch_extended(gen, dispatch.reg, inst->a, false, 8);
    dispatch_cases(&dispatch, table->cases, table->count, true);
}

void x64_emit_control(Generator *gen, const IrInst *inst)
{
    Assembler *as = gen->as;
    switch (inst->op) {
    case IR_JUMP: jump_to(gen, inst->a); break;
    case IR_BRANCH: emit_branch(gen, inst); break;
    case IR_SELECT: emit_select(gen, inst); break;
    case IR_SWITCH: emit_switch(gen, inst); break;
    case IR_INDIRECT_JUMP:
        asm_op(as, OP_INDIRECT, 4, INDIRECT_JUMP, x64_use_operand(gen, inst->a));
        break;
    case IR_LANDING_PAD:
        x64_define(gen, gen->current, RAX);
        x64_define(gen, gen->current + 1, RDX);
        break;
    case IR_TYPE_ID: {
        Register reg = x64_new_register(gen, false);
        asm_load_immediate(as, reg, code_type_id(&gen->code, gen->f->symbols.items[inst->a]));
        x64_define(gen, gen->current, reg);
        break;
    }
    case IR_RESUME:
        x64_call_library(gen, "_Unwind_Resume", 1, IR_PASS_PLAIN);
        asm_raw(as, "\x0F\x0B"); // ud2
        break;
    case IR_DEBUG_TRAP: asm_raw(as, "\xCC"); break; // int3
    case IR_PAUSE: asm_raw(as, "\xF3\x90"); break;
    // Also for IR_UNREACHABLE, which so keeps a last call's return address inside the function.
    default: asm_raw(as, "\x0F\x0B"); break; // ud2
    }
}
