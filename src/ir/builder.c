// Blocks, memory, calls and terminators. Arithmetic, which folds, is in arithmetic.c.
#include "ir/append.h"

#include <stdlib.h>

void ir_begin_function(IrFunction *f, IrModule *module, IrSymbol *symbol,
                       const IrSignature *signature, SourceLoc loc)
{
    enum {
        USUAL_INST_COUNT = 128
    };
    Arena arena = f->arena;
    arena_reset(&arena);
    arena.diag = module->arena->diag;
    *f = (IrFunction){.module = module,
                      .symbol = symbol,
                      .signature = signature,
                      .start_loc = loc,
                      .arena = arena,
                      .loc = loc};
    f->insts.items = arena_array(&f->arena, IrInst, USUAL_INST_COUNT);
    f->insts.capacity = USUAL_INST_COUNT;
    f->insts.count = 1;
    for (uint32_t i = 0; i < signature->param_count; i++)
        ir_add_floating(f, (IrInst){.op = IR_PARAM, .type = signature->params[i].type, .a = i});
    vec_push(&f->arena, &f->scopes, (IrScope){0});
    vec_push(&f->arena, &f->instances, (IrInstance){0});
    ir_new_block(f); // number 0, which stands for none
    ir_set_block(f, ir_new_block(f));
}

void ir_free_function(IrFunction *f)
{
    arena_free(&f->arena);
    *f = (IrFunction){0};
}

IrBlock ir_new_block(IrFunction *f)
{
    vec_push(&f->arena, &f->blocks, (IrBlockInfo){0});
    return f->blocks.count - 1;
}

IrBlock ir_new_cold_block(IrFunction *f)
{
    IrBlock block = ir_new_block(f);
    f->blocks.items[block].is_cold = true;
    return block;
}

void ir_set_block(IrFunction *f, IrBlock block)
{
    IrBlockInfo *info = &f->blocks.items[block];
    if (!info->is_placed) {
        info->is_placed = true;
        vec_push(&f->arena, &f->layout, block);
    }
    f->block = block;
    f->after = info->last;
}

// An empty block is where paths join, so the last line that was built is only one path's.
void ir_fall_into(IrFunction *f, IrBlock block)
{
    SourceLoc loc = f->loc;
    f->loc = f->after ? loc : 0;
    ir_jump(f, block);
    f->loc = loc;
    ir_set_block(f, block);
}

IrValue ir_append(IrFunction *f, IrInst inst)
{
    if (!f->block)
        ir_set_block(f, ir_new_block(f));
    inst.loc = f->loc;
    inst.scope = f->scope;
    IrValue value = ir_add_floating(f, inst);
    IrBlockInfo *block = &f->blocks.items[f->block];
    IrValue *link = f->after ? &f->insts.items[f->after].next : &block->first;
    f->insts.items[value].next = *link;
    if (!*link)
        block->last = value;
    *link = value;
    f->after = value;
    return value;
}

void ir_append_result(IrFunction *f, IrValue first, IrType type, uint32_t index)
{
    ir_append(f, (IrInst){.op = IR_RESULT, .type = type, .detail = (uint8_t)index, .a = first});
}

static uint8_t log2_align(uint32_t align, uint32_t natural)
{
    return (uint8_t)__builtin_ctz(align ? align : natural);
}

// 32-bit x86 aligns no standard type to more than a word.
static uint32_t usual_align(const IrFunction *f, IrType type)
{
    bool is_capped = f->module->has_narrow_pointers && type < IR_F128 && type > IR_I32;
    return ir_type_size(is_capped ? IR_I32 : type);
}

static uint32_t add_symbol(IrFunction *f, IrSymbol *symbol)
{
    vec_push(&f->arena, &f->symbols, symbol);
    return f->symbols.count - 1;
}

static uint32_t add_list(IrFunction *f, const IrValue *values, uint32_t count)
{
    uint32_t start = f->lists.count;
    for (uint32_t i = 0; i < count; i++)
        vec_push(&f->arena, &f->lists, values[i]);
    return start;
}

IrValue ir_slot(IrFunction *f, uint64_t size, uint32_t align)
{
    return ir_add_floating(f, (IrInst){.op = IR_SLOT,
                                       .type = IR_PTR,
                                       .detail = log2_align(align, 1),
                                       .a = (uint32_t)size,
                                       .b = (uint32_t)(size >> 32)});
}

