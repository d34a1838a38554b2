// Inlining of `always_inline` functions. A kept body has had its own calls inlined already.
#include "ir/append.h"
#include "ir/finish.h"

// One call that is being replaced.
typedef struct {
    IrFunction *f;
    const IrFunction *callee;
    IrInst call;
    IrBlock unwind; // the call's
    IrBlock continuation;
    IrValue results[IR_MAX_RESULTS]; // slots
    IrValue *values;                 // the caller's value for each of the callee's
    IrBlock block_shift;
    uint32_t scope_shift;

    // Once the callee is found to resume unwinding: the code of `unwind` after its landing pad,
    // and the slots from which it then reads the exception and the selector.
    IrBlock handler;
    IrValue exception;
    IrValue selector;
} Inliner;

static void inline_calls_in_block(IrFunction *f, IrBlock block);

static bool can_be_inlined(const IrFunction *f)
{
    // Bodies that each inline the last one twice would grow without bound.
    enum {
        MAX_INSTRUCTIONS = 250000
    };
    if (f->insts.count > MAX_INSTRUCTIONS)
        return false;
    vec_each (inst, f->insts) {
        if (inst->op == IR_VA_START || inst->op == IR_FORWARD || inst->op == IR_CLEANUP_PAD ||
            inst->op == IR_CATCH_SWITCH || (inst->op == IR_CALL && inst->detail))
            return false;
    }
    vec_each (block, f->blocks) {
        if (block->label)
            return false;
    }
    return !f->escaped_slots.count;
}

#define COPY_VEC(arena, vec)                                                                       \
    ((vec).items = arena_copy(arena, (vec).items, (vec).count * sizeof *(vec).items),              \
     (vec).capacity = (vec).count)

void ir_keep_for_inlining(IrFunction *f)
{
    ir_inline_calls(f);
    if (!can_be_inlined(f)) {
        f->symbol->is_always_inline = false;
        return;
    }
    Arena *arena = f->module->arena;
    IrFunction *kept = arena_copy(arena, f, sizeof *f);
    kept->arena = (Arena){0};
    COPY_VEC(arena, kept->insts);
    COPY_VEC(arena, kept->blocks);
    COPY_VEC(arena, kept->layout);
    COPY_VEC(arena, kept->lists);
    COPY_VEC(arena, kept->symbols);
    COPY_VEC(arena, kept->calls);
    COPY_VEC(arena, kept->switches);
    COPY_VEC(arena, kept->clauses);
    COPY_VEC(arena, kept->scopes);
    COPY_VEC(arena, kept->instances);
    COPY_VEC(arena, kept->variables);
    vec_each (table, kept->switches)
        table->cases = arena_copy(arena, table->cases, table->count * sizeof(IrCase));
    f->symbol->inline_body = kept;
}

// A call through a cast, or without a prototype, may disagree with the definition.
static bool signatures_match(const IrSignature *call, const IrSignature *body)
{
    if (call->param_count < body->param_count || call->result_count != body->result_count)
        return false;
    for (uint32_t i = 0; i < body->param_count; i++) {
        if (call->params[i].type != body->params[i].type)
            return false;
    }
    for (uint32_t i = 0; i < body->result_count; i++) {
        if (call->results[i].type != body->results[i].type)
            return false;
    }
    return true;
}

static const IrFunction *body_to_inline(const IrFunction *f, const IrInst *inst)
{
    if (inst->op != IR_CALL || inst->detail || f->insts.items[inst->a].op != IR_SYMBOL)
        return NULL;
    const IrFunction *body = f->symbols.items[f->insts.items[inst->a].a]->inline_body;
    if (!body || !signatures_match(f->calls.items[inst->b].signature, body->signature))
        return NULL;
    return body;
}

// Moves what follows `after` (or everything, if that is 0) to a new block, and leaves the
// insertion point at the cut.
static IrBlock split_block(IrFunction *f, IrBlock block, IrValue after)
{
    IrBlock rest = ir_new_block(f);
    IrBlockInfo *head = &f->blocks.items[block];
    IrValue *link = after ? &f->insts.items[after].next : &head->first;
    f->blocks.items[rest] =
        (IrBlockInfo){.first = *link, .last = head->last, .is_cold = head->is_cold};
    *link = 0;
    head->last = after;
    ir_set_cursor(f, (IrCursor){block, after});
    return rest;
}

