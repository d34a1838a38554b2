#include "lower/scope.h"

typedef VEC(Scope *) ScopeVec;

// The code already made for the way from a scope to a target, which all such jumps share.
typedef struct {
    const Scope *scope;
    IrBlock target;
    IrBlock entry;
} Exit;

static uint32_t depth_of(const Scope *scope)
{
    return scope ? scope->depth : 0;
}

Scope *scope_enter_new(Function *fn, ScopeKind kind)
{
    Scope *scope = arena_new(&fn->ir->arena, Scope);
    scope->outer = fn->scope;
    scope->depth = depth_of(fn->scope) + 1;
    scope->kind = kind;
    scope->loc = fn->block_end;
    scope->unwinding = scope;
    if (fn->scope) {
        scope->enclosing = fn->scope->kind == SCOPE_CLEANUP ? fn->scope->enclosing : fn->scope;
        scope->provisional = fn->scope->provisional;
        scope->funclet = fn->scope->funclet;
        scope->catches_faults = fn->scope->catches_faults;
    }
    scope->catches_faults |= kind == SCOPE_TRY && fn->ast->lang->asynchronous_exceptions;
    scope_set(fn, scope);
    return scope;
}

static Scope *enter_cleanup(Function *fn, Cleanup cleanup)
{
    Scope *scope = scope_enter_new(fn, SCOPE_CLEANUP);
    scope->cleanup = cleanup;
    if (cleanup.flags & CLEANUP_PROVISIONAL)
        scope->provisional = scope;
    if (!(cleanup.flags & CLEANUP_UNWIND))
        scope->unwinding = scope->outer ? scope->outer->unwinding : NULL;
    if (fn->ast->lang->asynchronous_exceptions && (cleanup.flags & CLEANUP_UNWIND))
        scope->catches_faults = true;
    return scope;
}

// The flag is cleared where the full-expression starts, so anew for each evaluation.
static IrValue set_active_flag(Function *fn)
{
    IrFunction *f = fn->ir;
    IrValue flag = spill(fn, ir_const(f, IR_I8, 1));
    IrCursor here = ir_cursor(f);
    ir_set_cursor(f, fn->expression_start);
    ir_store(f, flag, ir_const(f, IR_I8, 0), 0);
    ir_set_cursor(f, here);
    return flag;
}

void scope_push_cleanup(Function *fn, Cleanup cleanup)
{
    if (!fn->ast->lang->exceptions)
        cleanup.flags &= ~CLEANUP_UNWIND;
    if (!(cleanup.flags & (CLEANUP_ALWAYS | CLEANUP_PROVISIONAL)))
        return;
    Scope *scope = enter_cleanup(fn, cleanup);
    if (!(cleanup.flags & CLEANUP_LASTING))
        scope->loc = fn->ir->loc;
    if (fn->conditional_depth && !(cleanup.flags & (CLEANUP_PROVISIONAL | CLEANUP_HARMLESS)))
        scope->is_active = set_active_flag(fn);
}

void scope_emit_cleanup(Function *fn, const Scope *scope)
{
    IrFunction *f = fn->ir;
    SourceLoc loc = f->loc;
    uint32_t conditional_depth = fn->conditional_depth;
    fn->conditional_depth = 0;
    set_location(fn, scope->loc);
    IrBlock done = scope->is_active ? begin_if(fn, ir_load(f, IR_I8, scope->is_active, 0)) : 0;
    scope->cleanup.emit(fn, &scope->cleanup);
    if (done)
        ir_fall_into(f, done);
    fn->conditional_depth = conditional_depth;
    f->loc = loc;
}

void scope_leave(Function *fn, Scope *mark)
{
    while (fn->scope != mark) {
        Scope *scope = fn->scope;
        scope_set(fn, scope->outer);
        if ((scope->cleanup.flags & CLEANUP_NORMAL) && ir_is_open(fn->ir))
            scope_emit_cleanup(fn, scope);
    }
}

// Pushes copies of those of `scopes`, which lists the innermost first, that have or lack a flag.
static void push_again(Function *fn, ScopeVec scopes, CleanupFlag flag, bool has_flag)
{
    for (uint32_t i = scopes.count; i--;) {
        const Scope *old = scopes.items[i];
        if (!!(old->cleanup.flags & flag) != has_flag)
            continue;
        Scope *copy = enter_cleanup(fn, old->cleanup);
        copy->loc = old->loc;
        copy->is_active = old->is_active;
    }
}