IrValue ir_address(IrFunction *f, IrSymbol *symbol)
{
    uint32_t index = add_symbol(f, symbol);
    if (symbol->tls)
        return ir_append(f, (IrInst){.op = IR_TLS_ADDRESS, .type = IR_PTR, .a = index});
    return ir_add_floating(f, (IrInst){.op = IR_SYMBOL, .type = IR_PTR, .a = index});
}

IrSymbol *ir_label_symbol(IrFunction *f, IrBlock block)
{
    IrBlockInfo *info = &f->blocks.items[block];
    if (!info->label)
        info->label = ir_private_symbol(f->module, IR_SYMBOL_LABEL);
    return info->label;
}

IrValue ir_flag(IrFunction *f, IrValue value, unsigned flags)
{
    IrInst *inst = &f->insts.items[value];
    if (value == f->after || (value + 1 == f->after && inst[1].op == IR_RESULT))
        inst->flags |= flags;
    return value;
}

IrValue ir_load(IrFunction *f, IrType type, IrValue address, uint32_t align)
{
    uint8_t detail = log2_align(align, usual_align(f, type));
    return ir_append(f, (IrInst){.op = IR_LOAD, .type = type, .detail = detail, .a = address});
}

IrValue ir_store(IrFunction *f, IrValue address, IrValue value, uint32_t align)
{
    uint8_t detail = log2_align(align, usual_align(f, ir_type_of(f, value)));
    return ir_append(f, (IrInst){.op = IR_STORE, .detail = detail, .a = address, .b = value});
}

static IrValue bulk_memory(IrFunction *f, IrOp op, IrValue to, IrValue from, IrValue size,
                           uint32_t align)
{
    return ir_append(
        f, (IrInst){.op = op, .detail = log2_align(align, 1), .a = to, .b = from, .c = size});
}

IrValue ir_memcpy(IrFunction *f, IrValue to, IrValue from, IrValue size, uint32_t align)
{
    return bulk_memory(f, IR_MEMCPY, to, from, size, align);
}

IrValue ir_memset(IrFunction *f, IrValue to, IrValue byte, IrValue size, uint32_t align)
{
    return bulk_memory(f, IR_MEMSET, to, byte, size, align);
}

static IrValue with_order(IrFunction *f, IrValue value, IrOrder order)
{
    f->insts.items[value].order = order;
    return value;
}

IrValue ir_atomic_load(IrFunction *f, IrType type, IrValue address, IrOrder order)
{
    return with_order(f, ir_load(f, type, address, 0), order);
}

IrValue ir_atomic_store(IrFunction *f, IrValue address, IrValue value, IrOrder order)
{
    return with_order(f, ir_store(f, address, value, 0), order);
}

IrValue ir_atomic_update(IrFunction *f, IrAtomicOp op, IrValue address, IrValue value,
                         IrOrder order)
{
    return ir_append(f, (IrInst){.op = IR_ATOMIC_UPDATE,
                                 .type = ir_type_of(f, value),
                                 .detail = op,
                                 .order = order,
                                 .a = address,
                                 .b = value});
}

IrValue ir_compare_exchange(IrFunction *f, IrValue address, IrValue expected, IrValue desired,
                            IrOrder success, IrOrder failure)
{
    IrValue old = ir_append(f, (IrInst){.op = IR_COMPARE_EXCHANGE,
                                        .type = ir_type_of(f, expected),
                                        .detail = failure,
                                        .order = success,
                                        .operands = {address, expected, desired}});
    ir_append_result(f, old, IR_I8, 1);
    return old;
}

void ir_fence(IrFunction *f, IrOrder order, bool is_signal_fence)
{
    ir_append(f, (IrInst){.op = IR_FENCE, .detail = is_signal_fence, .order = order});
}

IrValue ir_alloca(IrFunction *f, IrValue size, uint32_t align)
{
    return ir_append(
        f, (IrInst){.op = IR_ALLOCA, .type = IR_PTR, .detail = log2_align(align, 1), .a = size});
}

IrValue ir_stack_save(IrFunction *f)
{
    return ir_append(f, (IrInst){.op = IR_STACK_SAVE, .type = IR_PTR});
}

void ir_stack_restore(IrFunction *f, IrValue saved)
{
    ir_append(f, (IrInst){.op = IR_STACK_RESTORE, .a = saved});
}

void ir_va_start(IrFunction *f, IrValue list)
{
    ir_append(f, (IrInst){.op = IR_VA_START, .a = list});
}

void ir_lifetime(IrFunction *f, IrOp op, IrValue slot)
{
    ir_append(f, (IrInst){.op = op, .a = slot});
}

