#include "sema/body/statement.h"

#include "sema/body/asm.h"
#include "sema/body/block.h"
#include "sema/body/handler.h"
#include "sema/body/jump.h"
#include "sema/body/seh.h"
#include "sema/body/selection.h"
#include "sema/body/simple.h"
#include "sema/expr/operands.h"

// ---- Blocks

static void block_add_statements(Sema *sema, Stmt *block, Syn *syn, uint32_t count)
{
    block->end = sema->stream->tokens[syn->stmt.end].loc;
    block->block.items = arena_array(sema->arena, Stmt *, count);
    block->block.capacity = count;
    for (uint32_t i = 0; i < count; i++)
        block_add(sema, block, check_statement(sema, syn->stmt.list.items[i]));
}

static Stmt *check_block(Sema *sema, Syn *syn)
{
    Block block = block_open(sema, syn);
    block_add_statements(sema, block.stmt, syn, syn->stmt.list.count);
    label_close_block(sema, syn->at, syn->stmt.end);
    return block_close(sema, block);
}

// It shares the scope of the parameters.
Stmt *check_function_block(Sema *sema, Syn *syn)
{
    Stmt *block = stmt_from(sema, STMT_BLOCK, syn);
    block_add_statements(sema, block, syn, syn->stmt.list.count);
    return block;
}

static bool declares_in_enclosing_scope(const Stmt *stmt)
{
    while (stmt->kind == STMT_CASE || stmt->kind == STMT_LABEL)
        stmt = stmt->body;
    return stmt->kind == STMT_DECL || stmt->kind == STMT_SEQUENCE;
}

Stmt *check_substatement(Sema *sema, Syn *syn)
{
    if (syn->kind == SYN_BLOCK)
        return check_block(sema, syn);
    Region *outer = current_function(sema)->region;
    scope_push(sema, SCOPE_BLOCK);
    Stmt *stmt = check_statement(sema, syn);
    scope_pop(sema);
    current_function(sema)->region = outer;
    if (!declares_in_enclosing_scope(stmt))
        return stmt;
    Stmt *block = stmt_new(sema->ast, STMT_BLOCK, stmt->loc);
    block->end = stmt->loc;
    block_add(sema, block, stmt);
    return block;
}

// ---- Loops

static Stmt *check_loop_body(Sema *sema, Stmt *loop, Syn *body)
{
    Region *region = region_enter(sema, REGION_LOOP, loop->loc);
    Stmt *stmt = check_substatement(sema, body);
    current_function(sema)->region = region->parent;
    loop->end = stmt->end;
    return stmt;
}

// `while` and `for`.
static Stmt *check_loop(Sema *sema, Syn *syn)
{
    Block block = block_open(sema, syn);
    Stmt *loop = stmt_from(sema, STMT_LOOP, syn);
    if (syn->stmt.init)
        block_add(sema, block.stmt, check_statement(sema, syn->stmt.init));
    const Decl *counter = !sema->lang->cxx && block.stmt->block.count
                              ? declared_variable(block.stmt->block.items[0])
                              : NULL;
    if (counter && counter->var.storage != STORAGE_AUTOMATIC && sema->lang->year < 2023)
        sema_error(sema, counter->loc, "a 'for' loop can declare only automatic variables");
    if (syn->stmt.value) {
        Operand condition = reach_condition(sema, syn->stmt.value);
        loop->prelude = condition.prelude;
        if (loop->prelude)
            check_redeclarations(sema, block.stmt,
                                 &(Stmt){.kind = STMT_BLOCK, .block = {&loop->prelude, 1, 1}});
        loop->expr = convert_to_bool(sema, condition.expr);
    }
    if (syn->stmt.step) {
        Operand step = reach_expr(sema, syn->stmt.step);
        loop->step = with_prelude(sema, step.prelude, convert_discard(sema, step.expr));
    }
    loop->body = check_loop_body(sema, loop, syn->stmt.body);
    if (syn->stmt.body->kind == SYN_BLOCK) {
        check_redeclarations(sema, block.stmt, loop->body);
        check_redeclarations(sema, loop->prelude, loop->body);
    }
    return block_close_around(sema, block, loop);
}

static Stmt *check_do(Sema *sema, Syn *syn)
{
    Stmt *loop = stmt_from(sema, STMT_DO, syn);
    loop->body = check_loop_body(sema, loop, syn->stmt.body);
    Operand condition = reach_expr(sema, syn->stmt.value);
    loop->expr = with_prelude(sema, condition.prelude, convert_to_bool(sema, condition.expr));
    return loop;
}