// Takes the cleanups above `mark` off the stack without running them.
static ScopeVec take_cleanups(Function *fn, Scope *mark)
{
    ScopeVec taken = {0};
    for (; fn->scope != mark; scope_set(fn, fn->scope->outer))
        vec_push(&fn->ir->arena, &taken, fn->scope);
    return taken;
}

void scope_commit(Function *fn, Scope *mark)
{
    Scope *kept = fn->scope;
    while (kept && depth_of(kept->provisional) > depth_of(mark))
        kept = kept->provisional->outer;
    push_again(fn, take_cleanups(fn, kept), CLEANUP_PROVISIONAL, false);
}

// A statement expression or a coroutine's destruction can leave an initialisation half done.
static bool runs_on_jump(const Scope *scope)
{
    return scope->cleanup.flags & (CLEANUP_NORMAL | CLEANUP_PROVISIONAL);
}

static bool is_same_exit(const void *item, const void *key)
{
    const Exit *known = item, *wanted = key;
    return known->scope == wanted->scope && known->target == wanted->target;
}

// Continues in the scope's code for `target`. Returns false if that was there already.
static bool enter_exit(Function *fn, Scope *scope, IrBlock target)
{
    Exit wanted = {scope, target, 0};
    uint32_t hash = (uint32_t)hash_mix(hash_mix(0, (uintptr_t)scope), target);
    InternSlot *slot = intern_slot(&fn->ir->arena, &fn->exits, hash, is_same_exit, &wanted);
    if (slot->item) {
        ir_jump(fn->ir, ((const Exit *)slot->item)->entry);
        return false;
    }
    wanted.entry = ir_new_block(fn->ir);
    slot->item = arena_copy(&fn->ir->arena, &wanted, sizeof wanted);
    ir_fall_into(fn->ir, wanted.entry);
    return true;
}

void scope_jump(Function *fn, JumpTarget target)
{
    Scope *innermost = fn->scope;
    unsigned skipped = target.block == fn->return_block ? CLEANUP_NOT_ON_RETURN : 0;
    for (Scope *scope = innermost; scope != target.scope && ir_is_open(fn->ir);
         scope = scope->outer) {
        unsigned flags = scope->cleanup.flags;
        if (runs_on_jump(scope) && !(flags & skipped) && enter_exit(fn, scope, target.block)) {
            scope_set(fn, scope->outer);
            fn->leaves_abruptly = true;
            scope_emit_cleanup(fn, scope);
            fn->leaves_abruptly = false;
        }
    }
    ir_jump(fn->ir, target.block);
    scope_set(fn, innermost);
}

bool scope_has_normal_cleanup(const Scope *scope)
{
    while (scope && !runs_on_jump(scope))
        scope = scope->outer;
    return scope != NULL;
}

Scope *scope_common(Scope *first, Scope *second)
{
    while (first && second && first != second) {
        if (first->depth > second->depth)
            first = first->outer;
        else
            second = second->outer;
    }
    return first == second ? first : NULL;
}

FullExpression full_expression_begin(Function *fn)
{
    FullExpression outer = {fn->scope, fn->expression_start, fn->conditional_depth};
    fn->expression_start = ir_cursor(fn->ir);
    fn->conditional_depth = 0;
    return outer;
}

// The lasting cleanups move under the others, so that they run if one of those throws.
void full_expression_end(Function *fn, FullExpression outer)
{
    Scope *mark = outer.scope;
    Scope *lasting = fn->scope;
    while (lasting != mark && !(lasting->cleanup.flags & CLEANUP_LASTING))
        lasting = lasting->outer;
    if (lasting != mark && lasting->outer != mark) {
        ScopeVec taken = take_cleanups(fn, mark);
        push_again(fn, taken, CLEANUP_LASTING, true);
        lasting = fn->scope;
        push_again(fn, taken, CLEANUP_LASTING, false);
    }
    scope_leave(fn, lasting);
    fn->expression_start = outer.start;
    fn->conditional_depth = outer.conditional_depth;
}
