#include "lower/stmt.h"

#include "lower/assembly.h"
#include "lower/coroutine.h"
#include "lower/expr.h"
#include "lower/function.h"
#include "lower/local.h"
#include "lower/runtime.h"

// A `goto` that comes before its label, and so cannot know yet which scopes it leaves.
typedef struct {
    JumpTarget from;
    SourceLoc loc;
} EarlyGoto;

typedef struct {
    JumpTarget target;
    bool is_placed;
    VEC(EarlyGoto) early_gotos;
} Label;

// The blocks in which a condition has been found true and false.
typedef struct {
    IrBlock if_true;
    IrBlock if_false;
} Outcomes;

static OpenBlock enter_block(Function *fn, SourceLoc start, SourceLoc end)
{
    OpenBlock outer = {fn->scope, fn->block_end, fn->ir->scope};
    if (end)
        fn->block_end = end;
    if (fn->describer)
        describe_block(fn->describer, fn->ir, start);
    return outer;
}

OpenBlock block_begin(Function *fn, Stmt *block)
{
    OpenBlock outer = enter_block(fn, block->loc, block->end);
    vec_each (stmt, block->block)
        lower_statement(fn, *stmt);
    return outer;
}

void block_end(Function *fn, OpenBlock outer)
{
    scope_leave(fn, outer.scope);
    fn->block_end = outer.end;
    fn->ir->scope = outer.debug_scope;
}

static void lower_substatement(Function *fn, Stmt *stmt)
{
    Scope *mark = fn->scope;
    lower_statement(fn, stmt);
    scope_leave(fn, mark);
}

// If the condition makes temporaries, its two ways join to destroy them, and then part again.
static Outcomes lower_condition(Function *fn, Expr *condition)
{
    IrFunction *f = fn->ir;
    set_location(fn, condition->loc);
    FullExpression outer = full_expression_begin(fn);
    Outcomes outcomes = {ir_new_block(f), ir_new_block(f)};
    lower_branch(fn, condition, outcomes.if_true, outcomes.if_false);
    if (fn->scope == outer.scope) {
        full_expression_end(fn, outer);
        return outcomes;
    }
    IrBlock joined = ir_new_block(f);
    ir_set_block(f, outcomes.if_true);
    IrValue slot = spill(fn, ir_const(f, IR_I8, 1));
    ir_jump(f, joined);
    ir_set_block(f, outcomes.if_false);
    ir_store(f, slot, ir_const(f, IR_I8, 0), 0);
    ir_fall_into(f, joined);
    full_expression_end(fn, outer);
    outcomes = (Outcomes){ir_new_block(f), ir_new_block(f)};
    ir_branch(f, ir_load(f, IR_I8, slot, 0), outcomes.if_true, outcomes.if_false);
    return outcomes;
}

// A chain of `else if` is walked in a loop, and shares one end.
static void lower_if(Function *fn, Stmt *stmt)
{
    IrFunction *f = fn->ir;
    IrBlock done = 0;
    for (; stmt && stmt->kind == STMT_IF; stmt = stmt->otherwise) {
        Outcomes outcomes = lower_condition(fn, stmt->expr);
        if (!done && stmt->otherwise)
            done = ir_new_block(f);
        ir_set_block(f, outcomes.if_true);
        lower_substatement(fn, stmt->body);
        ir_jump(f, stmt->otherwise ? done : outcomes.if_false);
        ir_set_block(f, outcomes.if_false);
    }
    if (stmt)
        lower_substatement(fn, stmt);
    if (done)
        ir_fall_into(f, done);
}

// Ends in `next`, where a `continue` goes too.
static void lower_loop_body(Function *fn, Stmt *body, JumpTarget exit)
{
    JumpTarget outer_break = fn->break_target;
    JumpTarget outer_continue = fn->continue_target;
    IrBlock next = ir_new_block(fn->ir);
    fn->break_target = exit;
    fn->continue_target = (JumpTarget){next, fn->scope};
    lower_substatement(fn, body);
    fn->break_target = outer_break;
    fn->continue_target = outer_continue;
    ir_fall_into(fn->ir, next);
}

static void lower_loop(Function *fn, Stmt *stmt)
{
    IrFunction *f = fn->ir;
    IrBlock top = ir_new_block(f);
    JumpTarget exit = {0, fn->scope};
    ir_fall_into(f, top);
    if (stmt->prelude)
        lower_statement(fn, stmt->prelude);
    Outcomes outcomes = stmt->expr ? lower_condition(fn, stmt->expr) : (Outcomes){0, 0};
    exit.block = outcomes.if_false && fn->scope == exit.scope ? outcomes.if_false : ir_new_block(f);
    if (outcomes.if_false && outcomes.if_false != exit.block) {
        ir_set_block(f, outcomes.if_false);
        scope_jump(fn, exit);
    }
    if (outcomes.if_true)
        ir_set_block(f, outcomes.if_true);
    lower_loop_body(fn, stmt->body, exit);
    set_location(fn, stmt->step ? stmt->step->loc : stmt->loc);
    if (stmt->step)
        lower_full_discarded(fn, stmt->step);
    scope_leave(fn, exit.scope);
    ir_jump(f, top);
    ir_set_block(f, exit.block);
}

