// The walk before code generation, which decides where each value will live.
#include "backend/x64/generator.h"

// Small slots go nearest to the frame pointer, where one byte of offset reaches them.
enum {
    SMALL_SLOT_SIZE = 32,
    FRAME_ALIGN = 16
};

enum {
    REMEMBERED_LOADS = 8
};

typedef struct {
    Generator *gen;
    IrBlock block;
    uint32_t epoch;
    IrValue loads[REMEMBERED_LOADS]; // from slots, in this block and epoch
    uint32_t load_count;
} Planner;

static void pin(Generator *gen, IrValue value)
{
    ValueState *state = &gen->values[value];
    if (state->is_pinned)
        return;
    unsigned size = size_of(gen, value);
    state->is_pinned = true;
    state->is_borrowed = false;
    state->offset = x64_allocate_frame(gen, size, size);
}

// The frame is not aligned enough for every slot. The address of such a slot is rounded up within
// a larger one when the function starts.
static void place_slot(Generator *gen, IrValue slot, uint64_t size, uint32_t align)
{
    if (align <= FRAME_ALIGN) {
        gen->values[slot].kind = VALUE_FRAME;
        gen->values[slot].offset = x64_allocate_frame(gen, size, align);
        return;
    }
    int32_t room = x64_allocate_frame(gen, size + align - FRAME_ALIGN, FRAME_ALIGN);
    pin(gen, slot);
    gen->values[slot].is_in_home = true;
    asm_lea(gen->as, R11, in_frame(room + (int32_t)align - 1));
    asm_alu_immediate(gen->as, ALU_AND, 8, in_register(R11), -(int32_t)align);
    asm_store(gen->as, 8, in_frame(gen->values[slot].offset), R11);
}

// An overrun goes upwards. So the canary comes first, then the likely buffers, and then the rest.
static void place_exposed_slots(Generator *gen)
{
    enum {
        POINTER_SIZE = 8
    };
    x64_place_canary(gen);
    for (int are_small = 0; are_small < 2; are_small++) {
        for (IrValue value = 1; value < gen->f->insts.count; value++) {
            const IrInst *inst = &gen->insts[value];
            if (gen->values[value].is_exposed &&
                (inst->detail && slot_size(inst) <= POINTER_SIZE) == are_small)
                place_slot(gen, value, slot_size(inst), 1U << inst->detail);
        }
    }
}

// Offsets beyond this are left to an addition, so that sums of them cannot overflow.
static bool is_small_offset(const IrInst *inst)
{
    return inst->op == IR_CONST && (uint64_t)ir_const_signed(inst) + (1 << 24) < 1 << 25;
}

static void classify_values(Generator *gen)
{
    const IrFunction *f = gen->f;
    bool has_large_slot = false;
    for (IrValue value = 1; value < f->insts.count; value++) {
        const IrInst *inst = &gen->insts[value];
        ValueState *state = &gen->values[value];
        state->reg = NO_REGISTER;
        state->wanted_reg = NO_REGISTER;
        if (inst->type >= IR_V256) {
            gen->backend->lacks = "a wide vector in a call";
        } else if (inst->op == IR_CONST) {
            state->kind = VALUE_CONST;
        } else if (inst->op == IR_SYMBOL) {
            state->kind = VALUE_SYMBOL;
        } else if (inst->op == IR_SLOT && !state->is_exposed) {
            if (slot_size(inst) <= SMALL_SLOT_SIZE)
                place_slot(gen, value, slot_size(inst), 1U << inst->detail);
            else
                has_large_slot = true;
        } else if (inst->op == IR_PTR_ADD && is_small_offset(&gen->insts[inst->b]) &&
                   gen->values[inst->a].kind != VALUE_OFFSET && inst->a < value) {
            state->kind = VALUE_OFFSET;
            state->offset = (int32_t)ir_const_signed(&gen->insts[inst->b]);
        }
    }
    for (IrValue value = 1; has_large_slot && value < f->insts.count; value++) {
        const IrInst *inst = &gen->insts[value];
        if (inst->op == IR_SLOT && slot_size(inst) > SMALL_SLOT_SIZE &&
            !gen->values[value].is_exposed)
            place_slot(gen, value, slot_size(inst), 1U << inst->detail);
    }
}

static void place_parameters(Generator *gen)
{
    const IrSignature *signature = gen->f->signature;
    for (uint32_t i = 0; i < signature->param_count; i++) {
        ValueState *state = &gen->values[i + 1];
        IrParam param = signature->params[i];
        uint64_t offset;
        state->block = gen->f->layout.items[0];
        if (x64_assign_argument(&gen->parameters, param, &offset) == NO_REGISTER) {
            state->kind = param.passing == IR_PASS_BYVAL ? VALUE_FRAME : VALUE_COMPUTED;
            state->offset = (int32_t)(FIRST_STACK_PARAMETER + offset);
            state->is_pinned = true;
            state->is_in_home = true;
        } else if (param.passing == IR_PASS_SRET) {
            gen->result_pointer = i + 1;
            pin(gen, i + 1);
        }
    }
}