static void turn_into_load(IrFunction *f, IrValue value, IrValue slot)
{
    IrInst *inst = &f->insts.items[value];
    inst->op = IR_LOAD;
    inst->flags = 0;
    inst->c = 0;
    inst->detail = f->insts.items[slot].detail;
    inst->a = slot;
}

static IrValue slot_for(IrFunction *f, IrType type)
{
    return ir_slot(f, ir_type_size(type), ir_type_size(type));
}

static void enter_handler(Inliner *in, IrValue exception, IrValue selector)
{
    ir_store(in->f, in->exception, exception, 0);
    ir_store(in->f, in->selector, selector, 0);
    ir_jump(in->f, in->handler);
}

// Splits the caller's landing pad, so that the callee's unwinding can go on in it.
static void open_handler(Inliner *in)
{
    IrFunction *f = in->f;
    IrValue old_pad = f->blocks.items[in->unwind].first;
    IrInst pad = f->insts.items[old_pad];
    in->exception = slot_for(f, IR_PTR);
    in->selector = slot_for(f, IR_I32);
    in->handler = split_block(f, in->unwind, 0);
    turn_into_load(f, old_pad, in->exception);
    turn_into_load(f, ir_result(old_pad, 1), in->selector);
    f->loc = pad.loc;
    f->scope = pad.scope;
    IrValue exception = ir_append(f, pad);
    ir_append_result(f, exception, IR_I32, 1);
    enter_handler(in, exception, ir_result(exception, 1));
    f->blocks.items[in->handler].is_cold = true;
    ir_set_block(f, in->handler);
    inline_calls_in_block(f, in->handler);
}

static bool uses_op(const IrFunction *f, IrOp op)
{
    vec_each (inst, f->insts) {
        if (inst->op == op)
            return true;
    }
    return false;
}

static uint32_t copy_list(Inliner *in, const uint32_t *items, uint32_t count, bool are_values)
{
    uint32_t start = in->f->lists.count;
    for (uint32_t i = 0; i < count; i++)
        vec_push(&in->f->arena, &in->f->lists, are_values ? in->values[items[i]] : items[i]);
    return start;
}

// The callee's handlers are tried first, and then those around the call.
static void copy_clauses(Inliner *in, IrInst *pad)
{
    IrFunction *f = in->f;
    uint32_t start = f->clauses.count;
    for (uint32_t i = 0; i < pad->b; i++)
        vec_push(&f->arena, &f->clauses, in->callee->clauses.items[pad->a + i]);
    if (in->unwind) {
        const IrInst *outer = &f->insts.items[f->blocks.items[in->unwind].first];
        for (uint32_t i = 0; i < outer->b; i++)
            vec_push(&f->arena, &f->clauses, f->clauses.items[outer->a + i]);
        pad->detail |= outer->detail;
    }
    pad->a = start;
    pad->b = f->clauses.count - start;
}

static uint32_t copy_switch(Inliner *in, IrSwitch table)
{
    IrFunction *f = in->f;
    table.cases = arena_copy(&f->arena, table.cases, table.count * sizeof(IrCase));
    table.otherwise += in->block_shift;
    for (uint32_t i = 0; i < table.count; i++)
        table.cases[i].target += in->block_shift;
    vec_push(&f->arena, &f->switches, table);
    return f->switches.count - 1;
}

// Assembly and intrinsics are calls only in form.
static bool can_throw(const IrFunction *f, IrValue call)
{
    const IrInst *callee = &f->insts.items[f->insts.items[call].a];
    return callee->op != IR_SYMBOL || f->symbols.items[callee->a]->kind < IR_SYMBOL_ASSEMBLY;
}