static void lower_do(Function *fn, Stmt *stmt)
{
    IrFunction *f = fn->ir;
    IrBlock top = ir_new_block(f);
    IrBlock exit = ir_new_block(f);
    ir_fall_into(f, top);
    lower_loop_body(fn, stmt->body, (JumpTarget){exit, fn->scope});
    Outcomes outcomes = lower_condition(fn, stmt->expr);
    ir_set_block(f, outcomes.if_true);
    ir_jump(f, top);
    ir_set_block(f, outcomes.if_false);
    ir_fall_into(f, exit);
}

// `key` is a label's Decl or a case's Stmt.
static Label *label_of(Function *fn, const void *key)
{
    void **known = map_slot(&fn->ir->arena, &fn->labels, key);
    if (!*known) {
        Label *label = arena_new(&fn->ir->arena, Label);
        label->target.block = ir_new_block(fn->ir);
        *known = label;
    }
    return *known;
}

IrSymbol *label_symbol(Function *fn, Decl *label)
{
    set_lowered(fn->unit, &label->lowered,
                ir_label_symbol(fn->ir, label_of(fn, label)->target.block));
    return label->lowered;
}

// The IR has no switch on more than 64 bits.
static void test_wide_case(Function *fn, IrValue value, const Stmt *range, IrBlock target)
{
    IrFunction *f = fn->ir;
    UInt128 low = (UInt128)range->low;
    IrValue distance = ir_binary(f, IR_SUB, value, ir_const(f, IR_I128, low));
    IrValue span = ir_const(f, IR_I128, (UInt128)range->high - low);
    IrBlock next = ir_new_block(f);
    ir_branch(f, ir_compare(f, IR_ULE, distance, span), target, next);
    ir_set_block(f, next);
}

static void lower_switch(Function *fn, Stmt *stmt)
{
    IrFunction *f = fn->ir;
    IrValue value = lower_full_scalar(fn, stmt->expr);
    bool is_wide = ir_type_of(f, value) == IR_I128;
    bool is_signed = type_is_signed(fn->ast, stmt->expr->type);
    IrBlock exit = ir_new_block(f);
    IrBlock otherwise = exit;
    IrCase *cases = arena_array(&f->arena, IrCase, stmt->cases.count);
    uint32_t count = 0;
    vec_each (entry, stmt->cases) {
        const Stmt *range = *entry;
        IrBlock block = label_of(fn, range)->target.block;
        if (range->is_default)
            otherwise = block;
        else if (is_signed ? range->low > range->high : (UInt128)range->low > (UInt128)range->high)
            continue;
        else if (is_wide)
            test_wide_case(fn, value, range, block);
        else
            cases[count++] = (IrCase){(uint64_t)range->low, (uint64_t)range->high, block};
    }
    if (is_wide)
        ir_jump(f, otherwise);
    else
        ir_switch(f, value, cases, count, otherwise);

    JumpTarget outer_break = fn->break_target;
    Scope *outer_switch = fn->switch_scope;
    fn->break_target = (JumpTarget){exit, fn->scope};
    fn->switch_scope = fn->scope;
    lower_substatement(fn, stmt->body);
    fn->switch_scope = outer_switch;
    fn->break_target = outer_break;
    ir_fall_into(f, exit);
}

static void jump_to_label(Function *fn, const Label *label)
{
    scope_jump(fn, (JumpTarget){label->target.block, scope_common(fn->scope, label->target.scope)});
}

static void lower_goto(Function *fn, const Stmt *stmt, Decl *target)
{
    IrFunction *f = fn->ir;
    Label *label = label_of(fn, target);
    vec_push(&f->arena, &fn->goto_labels, target);
    if (label->is_placed || !scope_has_normal_cleanup(fn->scope)) {
        jump_to_label(fn, label);
        return;
    }
    EarlyGoto early = {{ir_new_block(f), fn->scope}, stmt->loc};
    ir_jump(f, early.from.block);
    vec_push(&f->arena, &label->early_gotos, early);
}

static void lower_asm_statement(Function *fn, const Stmt *stmt)
{
    IrFunction *f = fn->ir;
    IrValue chosen = lower_assembly(fn, stmt);
    for (uint32_t i = 0; i < stmt->assembly->labels.count; i++) {
        IrBlock next = begin_if(fn, ir_compare(f, IR_EQ, chosen, ir_const(f, IR_I32, i + 1)));
        lower_goto(fn, stmt, stmt->assembly->labels.items[i]);
        ir_set_block(f, next);
    }
}

