#include "ir/finish.h"

typedef struct {
    IrFunction *f;
    VEC(IrBlock) blocks; // reached, and not yet scanned
    VEC(IrValue) values; // found to be used, while their operands are not yet
} Liveness;

static void reach_block(Liveness *live, IrBlock block)
{
    IrBlockInfo *info = &live->f->blocks.items[block];
    if (!block || info->is_reachable)
        return;
    info->is_reachable = true;
    vec_push(&live->f->arena, &live->blocks, block);
    if (!info->is_placed) {
        info->is_placed = true;
        vec_push(&live->f->arena, &live->f->layout, block);
    }
}

static inline void use_value(Liveness *live, IrValue value)
{
    IrFunction *f = live->f;
    IrInst *inst = &f->insts.items[value];
    if (inst->uses++)
        return;
    if (inst->op == IR_SYMBOL || inst->op == IR_TLS_ADDRESS || inst->op == IR_TYPE_ID) {
        ir_need(f->module, f->symbols.items[inst->a]);
    } else if (ir_operand_count(inst->op) && !ir_has_effect(inst)) {
        vec_push(&f->arena, &live->values, value);
    }
}

static void use_operands(Liveness *live, const IrInst *inst)
{
    uint32_t count;
    const IrValue *listed = ir_listed_operands(live->f, inst, &count);
    for (uint32_t i = 0; i < count; i++)
        use_value(live, listed[i]);
    for (;;) {
        for (uint32_t i = ir_operand_count(inst->op); i-- > 0;)
            use_value(live, inst->operands[i]);
        if (!live->values.count)
            return;
        inst = &live->f->insts.items[live->values.items[--live->values.count]];
    }
}

static void need_clause_types(IrFunction *f, uint32_t first, uint32_t count)
{
    if (f->personality)
        ir_need(f->module, f->personality);
    for (uint32_t i = 0; i < count; i++) {
        const IrClause *clause = &f->clauses.items[first + i];
        if (clause->type)
            ir_need(f->module, clause->type);
        for (uint32_t j = 0; j < clause->allowed_count; j++)
            ir_need(f->module, clause->allowed[j]);
    }
}

static void scan_block(Liveness *live, IrBlock block)
{
    IrFunction *f = live->f;
    for (IrValue value = f->blocks.items[block].first; value; value = f->insts.items[value].next) {
        const IrInst *inst = &f->insts.items[value];
        if (!ir_has_effect(inst))
            continue;
        use_operands(live, inst);
        switch (inst->op) {
        case IR_CALL: reach_block(live, f->calls.items[inst->b].unwind); break;
        case IR_LANDING_PAD: need_clause_types(f, inst->a, inst->b); break;
        case IR_CLEANUP_PAD: need_clause_types(f, 0, 0); break;
        case IR_CATCH_PAD: need_clause_types(f, inst->b, 1); break;
        case IR_CATCH_RETURN:
        case IR_CLEANUP_RETURN: reach_block(live, inst->b); break;
        case IR_JUMP: reach_block(live, inst->a); break;
        case IR_BRANCH:
            reach_block(live, inst->c);
            reach_block(live, inst->b);
            break;
        case IR_CATCH_SWITCH:
        case IR_SWITCH: {
            const IrSwitch *table = &f->switches.items[inst->b];
            reach_block(live, table->otherwise);
            for (uint32_t i = 0; i < table->count; i++)
                reach_block(live, table->cases[i].target);
            break;
        }
        default: break;
        }
    }
}

// Keeps the reachable blocks, the cold ones last.
static void arrange_blocks(Liveness *live)
{
    IrFunction *f = live->f;
    uint32_t kept = 0;
    vec_each (block, f->layout) {
        const IrBlockInfo *info = &f->blocks.items[*block];
        if (info->is_reachable && info->is_cold)
            vec_push(&f->arena, &live->blocks, *block);
        else if (info->is_reachable)
            f->layout.items[kept++] = *block;
    }
    vec_each (block, live->blocks)
        f->layout.items[kept++] = *block;
    f->layout.count = kept;
}

void ir_finish_function(IrFunction *f)
{
    ir_inline_calls(f);
    IrBlock first_blocks[64];
    IrValue first_values[64];
    Liveness live = {f, VEC_IN(first_blocks), VEC_IN(first_values)};
    for (IrBlock block = 1; block < f->blocks.count; block++) {
        if (f->blocks.items[block].label)
            reach_block(&live, block);
    }
    reach_block(&live, f->layout.items[0]);
    while (live.blocks.count)
        scan_block(&live, live.blocks.items[--live.blocks.count]);
    arrange_blocks(&live);
}