// The prologue counts as part of the call, so that a debugger stops with the parameters stored.
static IrInst translate_inst(Inliner *in, IrValue value)
{
    IrFunction *f = in->f;
    const IrFunction *callee = in->callee;
    IrInst inst = callee->insts.items[value];
    bool has_own_place = callee->debug && value > callee->body_start;
    for (uint32_t i = 0; i < ir_operand_count(inst.op); i++)
        inst.operands[i] = in->values[inst.operands[i]];
    inst.next = in->values[inst.next];
    inst.scope = has_own_place ? inst.scope + in->scope_shift : in->call.scope;
    inst.loc = has_own_place ? inst.loc : in->call.loc;
    switch (inst.op) {
    case IR_CONST:
        if (ir_type_size(inst.type) == 16)
            inst.c = copy_list(in, callee->lists.items + inst.c, 2, false);
        break;
    case IR_SYMBOL:
    case IR_TLS_ADDRESS:
    case IR_TYPE_ID:
        vec_push(&f->arena, &f->symbols, callee->symbols.items[inst.a]);
        inst.a = f->symbols.count - 1;
        break;
    case IR_RESULT: inst.a = in->values[inst.a]; break;
    case IR_CALL: {
        IrCall call = callee->calls.items[inst.b];
        uint32_t count;
        const IrValue *arguments = ir_listed_operands(callee, &inst, &count);
        call.arguments = copy_list(in, arguments, count, true);
        call.unwind = call.unwind                ? call.unwind + in->block_shift
                      : can_throw(callee, value) ? in->unwind
                                                 : 0;
        call.funclet = f->calls.items[in->call.b].funclet;
        vec_push(&f->arena, &f->calls, call);
        inst.b = f->calls.count - 1;
        break;
    }
    case IR_LANDING_PAD: copy_clauses(in, &inst); break;
    case IR_JUMP: inst.a += in->block_shift; break;
    case IR_BRANCH:
        inst.b += in->block_shift;
        inst.c += in->block_shift;
        break;
    case IR_SWITCH: inst.b = copy_switch(in, callee->switches.items[inst.b]); break;
    default: break;
    }
    return inst;
}

// Maps the parameters to the arguments, and the other values to the places they are about to get.
static void map_values(Inliner *in)
{
    IrFunction *f = in->f;
    const IrSignature *signature = in->callee->signature;
    in->values = arena_array(&f->arena, IrValue, in->callee->insts.count);
    for (uint32_t i = 0; i < signature->param_count; i++) {
        IrValue argument = f->lists.items[f->calls.items[in->call.b].arguments + i];
        IrParam param = signature->params[i];
        if (param.passing == IR_PASS_BYVAL) {
            IrValue copy = ir_slot(f, param.size, param.align);
            ir_memcpy(f, copy, argument, ir_const(f, ir_word_type(f->module), param.size), 1);
            argument = copy;
        }
        in->values[ir_param(i)] = argument;
    }
    IrValue next = f->insts.count;
    for (IrValue value = signature->param_count + 1; value < in->callee->insts.count; value++)
        in->values[value] = next++;
}

static void copy_debug_tables(Inliner *in)
{
    IrFunction *f = in->f;
    const IrFunction *callee = in->callee;
    uint32_t instance_shift = f->instances.count;
    IrInstance outermost = {callee->debug, in->call.scope, in->call.loc};
    vec_push(&f->arena, &f->instances, outermost);
    for (uint32_t i = 1; i < callee->instances.count; i++) {
        IrInstance instance = callee->instances.items[i];
        instance.call_scope += in->scope_shift;
        vec_push(&f->arena, &f->instances, instance);
    }
    vec_each (scope, callee->scopes) {
        IrScope copy = {scope->scope, scope->instance + instance_shift};
        vec_push(&f->arena, &f->scopes, copy);
    }
    vec_each (variable, callee->variables) {
        IrVariable copy = {variable->variable, in->values[variable->address],
                           variable->instance + instance_shift};
        vec_push(&f->arena, &f->variables, copy);
    }
}

