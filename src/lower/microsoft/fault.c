// Catching the faults of a function's own code. LLVM's tables cover only calls, so each instruction
// that can fault goes between two calls that do nothing, but unwind to where its scope does.
#include "lower/call.h"
#include "lower/microsoft/parts.h"
#include "lower/scope.h"
#include "lower/symbol.h"

static bool is_in_frame(const IrFunction *f, IrValue address)
{
    const IrInst *inst = &f->insts.items[address];
    while (inst->op == IR_PTR_ADD && ir_is_const(f, inst->b))
        inst = &f->insts.items[inst->a];
    return inst->op == IR_SLOT;
}

static bool can_fault(const IrFunction *f, const IrInst *inst)
{
    switch (inst->op) {
    case IR_SDIV:
    case IR_UDIV:
    case IR_SREM:
    case IR_UREM: return !ir_is_const(f, inst->b) || !ir_const_bits(f, inst->b);
    case IR_LOAD:
    case IR_STORE:
    case IR_MEMSET:
    case IR_ATOMIC_UPDATE:
    case IR_COMPARE_EXCHANGE: return !is_in_frame(f, inst->a);
    case IR_MEMCPY: return !is_in_frame(f, inst->a) || !is_in_frame(f, inst->b);
    case IR_ALLOCA:
    case IR_DEBUG_TRAP: return true;
    case IR_CALL: {
        const IrInst *callee = &f->insts.items[inst->a];
        return callee->op == IR_SYMBOL && f->symbols.items[callee->a]->kind == IR_SYMBOL_ASSEMBLY;
    }
    default: return false;
    }
}

// void (size_t): touches that much of the stack.
static void build_probe(Function *fn, const Entity *entity)
{
    (void)entity;
    IrFunction *f = fn->ir;
    IrValue size =
        ir_binary(f, IR_ADD, ir_resize(f, IR_I64, ir_param(0), false), const_size(fn, 1));
    ir_flag(f, ir_store(f, ir_alloca(f, size, 1), ir_const(f, IR_I8, 0), 0), IR_FLAG_VOLATILE);
    ir_return(f, NULL);
}

static void call_probe(Function *fn, IrValue size)
{
    static const char name[] = "__chime_probe_stack";
    IrSymbol *symbol = ir_symbol(fn->unit->module, name, IR_SYMBOL_FUNCTION);
    if (!symbol->owner) {
        symbol->linkage = IR_LINK_INTERNAL;
        symbol->is_noinline = true;
        symbol_provide_helper(fn->unit, symbol, fn->ast->basic[TYPE_VOID], true,
                              (Entity){.build = build_probe});
    }
    call_library(fn, name, IR_VOID, LIBRARY_THROWS,
                 ARGUMENTS(ir_resize(fn->ir, IR_PTR, size, false)));
}

// Under `/EHa`, LLVM gives each block the state that these intrinsics leave.
static void enter_state(Function *fn)
{
    call_library(fn,
                 microsoft_has_structured_try(fn) ? "llvm.seh.try.begin" : "llvm.seh.scope.begin",
                 IR_VOID, LIBRARY_INTRINSIC | LIBRARY_THROWS, NO_ARGUMENTS);
}

// Ending the outermost scope of the funclet leaves the state in which nothing is to be done.
static void leave_states(Function *fn)
{
    Scope *innermost = fn->scope;
    for (Scope *scope = innermost; scope && scope->funclet == innermost->funclet;
         scope = scope->outer) {
        if (microsoft_stops_exceptions(fn, scope))
            fn->scope = scope;
    }
    if (microsoft_has_structured_try(fn))
        enter_state(fn);
    call_library(fn, microsoft_has_structured_try(fn) ? "llvm.seh.try.end" : "llvm.seh.scope.end",
                 IR_VOID, LIBRARY_INTRINSIC | LIBRARY_THROWS, NO_ARGUMENTS);
    fn->scope = innermost;
}

static void put_fence(Function *fn, bool is_first)
{
    if (fn->ast->lang->asynchronous_exceptions)
        (is_first ? enter_state : leave_states)(fn);
    else
        call_probe(fn, const_size(fn, 0));
}

