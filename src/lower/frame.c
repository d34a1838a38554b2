#include "lower/frame.h"

typedef struct {
    uint64_t offset; // in the frame; 0 if it is not there
    IrBlock home;
    bool is_transient;
} ValueFacts;

typedef struct {
    IrFunction *f;
    ValueFacts *facts;
    uint64_t size;
} Mover;

uint64_t frame_reserve(uint64_t *frame_size, uint64_t size, uint32_t align)
{
    uint64_t offset = align_up(*frame_size, align);
    *frame_size = offset + size;
    return offset;
}

static IrValue address_in_frame(Mover *mover, IrValue value)
{
    return ir_offset(mover->f, ir_param(0), (int64_t)mover->facts[value].offset);
}

// What stands for the value at the insertion point.
static IrValue replacement(Mover *mover, IrValue value)
{
    IrFunction *f = mover->f;
    ValueFacts *facts = &mover->facts[value];
    IrInst inst = f->insts.items[value];
    bool is_slot = inst.op == IR_SLOT;
    bool is_distant = facts->home && facts->home != f->block && facts->home != f->layout.items[0];
    if (facts->is_transient || (!is_slot && !is_distant))
        return value;
    if (!facts->offset && is_slot)
        facts->offset = frame_reserve(&mover->size, ir_slot_size(&inst), 1U << inst.detail);
    else if (!facts->offset)
        facts->offset =
            frame_reserve(&mover->size, ir_type_size(inst.type), ir_type_size(inst.type));
    IrValue address = address_in_frame(mover, value);
    return is_slot ? address : ir_load(f, inst.type, address, 0);
}

static void replace_operands(Mover *mover, IrValue user)
{
    IrFunction *f = mover->f;
    f->loc = f->insts.items[user].loc;
    f->scope = f->insts.items[user].scope;
    for (uint32_t i = 0; i < ir_operand_count(f->insts.items[user].op); i++) {
        IrValue operand = replacement(mover, f->insts.items[user].operands[i]);
        f->insts.items[user].operands[i] = operand;
    }
    uint32_t count;
    ir_listed_operands(f, &f->insts.items[user], &count);
    for (uint32_t i = 0; i < count; i++) {
        IrValue operand =
            replacement(mover, ir_listed_operands(f, &f->insts.items[user], &count)[i]);
        ir_listed_operands(f, &f->insts.items[user], &count)[i] = operand;
    }
}

// The results of one instruction stay together.
static void save_value(Mover *mover, IrValue value)
{
    IrFunction *f = mover->f;
    IrValue last = value;
    while (f->insts.items[f->insts.items[last].next].op == IR_RESULT)
        last = f->insts.items[last].next;
    f->loc = f->insts.items[value].loc;
    f->scope = f->insts.items[value].scope;
    ir_set_cursor(f, (IrCursor){mover->facts[value].home, last});
    ir_store(f, address_in_frame(mover, value), value, 0);
}

uint64_t frame_move_state(IrFunction *f, RangeVec transient, uint64_t size)
{
    uint32_t count = f->insts.count;
    Mover mover = {f, arena_array(&f->arena, ValueFacts, count), size};
    vec_each (range, transient) {
        for (IrValue value = range->first; value < range->end; value++)
            mover.facts[value].is_transient = true;
    }
    vec_each (block, f->layout) {
        for (IrValue value = f->blocks.items[*block].first; value;
             value = f->insts.items[value].next)
            mover.facts[value].home = *block;
    }
    vec_each (block, f->layout) {
        IrValue previous = 0;
        for (IrValue value = f->blocks.items[*block].first; value;
             value = f->insts.items[value].next) {
            ir_set_cursor(f, (IrCursor){*block, previous});
            replace_operands(&mover, value);
            previous = value;
        }
    }
    for (IrValue value = 1; value < count; value++) {
        if (mover.facts[value].offset && mover.facts[value].home)
            save_value(&mover, value);
    }
    ir_set_cursor(f, (IrCursor){f->layout.items[0], 0});
    vec_each (variable, f->variables) {
        if (mover.facts[variable->address].offset)
            variable->address = address_in_frame(&mover, variable->address);
    }
    return mover.size;
}