IrValue ir_frame_address(IrFunction *f, uint32_t depth)
{
    return ir_append(f, (IrInst){.op = IR_FRAME_ADDRESS, .type = IR_PTR, .a = depth});
}

IrValue ir_return_address(IrFunction *f, uint32_t depth)
{
    return ir_append(f, (IrInst){.op = IR_RETURN_ADDRESS, .type = IR_PTR, .a = depth});
}

void ir_effect(IrFunction *f, IrOp op)
{
    ir_append(f, (IrInst){.op = op});
}

IrValue ir_call(IrFunction *f, const IrSignature *signature, IrValue callee,
                const IrValue *arguments, IrBlock unwind)
{
    const IrInst *target = &f->insts.items[callee];
    if (target->op == IR_SYMBOL && f->symbols.items[target->a]->is_always_inline)
        vec_push(&f->arena, &f->inline_callees, f->symbols.items[target->a]);
    IrCall call = {signature, add_list(f, arguments, signature->param_count), unwind, f->funclet};
    vec_push(&f->arena, &f->calls, call);
    IrType type = signature->result_count ? signature->results[0].type : IR_VOID;
    IrValue first =
        ir_append(f, (IrInst){.op = IR_CALL, .type = type, .a = callee, .b = f->calls.count - 1});
    for (uint32_t i = 1; i < signature->result_count; i++)
        ir_append_result(f, first, signature->results[i].type, i);
    return first;
}

IrValue ir_landing_pad(IrFunction *f, const IrClause *clauses, uint32_t count, bool is_cleanup)
{
    uint32_t start = f->clauses.count;
    for (uint32_t i = 0; i < count; i++) {
        IrClause clause = clauses[i];
        clause.allowed =
            arena_copy(f->module->arena, clause.allowed, clause.allowed_count * sizeof(IrSymbol *));
        vec_push(&f->arena, &f->clauses, clause);
    }
    IrValue exception = ir_append(
        f, (IrInst){
               .op = IR_LANDING_PAD, .type = IR_PTR, .detail = is_cleanup, .a = start, .b = count});
    ir_append_result(f, exception, IR_I32, 1);
    return exception;
}

IrValue ir_type_id(IrFunction *f, IrSymbol *type)
{
    return ir_append(f, (IrInst){.op = IR_TYPE_ID, .type = IR_I32, .a = add_symbol(f, type)});
}

static void terminate(IrFunction *f, IrInst inst)
{
    if (f->block)
        ir_append(f, inst);
    f->block = 0;
    f->after = 0;
}

void ir_jump(IrFunction *f, IrBlock target)
{
    terminate(f, (IrInst){.op = IR_JUMP, .a = target});
}

// Widening and testing against zero are what a branch does anyway.
void ir_branch(IrFunction *f, IrValue condition, IrBlock if_nonzero, IrBlock if_zero)
{
    const IrInst *inst = &f->insts.items[condition];
    if (inst->op == IR_CONST) {
        ir_jump(f, ir_const_bits(f, condition) ? if_nonzero : if_zero);
    } else if (inst->op == IR_ZEXT || inst->op == IR_SEXT) {
        ir_branch(f, inst->a, if_nonzero, if_zero);
    } else if (inst->op == IR_COMPARE && inst->detail <= IR_NE && ir_is_const(f, inst->b) &&
               !ir_const_bits(f, inst->b)) {
        bool is_equal = inst->detail == IR_EQ;
        ir_branch(f, inst->a, is_equal ? if_zero : if_nonzero, is_equal ? if_nonzero : if_zero);
    } else {
        terminate(f, (IrInst){.op = IR_BRANCH, .a = condition, .b = if_nonzero, .c = if_zero});
    }
}

static int compare_cases(const void *left, const void *right)
{
    uint64_t a = ((const IrCase *)left)->low;
    uint64_t b = ((const IrCase *)right)->low;
    return (a > b) - (a < b);
}

static IrBlock chosen_case(const IrSwitch *table, uint64_t value)
{
    for (uint32_t i = 0; i < table->count; i++) {
        if (value >= table->cases[i].low && value <= table->cases[i].high)
            return table->cases[i].target;
    }
    return table->otherwise;
}