static IrValue through_memory(Function *fn, IrValue value)
{
    IrFunction *f = fn->ir;
    IrType type = ir_type_of(f, value);
    IrValue slot = ir_slot(f, ir_type_size(type), ir_type_size(type));
    ir_flag(f, ir_store(f, slot, value, 0), IR_FLAG_VOLATILE);
    return ir_flag(f, ir_load(f, type, slot, 0), IR_FLAG_VOLATILE);
}

// The call that LLVM would make of it would not be covered.
static void call_memory_function(Function *fn, IrValue value)
{
    IrInst inst = fn->ir->insts.items[value];
    fn->ir->insts.items[value].c = const_size(fn, 0);
    IrValue source = inst.op == IR_MEMSET ? ir_resize(fn->ir, IR_I32, inst.b, false) : inst.b;
    call_library(fn, inst.op == IR_MEMSET ? "memset" : "memmove", IR_PTR, LIBRARY_THROWS,
                 ARGUMENTS(inst.a, source, inst.c));
}

// The cursor is before the instruction, and ends after the second call. Volatile accesses keep an
// optimiser from moving the instruction out from between the two.
static void fence_instruction(Function *fn, IrValue value)
{
    IrFunction *f = fn->ir;
    IrOp op = f->insts.items[value].op;
    if (op == IR_ALLOCA) {
        call_probe(fn, f->insts.items[value].a);
        f->after = value;
        return;
    }
    if (op == IR_MEMCPY || op == IR_MEMSET) {
        call_memory_function(fn, value);
        f->after = value;
        return;
    }
    bool divides = op >= IR_SDIV && op <= IR_UREM;
    put_fence(fn, true);
    if (divides) {
        IrValue divisor = through_memory(fn, f->insts.items[value].b);
        f->insts.items[value].b = divisor;
    } else if (op == IR_LOAD || op == IR_STORE) {
        f->insts.items[value].flags |= IR_FLAG_VOLATILE;
    }
    f->after = value;
    while (f->insts.items[f->insts.items[f->after].next].op == IR_RESULT)
        f->after = f->insts.items[f->after].next;
    if (divides)
        through_memory(fn, value);
    put_fence(fn, false);
}

// The scope in which each instruction was built.
static Scope **scopes_of_instructions(Function *fn)
{
    IrFunction *f = fn->ir;
    Scope **scopes = arena_array(&f->arena, Scope *, f->insts.count);
    uint32_t end = f->insts.count;
    for (uint32_t i = fn->scope_changes.count; i--;) {
        ScopeChange change = fn->scope_changes.items[i];
        for (; end > change.first; end--)
            scopes[end - 1] = change.scope;
    }
    return scopes;
}

void microsoft_catch_faults(Function *fn)
{
    IrFunction *f = fn->ir;
    uint32_t count = f->insts.count;
    Scope **scopes = scopes_of_instructions(fn);
    fn->notes_scope_changes = false;
    for (uint32_t i = 0; i < f->layout.count; i++) {
        IrCursor cursor = {f->layout.items[i], 0};
        for (IrValue value = f->blocks.items[cursor.block].first; value;
             value = f->insts.items[cursor.after].next) {
            IrInst inst = f->insts.items[value];
            IrCursor before = cursor;
            cursor.after = value;
            fn->scope = value < count ? scopes[value] : NULL;
            if (!fn->scope || !fn->scope->catches_faults)
                continue;
            f->loc = inst.loc;
            f->scope = inst.scope;
            if (can_fault(f, &inst)) {
                ir_set_cursor(f, before);
                fence_instruction(fn, value);
                cursor = ir_cursor(f);
            } else if (inst.op == IR_CATCH_RETURN && fn->ast->lang->asynchronous_exceptions) {
                ir_set_cursor(f, (IrCursor){inst.b, 0});
                leave_states(fn);
            }
        }
    }
    ir_set_cursor(f, (IrCursor){0, 0});
}