static Stmt *check_range_for(Sema *sema, Syn *syn)
{
    Block block = block_open(sema, syn);
    if (syn->stmt.init)
        block_add(sema, block.stmt, check_statement(sema, syn->stmt.init));
    Stmt *parts = reach_range(sema, syn->stmt.value);
    Stmt *loop = parts->block.items[1];
    block_add(sema, block.stmt, parts->block.items[0]);
    region_enter_declarations(sema, parts->block.items[0]);
    region_enter_declarations(sema, loop->body);

    Stmt *turn = stmt_new(sema->ast, STMT_BLOCK, loop->loc);
    block_add(sema, turn, loop->body);
    Stmt *body = check_loop_body(sema, loop, syn->stmt.body);
    if (syn->stmt.body->kind == SYN_BLOCK)
        check_redeclarations(sema, loop->body, body);
    block_add(sema, turn, body);
    turn->end = loop->end ? loop->end : loop->loc;
    loop->body = turn;
    return block_close_around(sema, block, loop);
}

// ---- Labels and jumps

// A long run of labels needs no recursion.
static Stmt *check_labeled(Sema *sema, Syn *syn)
{
    Stmt *first = NULL;
    Stmt **next = &first;
    SourceLoc loc = 0;
    for (; syn && (syn->kind == SYN_CASE || syn->kind == SYN_LABEL); syn = syn->stmt.body) {
        loc = syn_loc(sema, syn);
        if (syn->kind == SYN_CASE) {
            *next = check_case_label(sema, syn);
        } else {
            *next = stmt_from(sema, STMT_LABEL, syn);
            (*next)->decl = label_define(sema, syn->at);
        }
        next = &(*next)->body;
    }
    *next = syn ? check_statement(sema, syn) : stmt_new(sema->ast, STMT_EMPTY, loc);
    return first;
}

static Stmt *check_goto(Sema *sema, Syn *syn)
{
    if (syn->stmt.value) {
        Stmt *stmt = stmt_from(sema, STMT_COMPUTED_GOTO, syn);
        Type *target = type_qualified(sema->ast, basic_type(sema, TYPE_VOID), QUAL_CONST);
        Operand address = reach_expr(sema, syn->stmt.value);
        stmt->expr = with_prelude(sema, address.prelude,
                                  init_copy(sema, type_pointer(sema->ast, target), address.expr));
        jump_add(sema, stmt, NULL);
        return stmt;
    }
    Stmt *stmt = stmt_from(sema, STMT_GOTO, syn);
    Label *label = label_named(sema, syn->at);
    stmt->decl = label->decl;
    jump_add(sema, stmt, label);
    return stmt;
}

static Stmt *check_break(Sema *sema, Syn *syn, StmtKind kind)
{
    Stmt *stmt = stmt_new(sema->ast, kind, syn_loc(sema, syn));
    jump_add(sema, stmt, NULL);
    return stmt;
}

// ---- Exceptions

static Handler check_handler(Sema *sema, Syn *syn)
{
    scope_push(sema, SCOPE_BLOCK);
    Handler handler = reach_caught(sema, syn);
    Region *region = region_enter(sema, REGION_HANDLER, handler.loc);
    handler.body = check_substatement(sema, syn->stmt.body);
    current_function(sema)->region = region->parent;
    scope_pop(sema);
    return handler;
}

static Stmt *check_try(Sema *sema, Syn *syn, bool handlers_may_return)
{
    FunctionContext *fn = current_function(sema);
    Stmt *stmt = stmt_from(sema, STMT_TRY, syn);
    if (!sema->lang->exceptions && !(syn_token(sema, syn)->flags & TOKEN_IN_SYSTEM_HEADER))
        sema_error(sema, stmt->loc, "cannot use 'try' with exceptions disabled");
    seh_note_try(sema, stmt->loc, false);
    Region *region = region_enter(sema, REGION_TRY, stmt->loc);
    stmt->body = check_substatement(sema, syn->stmt.body);
    fn->region = region->parent;

    uint32_t first_jump = fn->jumps.count;
    vec_each (handler, syn->stmt.list) {
        vec_push(sema->arena, &stmt->handlers, check_handler(sema, *handler));
        stmt->end = stmt->handlers.items[stmt->handlers.count - 1].body->end;
    }
    check_handler_order(sema, stmt);
    for (uint32_t i = first_jump; i < fn->jumps.count && !handlers_may_return; i++) {
        if (fn->jumps.items[i].stmt->kind == STMT_RETURN)
            sema_error(sema, fn->jumps.items[i].stmt->loc,
                       "cannot return from the handler of a constructor's function try block");
    }
    return stmt;
}

