// Exceptions by funclets. Each scope has one block that an exception enters when it reaches the
// scope, and that leads to the block of the next one outwards.
#include "lower/call.h"
#include "lower/local.h"
#include "lower/microsoft/parts.h"
#include "lower/object.h"

// The flags of a handler, beside the qualifiers of what a pointer points to.
enum {
    HANDLER_REFERENCE = 0x8,
    HANDLER_ELLIPSIS = 0x40, // a `catch (...)` that takes only the exceptions of C++
};

// The ABI ignores a list of types in an exception specification.
bool microsoft_stops_exceptions(const Function *fn, const Scope *scope)
{
    if (scope->kind == SCOPE_FILTER)
        return !fn->decl->fn.throws.count;
    return scope->kind != SCOPE_CLEANUP || (scope->cleanup.flags & CLEANUP_UNWIND);
}

static void emit_cleanup_pad(Function *fn, const Scope *scope, IrBlock outer)
{
    IrValue pad = ir_cleanup_pad(fn->ir, scope->funclet);
    fn->scope = NULL;
    scope_enter_new(fn, SCOPE_TERMINATE)->funclet = pad;
    if (scope->kind != SCOPE_CLEANUP) {
        call_library(fn, "__std_terminate", IR_VOID, LIBRARY_NORETURN, NO_ARGUMENTS);
        return;
    }
    bool left_abruptly = fn->leaves_abruptly;
    fn->leaves_abruptly = true;
    scope_emit_cleanup(fn, scope);
    fn->leaves_abruptly = left_abruptly;
    ir_cleanup_return(fn->ir, pad, outer);
}

static IrBlock unwind_block(Function *fn, Scope *scope)
{
    IrFunction *f = fn->ir;
    while (scope && !microsoft_stops_exceptions(fn, scope))
        scope = scope->outer;
    if (!scope || scope->unwind_block)
        return scope ? scope->unwind_block : 0;
    if (!f->personality)
        f->personality = ir_symbol(fn->unit->module, "__CxxFrameHandler3", IR_SYMBOL_FUNCTION);
    bool terminates = scope->kind == SCOPE_TERMINATE || scope->kind == SCOPE_FILTER;
    IrBlock outer = terminates ? 0 : unwind_block(fn, scope->outer);
    Scope *innermost = fn->scope;
    IrCursor cursor = ir_cursor(f);
    // It is not cold, since LLVM needs the entry of a funclet to precede its other blocks.
    scope->unwind_block = ir_new_block(f);
    ir_set_block(f, scope->unwind_block);
    if (scope->kind == SCOPE_TRY || scope->kind == SCOPE_EXCEPT) {
        uint32_t count = scope->kind == SCOPE_TRY ? scope->statement->handlers.count : 1;
        ir_catch_switch(f, scope->funclet, scope->handler_blocks, count, outer);
    } else {
        emit_cleanup_pad(fn, scope, outer);
    }
    scope_set(fn, innermost);
    ir_set_cursor(f, cursor);
    return scope->unwind_block;
}

// The run-time itself terminates if an exception leaves a cleanup.
IrBlock microsoft_unwind_target(Function *fn)
{
    bool is_in_cleanup = fn->ir->insts.items[fn->scope->funclet].op == IR_CLEANUP_PAD;
    return is_in_cleanup ? 0 : unwind_block(fn, fn->scope);
}

IrValue microsoft_catch_switch(Function *fn, Scope *try_scope)
{
    IrBlock block = unwind_block(fn, try_scope);
    return fn->ir->blocks.items[block].first;
}

static void emit_catch_return(Function *fn, const Cleanup *cleanup)
{
    IrBlock next = ir_new_block(fn->ir);
    ir_catch_return(fn->ir, cleanup->value, next);
    ir_set_block(fn->ir, next);
}

// The run-time initialises the variable, and the handler destroys it.
void microsoft_begin_handler(Function *fn, Scope *try_scope, const Handler *handler)
{
    Decl *variable = handler->variable;
    IrClause clause = {.flags = fn->ast->lang->asynchronous_exceptions ? 0 : HANDLER_ELLIPSIS};
    if (handler->type)
        clause.type = microsoft_exception_type(fn->unit, handler->type, &clause.flags);
    if (variable && type_is_reference(variable->type))
        clause.flags |= HANDLER_REFERENCE;
    Place place = variable && variable->name ? local_allocate(fn, variable) : (Place){0};
    IrValue pad =
        ir_catch_pad(fn->ir, microsoft_catch_switch(fn, try_scope), clause, place.address);
    scope_push_cleanup(fn, (Cleanup){.emit = emit_catch_return,
                                     .flags = CLEANUP_NORMAL | CLEANUP_LASTING,
                                     .value = pad});
    fn->scope->funclet = pad;
    if (place.type) {
        local_describe(fn, variable);
        object_push_destroy(fn, place, CLEANUP_ALWAYS | CLEANUP_LASTING);
    }
}