// Makes a copied block that leaves the callee go on in the caller.
static void redirect_exit(Inliner *in, IrBlock block)
{
    IrFunction *f = in->f;
    IrValue last = f->blocks.items[block].last;
    IrInst exit = f->insts.items[last];
    if (exit.op != IR_RETURN && (exit.op != IR_RESUME || !in->unwind))
        return;
    IrValue previous = 0;
    for (IrValue value = f->blocks.items[block].first; value != last;
         value = f->insts.items[value].next)
        previous = value;
    f->insts.items[last] = (IrInst){.op = IR_NOP};
    split_block(f, block, previous);
    f->loc = exit.loc;
    f->scope = exit.scope;
    if (exit.op == IR_RESUME) {
        enter_handler(in, exit.a, exit.b);
        return;
    }
    for (uint32_t i = 0; i < exit.b; i++)
        ir_store(f, in->results[i], in->values[in->callee->lists.items[exit.a + i]], 0);
    ir_jump(f, in->continuation);
}

static void copy_body(Inliner *in, bool is_cold)
{
    IrFunction *f = in->f;
    const IrFunction *callee = in->callee;
    map_values(in);
    in->block_shift = f->blocks.count;
    in->scope_shift = f->scopes.count;
    for (IrValue value = callee->signature->param_count + 1; value < callee->insts.count; value++)
        ir_add_floating(f, translate_inst(in, value));
    vec_each (block, callee->blocks) {
        IrBlockInfo copy = {.first = in->values[block->first],
                            .last = in->values[block->last],
                            .is_cold = is_cold || block->is_cold};
        vec_push(&f->arena, &f->blocks, copy);
    }
    if (callee->debug)
        copy_debug_tables(in);
    ir_jump(f, callee->layout.items[0] + in->block_shift);
    vec_each (block, callee->layout) {
        ir_set_block(f, *block + in->block_shift);
        redirect_exit(in, *block + in->block_shift);
    }
}

// Replaces the call that follows `previous` in `block`. Lays out the callee's blocks, and then the
// rest of `block`, which is returned.
static IrBlock inline_call(IrFunction *f, const IrFunction *callee, IrBlock block, IrValue previous,
                           IrValue call)
{
    Inliner in = {.f = f, .callee = callee, .call = f->insts.items[call]};
    in.unwind = f->calls.items[in.call.b].unwind;
    if (!f->personality)
        f->personality = callee->personality;
    if (in.unwind && uses_op(callee, IR_RESUME))
        open_handler(&in);

    in.continuation = split_block(f, block, previous);
    f->loc = in.call.loc;
    f->scope = in.call.scope;
    IrValue stack = uses_op(callee, IR_ALLOCA) ? ir_stack_save(f) : 0;
    if (!callee->signature->result_count)
        f->blocks.items[in.continuation].first = in.call.next;
    for (uint32_t i = 0; i < callee->signature->result_count; i++) {
        in.results[i] = slot_for(f, callee->signature->results[i].type);
        turn_into_load(f, ir_result(call, i), in.results[i]);
    }
    copy_body(&in, f->blocks.items[block].is_cold);

    ir_set_block(f, in.continuation);
    if (stack) {
        f->after = 0;
        f->loc = in.call.loc;
        f->scope = in.call.scope;
        ir_stack_restore(f, stack);
    }
    return in.continuation;
}

static void inline_calls_in_block(IrFunction *f, IrBlock block)
{
    IrValue previous = 0;
    IrValue value = f->blocks.items[block].first;
    while (value) {
        const IrFunction *callee = body_to_inline(f, &f->insts.items[value]);
        if (callee) {
            block = inline_call(f, callee, block, previous, value);
            previous = 0;
            value = f->blocks.items[block].first;
        } else {
            previous = value;
            value = f->insts.items[value].next;
        }
    }
}

void ir_inline_calls(IrFunction *f)
{
    if (!f->inline_callees.count)
        return;
    f->inline_callees.count = 0;
    IrBlock *blocks = arena_copy(&f->arena, f->layout.items, f->layout.count * sizeof(IrBlock));
    uint32_t count = f->layout.count;
    f->layout.count = 0;
    for (uint32_t i = 0; i < count; i++) {
        vec_push(&f->arena, &f->layout, blocks[i]);
        inline_calls_in_block(f, blocks[i]);
    }
}