Stmt *check_function_try(Sema *sema, Syn *syn)
{
    const Decl *function = body_function(sema);
    Stmt *stmt = check_try(sema, syn, function->fn.kind != FUNCTION_CONSTRUCTOR);
    for (uint32_t i = 0; i < function->fn.param_count; i++) {
        const Stmt param = {.kind = STMT_DECL, .decl = function->fn.params[i]};
        check_redeclarations(sema, &param, stmt->body);
        vec_each (handler, stmt->handlers) {
            check_redeclarations(sema, &param, handler->body);
            if (handler->variable && handler->variable->name &&
                handler->variable->name == param.decl->name)
                sema_error(sema, handler->loc, "redefinition of '%s'", param.decl->name->text);
        }
    }
    return stmt;
}

Stmt *check_statement(Sema *sema, Syn *syn)
{
    switch (syn->kind) {
    case SYN_CHECKED:
    case SYN_EXPR_STATEMENT:
    case SYN_RETURN:
    case SYN_DECLARATION:
    case SYN_LOCAL_LABEL: return reach_simple(sema, syn);
    case SYN_BLOCK: return check_block(sema, syn);
    case SYN_IF: return check_if(sema, syn);
    case SYN_SWITCH: return check_switch(sema, syn);
    case SYN_WHILE:
    case SYN_FOR: return check_loop(sema, syn);
    case SYN_DO: return check_do(sema, syn);
    case SYN_RANGE_FOR: return check_range_for(sema, syn);
    case SYN_CASE:
    case SYN_LABEL: return check_labeled(sema, syn);
    case SYN_GOTO: return check_goto(sema, syn);
    case SYN_BREAK: return check_break(sema, syn, STMT_BREAK);
    case SYN_CONTINUE: return check_break(sema, syn, STMT_CONTINUE);
    case SYN_TRY: return check_try(sema, syn, true);
    case SYN_SEH_TRY: return check_seh_try(sema, syn);
    case SYN_SEH_LEAVE: return check_seh_leave(sema, syn);
    case SYN_ASM: return after_pending(sema, check_asm(sema, syn));
    default: return stmt_from(sema, STMT_EMPTY, syn); // or a syntax error
    }
}

// ---- Statement expressions

// The statement that gives the value, which may have labels; null if the value is `void`.
static Syn *value_statement(const Syn *block)
{
    const SynList *list = &block->stmt.list;
    Syn *last = list->count ? list->items[list->count - 1] : NULL;
    while (last && last->kind == SYN_LABEL)
        last = last->stmt.body;
    return last && last->kind == SYN_EXPR_STATEMENT ? last : NULL;
}

static Expr *check_final_value(Sema *sema, Stmt *block, Syn *last)
{
    for (; last->kind == SYN_LABEL; last = last->stmt.body) {
        Stmt *label = stmt_new(sema->ast, STMT_LABEL, syn_loc(sema, last));
        label->decl = label_define(sema, last->at);
        label->body = stmt_new(sema->ast, STMT_EMPTY, label->loc);
        block_add(sema, block, label);
    }
    Operand value = reach_expr(sema, last->stmt.value);
    block_add(sema, block, value.prelude);
    if (expr_is_error(value.expr) || type_is_void(value.expr->type))
        return value.expr;
    return init_copy(sema, type_decayed(sema->ast, value.expr->type), value.expr);
}

Expr *check_statement_expr(Sema *sema, Syn *syn)
{
    FunctionContext *fn = current_function(sema);
    SourceLoc loc = syn_loc(sema, syn);
    if (!fn)
        return error_expr(sema, loc, "statement expression not allowed at file scope");
    Syn *source = syn->operands.items[0];
    if (source->kind != SYN_BLOCK)
        return sema->error;
    Block block = block_open(sema, source);
    Region *region = region_enter(sema, REGION_STATEMENT_EXPR, loc);

    Expr *expr = expr_new(sema->ast, EXPR_STATEMENTS, basic_type(sema, TYPE_VOID), loc);
    uint32_t count = source->stmt.list.count;
    bool has_value = value_statement(source) != NULL;
    block_add_statements(sema, block.stmt, source, count - has_value);
    if (has_value) {
        expr->operand = check_final_value(sema, block.stmt, source->stmt.list.items[count - 1]);
        expr->type = expr->operand->type;
    }
    label_close_block(sema, source->at, source->stmt.end);
    expr->body = block_close(sema, block);
    if (!fn->region) {
        region->next_unplaced = fn->unplaced;
        fn->unplaced = region;
    }
    return type_is_error(expr->type) ? sema->error : expr;
}