void ir_switch(IrFunction *f, IrValue value, const IrCase *cases, uint32_t count, IrBlock otherwise)
{
    uint64_t mask = UINT64_MAX >> (64 - 8 * ir_type_size(ir_type_of(f, value)));
    // The cases are disjoint, so at most one crosses zero and is split in two.
    IrSwitch table = {.cases = arena_array(&f->arena, IrCase, count + 1), .otherwise = otherwise};
    bool is_split = false;
    for (uint32_t i = 0; i < count; i++) {
        IrCase next = {cases[i].low & mask, cases[i].high & mask, cases[i].target};
        if (next.low > next.high && !is_split) {
            table.cases[table.count++] = (IrCase){0, next.high, next.target};
            next.high = mask;
            is_split = true;
        }
        table.cases[table.count++] = next;
    }
    if (ir_is_const(f, value)) {
        ir_jump(f, chosen_case(&table, ir_const_bits(f, value) & mask));
        return;
    }
    qsort(table.cases, table.count, sizeof(IrCase), compare_cases);
    vec_push(&f->arena, &f->switches, table);
    terminate(f, (IrInst){.op = IR_SWITCH, .a = value, .b = f->switches.count - 1});
}

void ir_indirect_jump(IrFunction *f, IrValue address)
{
    terminate(f, (IrInst){.op = IR_INDIRECT_JUMP, .a = address});
}

void ir_return(IrFunction *f, const IrValue *results)
{
    uint32_t count = f->signature->result_count;
    terminate(f, (IrInst){.op = IR_RETURN, .a = add_list(f, results, count), .b = count});
}

void ir_resume(IrFunction *f, IrValue exception, IrValue selector)
{
    terminate(f, (IrInst){.op = IR_RESUME, .a = exception, .b = selector});
}

void ir_forward(IrFunction *f, IrValue callee, uint32_t position, IrValue value)
{
    terminate(f, (IrInst){.op = IR_FORWARD, .a = callee, .b = value, .c = position});
}

IrValue ir_cleanup_pad(IrFunction *f, IrValue parent)
{
    return ir_append(f, (IrInst){.op = IR_CLEANUP_PAD, .a = parent});
}

void ir_cleanup_return(IrFunction *f, IrValue pad, IrBlock unwind)
{
    terminate(f, (IrInst){.op = IR_CLEANUP_RETURN, .a = pad, .b = unwind});
}

IrValue ir_catch_switch(IrFunction *f, IrValue parent, const IrBlock *handlers, uint32_t count,
                        IrBlock unwind)
{
    IrSwitch table = {arena_array(&f->arena, IrCase, count), count, unwind};
    for (uint32_t i = 0; i < count; i++)
        table.cases[i].target = handlers[i];
    vec_push(&f->arena, &f->switches, table);
    IrValue value =
        ir_append(f, (IrInst){.op = IR_CATCH_SWITCH, .a = parent, .b = f->switches.count - 1});
    ir_set_cursor(f, (IrCursor){0});
    return value;
}

IrValue ir_catch_pad(IrFunction *f, IrValue catch_switch, IrClause clause, IrValue slot)
{
    vec_push(&f->arena, &f->clauses, clause);
    return ir_append(
        f, (IrInst){.op = IR_CATCH_PAD, .a = catch_switch, .b = f->clauses.count - 1, .c = slot});
}

void ir_catch_return(IrFunction *f, IrValue pad, IrBlock target)
{
    terminate(f, (IrInst){.op = IR_CATCH_RETURN, .a = pad, .b = target});
}

uint32_t ir_escape(IrFunction *f, IrValue slot)
{
    for (uint32_t i = 0; i < f->escaped_slots.count; i++) {
        if (f->escaped_slots.items[i] == slot)
            return i;
    }
    vec_push(&f->arena, &f->escaped_slots, slot);
    return f->escaped_slots.count - 1;
}

void ir_trap(IrFunction *f)
{
    terminate(f, (IrInst){.op = IR_TRAP});
}

void ir_unreachable(IrFunction *f)
{
    terminate(f, (IrInst){.op = IR_UNREACHABLE});
}

void ir_set_scope(IrFunction *f, struct DebugNode *scope)
{
    if (!scope || scope == f->debug) {
        f->scope = 0;
    } else if (scope != f->scopes.items[f->scope].scope) {
        f->scope = f->scopes.count;
        vec_push(&f->arena, &f->scopes, (IrScope){.scope = scope});
    }
}

void ir_declare_variable(IrFunction *f, struct DebugNode *variable, IrValue address)
{
    vec_push(&f->arena, &f->variables, ((IrVariable){.variable = variable, .address = address}));
}

void ir_end_prologue(IrFunction *f)
{
    f->body_start = f->after;
}