// A pointer parameter may be the address of a variable, which a debugger must be able to find at
// any time, unless all that happens to it is that it is stored in a slot.
static void pin_pointer_parameters(Generator *gen)
{
    const IrFunction *f = gen->f;
    uint32_t count = f->signature->param_count;
    uint64_t only_stored = 0;
    IrValue last = f->body_start;
    for (IrValue value = f->blocks.items[f->layout.items[0]].first; value && value <= last;
         value = gen->insts[value].next) {
        const IrInst *inst = &gen->insts[value];
        if (inst->op == IR_STORE && inst->b <= count && inst->b < 64)
            only_stored |= (uint64_t)1 << inst->b;
    }
    for (IrValue param = 1; param <= count; param++) {
        if (gen->insts[param].type == IR_PTR && !(param < 64 && only_stored >> param & 1))
            pin(gen, param);
    }
}

// Only a load that repeats_load has replaced can be both unused and an operand.
static inline void replace_repeated(const Generator *gen, IrValue *operand)
{
    const IrInst *inst = &gen->insts[*operand];
    if (!inst->uses)
        *operand = inst->c;
}

static inline void plan_use(Planner *planner, IrValue *operand)
{
    Generator *gen = planner->gen;
    while (gen->values[*operand].kind == VALUE_OFFSET)
        operand = &gen->f->insts.items[*operand].a;
    replace_repeated(gen, operand);
    IrValue value = *operand;
    ValueState *state = &gen->values[value];
    if (state->kind != VALUE_COMPUTED)
        return;
    if (state->block != planner->block) {
        pin(gen, value);
        return;
    }
    state->remaining++;
    if (state->epoch != planner->epoch)
        state->is_borrowed = false;
}

static void plan_call(Planner *planner, const IrInst *inst)
{
    Generator *gen = planner->gen;
    const IrCall *call = &gen->f->calls.items[inst->b];
    ArgumentUse use = {0};
    gen->has_calls = true;
    if (call->signature->is_ms_abi)
        gen->backend->lacks = "a call of an 'ms_abi' function";
    for (uint32_t i = 0; i < call->signature->param_count; i++) {
        IrValue *argument = &gen->f->lists.items[call->arguments + i];
        uint64_t offset;
        Register reg = x64_assign_argument(&use, call->signature->params[i], &offset);
        plan_use(planner, argument);
        gen->values[root_of(gen, *argument)].wanted_reg = reg;
    }
    if (use.stack_size > gen->outgoing_size)
        gen->outgoing_size = use.stack_size;
    if (use.stack_align > gen->stack_align)
        gen->stack_align = use.stack_align;
}

// Within one expression a variable is read once: a second load gives way to the first.
static bool repeats_load(Planner *planner, IrValue value, int32_t offset)
{
    Generator *gen = planner->gen;
    IrInst *load = &gen->f->insts.items[value];
    for (uint32_t i = 0; i < planner->load_count; i++) {
        IrValue earlier = planner->loads[i];
        if (gen->values[earlier].offset == offset && gen->insts[earlier].type == load->type) {
            gen->values[earlier].is_borrowed = false;
            load->uses = 0;
            load->c = earlier;
            return true;
        }
    }
    if (planner->load_count < REMEMBERED_LOADS && !lives_in_memory(load->type))
        planner->loads[planner->load_count++] = value;
    return false;
}

// A load from a slot needs no code if nothing can change the slot before the load's last use.
static void plan_load(Planner *planner, IrValue value)
{
    Generator *gen = planner->gen;
    const IrInst *load = &gen->insts[value];
    const ValueState *address = &gen->values[load->a];
    const ValueState *root = &gen->values[root_of(gen, load->a)];
    ValueState *state = &gen->values[value];
    if (root->kind != VALUE_FRAME || ir_has_effect(load) || state->is_pinned ||
        is_loaded_in_halves(load))
        return;
    state->offset = root->offset + (address == root ? 0 : address->offset);
    state->is_borrowed = !repeats_load(planner, value, state->offset);
    state->epoch = planner->epoch;
}

static void plan_instruction(Planner *planner, IrValue value)
{
    Generator *gen = planner->gen;
    IrInst *inst = &gen->f->insts.items[value];
    gen->values[value].block = planner->block;
    if (ir_is_dead(inst) || gen->values[value].kind == VALUE_OFFSET)
        return;
    for (uint32_t i = ir_operand_count(inst->op); i-- > 0;)
        plan_use(planner, &inst->operands[i]);
    switch (inst->op) {
    case IR_LOAD: plan_load(planner, value); break;
    case IR_CALL: plan_call(planner, inst); break;
    case IR_ALLOCA: pin(gen, value); break; // for the debugger
    case IR_RETURN:
        // The load keeps its own instruction, and with it the line of the `return` statement.
        planner->epoch++;
        for (uint32_t i = 0; i < inst->b; i++)
            plan_use(planner, &gen->f->lists.items[inst->a + i]);
        break;
    default: break;
    }
    if (ir_has_effect(inst)) {
        planner->epoch++;
        planner->load_count = 0;
    }
}

void x64_plan_values(Generator *gen)
{
    const IrFunction *f = gen->f;
    if (x64_find_exposed_slots(gen))
        place_exposed_slots(gen);
    classify_values(gen);
    place_parameters(gen);
    pin_pointer_parameters(gen);
    Planner planner = {.gen = gen};
    vec_each (block, f->layout) {
        planner.block = *block;
        planner.load_count = 0;
        for (IrValue value = f->blocks.items[*block].first; value; value = gen->insts[value].next)
            plan_instruction(&planner, value);
    }
}