static void place_label(Function *fn, Label *label)
{
    IrFunction *f = fn->ir;
    label->target.scope = fn->scope;
    label->is_placed = true;
    ir_jump(f, label->target.block);
    vec_each (early, label->early_gotos) {
        ir_set_block(f, early->from.block);
        set_location(fn, early->loc);
        scope_set(fn, early->from.scope);
        jump_to_label(fn, label);
    }
    scope_set(fn, label->target.scope);
    ir_set_block(f, label->target.block);
}

bool label_place_if_missing(Function *fn, Decl *label)
{
    Label *known = label_of(fn, label);
    if (known->is_placed)
        return false;
    place_label(fn, known);
    return true;
}

Scope *try_begin(Function *fn, const Stmt *stmt)
{
    IrBlock *blocks = arena_array(&fn->ir->arena, IrBlock, stmt->handlers.count);
    for (uint32_t i = 0; i < stmt->handlers.count; i++)
        blocks[i] = ir_new_block(fn->ir);
    Scope *scope = scope_enter_new(fn, SCOPE_TRY);
    scope->statement = stmt;
    scope->handler_blocks = blocks;
    return scope;
}

void try_end(Function *fn, Scope *handlers, bool rethrows)
{
    IrFunction *f = fn->ir;
    IrBlock done = ir_new_block(f);
    scope_leave(fn, handlers->outer);
    for (uint32_t i = 0; i < handlers->statement->handlers.count; i++) {
        const Handler *handler = &handlers->statement->handlers.items[i];
        ir_jump(f, done);
        ir_set_block(f, handlers->handler_blocks[i]);
        set_location(fn, handler->loc);
        IrValue first = f->insts.count;
        OpenBlock outer = enter_block(fn, handler->loc, handler->body->end);
        fn->runtime->begin_handler(fn, handlers, handler);
        lower_substatement(fn, handler->body);
        set_location(fn, handler->body->end);
        if (rethrows && ir_is_open(f))
            fn->runtime->throw_exception(fn, NULL);
        block_end(fn, outer);
        if (fn->suspensions)
            coroutine_end_statement(fn, first);
    }
    ir_fall_into(f, done);
}

static void lower_exit(Function *fn, const Stmt *stmt)
{
    JumpTarget target = stmt->kind == STMT_BREAK ? fn->break_target : fn->continue_target;
    if (stmt->kind == STMT_RETURN ? fn->outer && !fn->return_block : !target.block)
        diag_error(fn->ast->diag, stmt->loc, "cannot jump out of the filter of an '__except'");
    else if (stmt->kind == STMT_RETURN)
        function_return(fn, stmt);
    else
        scope_jump(fn, target);
}

void lower_statement(Function *fn, Stmt *stmt)
{
    for (; stmt && (stmt->kind == STMT_CASE || stmt->kind == STMT_LABEL); stmt = stmt->body) {
        fn->may_bypass_declarations |= stmt->kind == STMT_LABEL || fn->scope != fn->switch_scope;
        Label *label = label_of(fn, stmt->kind == STMT_CASE ? (void *)stmt : stmt->decl);
        if (label->is_placed)
            diag_error(fn->ast->diag, stmt->loc,
                       "a label in an initializer that is used more than once is not supported");
        else
            place_label(fn, label);
    }
    if (!stmt)
        return;
    IrValue first = fn->ir->insts.count;
    set_location(fn, stmt->loc);
    switch (stmt->kind) {
    case STMT_BLOCK: block_end(fn, block_begin(fn, stmt)); break;
    case STMT_SEQUENCE:
        vec_each (inner, stmt->block)
            lower_statement(fn, *inner);
        break;
    case STMT_EXPR: lower_full_discarded(fn, stmt->expr); break;
    case STMT_DECL: local_declare(fn, stmt->decl); break;
    case STMT_IF: lower_if(fn, stmt); break;
    case STMT_LOOP: lower_loop(fn, stmt); break;
    case STMT_DO: lower_do(fn, stmt); break;
    case STMT_SWITCH: lower_switch(fn, stmt); break;
    case STMT_GOTO: lower_goto(fn, stmt, stmt->decl); break;
    case STMT_COMPUTED_GOTO: ir_indirect_jump(fn->ir, lower_full_scalar(fn, stmt->expr)); break;
    case STMT_BREAK:
    case STMT_CONTINUE:
    case STMT_RETURN: lower_exit(fn, stmt); break;
    case STMT_TRY: {
        Scope *handlers = try_begin(fn, stmt);
        lower_statement(fn, stmt->body);
        try_end(fn, handlers, false);
        break;
    }
    case STMT_TRY_EXCEPT:
    case STMT_TRY_FINALLY: fn->runtime->structured_try(fn, stmt); break;
    case STMT_ASM: lower_asm_statement(fn, stmt); break;
    default: break;
    }
    if (fn->suspensions && stmt->kind != STMT_DECL && stmt->kind != STMT_SEQUENCE)
        coroutine_end_statement(fn, first);
}
