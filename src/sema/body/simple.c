#include "sema/body/simple.h"

#include "sema/body/block.h"
#include "sema/body/coroutine.h"
#include "sema/body/handler.h"
#include "sema/body/jump.h"
#include "sema/body/range_for.h"
#include "sema/body/return.h"
#include "sema/expr/operands.h"

// The `detail` of a SYN_CHECKED, if it has any.
typedef struct {
    Region *statement_exprs; // those inside it, which wait for their place
    Handler handler;         // of a SYN_CAUGHT
} Detail;

Stmt *after_pending(Sema *sema, Stmt *stmt)
{
    Stmt *pending = scope_take_pending(sema);
    if (!pending || !stmt)
        return pending ? pending : stmt;
    Stmt *sequence = stmt_new(sema->ast, STMT_SEQUENCE, stmt->loc);
    block_add(sema, sequence, pending);
    block_add(sema, sequence, stmt);
    return sequence;
}

static Stmt *expr_statement(Sema *sema, Expr *expr, SourceLoc loc)
{
    Stmt *stmt = stmt_new(sema->ast, STMT_EXPR, loc);
    stmt->expr = convert_discard(sema, expr);
    return stmt;
}

// Null if there is nothing to run. A SYN_DECLARATION has been declared.
static Stmt *check_simple(Sema *sema, Syn *syn)
{
    Stmt *stmt = NULL;
    if (syn->kind == SYN_EXPR_STATEMENT)
        stmt = expr_statement(sema, check_value(sema, syn->stmt.value), syn_loc(sema, syn));
    else if (syn->kind == SYN_RETURN && syn_token(sema, syn)->kind == KEYWORD_CO_RETURN)
        stmt = check_co_return(sema, syn);
    else if (syn->kind == SYN_RETURN)
        stmt = return_check(sema, syn);
    else if (syn->kind == SYN_LOCAL_LABEL)
        label_declare_local(sema, syn->at);
    return after_pending(sema, stmt);
}

static Detail *detail_of(Sema *sema, Syn *checked)
{
    if (!checked->checked.detail)
        checked->checked.detail = arena_new(sema->arena, Detail);
    return checked->checked.detail;
}

Syn *sema_check_now(Sema *sema, Syn *syn)
{
    FunctionContext *fn = current_function(sema);
    if (sema_in_pattern(sema)) {
        if (syn->kind == SYN_RANGE || syn->kind == SYN_CAUGHT)
            sema_declare(sema, syn->stmt.init, ACCESS_PUBLIC);
        return syn;
    }
    if (!fn)
        return syn; // in a statement expression that check_statement_expr will refuse

    Syn *checked = syn_new(sema->arena, SYN_CHECKED, syn->at);
    switch (syn->kind) {
    case SYN_RANGE: checked->checked.stmt = check_range(sema, syn); break;
    case SYN_CAUGHT: detail_of(sema, checked)->handler = check_caught(sema, syn); break;
    case SYN_EXPR_STATEMENT:
    case SYN_RETURN:
    case SYN_DECLARATION:
    case SYN_LOCAL_LABEL: checked->checked.stmt = check_simple(sema, syn); break;
    default:
        checked->checked.expr = check_value(sema, syn);
        checked->checked.stmt = scope_take_pending(sema);
        break;
    }
    if (fn->unplaced) {
        detail_of(sema, checked)->statement_exprs = fn->unplaced;
        fn->unplaced = NULL;
    }
    return checked;
}

static void place_statement_exprs(Sema *sema, const Syn *checked)
{
    const Detail *detail = checked->checked.detail;
    for (Region *inner = detail ? detail->statement_exprs : NULL; inner;
         inner = inner->next_unplaced)
        inner->parent = current_function(sema)->region;
}

Stmt *reach_simple(Sema *sema, Syn *syn)
{
    Stmt *stmt;
    if (syn->kind == SYN_CHECKED) {
        place_statement_exprs(sema, syn);
        stmt = syn->checked.stmt;
    } else {
        if (syn->kind == SYN_DECLARATION)
            declare_instantiated(sema, syn);
        stmt = check_simple(sema, syn);
    }
    if (!stmt)
        return stmt_from(sema, STMT_EMPTY, syn);
    region_enter_declarations(sema, stmt);
    Stmt *last = stmt->kind == STMT_SEQUENCE ? stmt->block.items[stmt->block.count - 1] : stmt;
    if (last->kind == STMT_RETURN)
        return_place(sema, last);
    return stmt;
}

Stmt *reach_range(Sema *sema, Syn *syn)
{
    if (syn->kind != SYN_CHECKED)
        return check_range(sema, syn);
    place_statement_exprs(sema, syn);
    return syn->checked.stmt;
}

Handler reach_caught(Sema *sema, Syn *handler)
{
    Syn *caught = handler->stmt.init;
    if (caught && caught->kind == SYN_CHECKED)
        return detail_of(sema, caught)->handler;
    if (caught && caught->kind == SYN_CAUGHT)
        return check_caught(sema, caught);
    return (Handler){.loc = syn_loc(sema, handler)};
}

// ---- Operands and conditions

Operand reach_expr(Sema *sema, Syn *syn)
{
    if (syn->kind == SYN_CHECKED) {
        place_statement_exprs(sema, syn);
        return (Operand){syn->checked.stmt, syn->checked.expr};
    }
    Expr *expr = check_value(sema, syn);
    return (Operand){scope_take_pending(sema), expr};
}

Decl *declared_variable(Stmt *stmt)
{
    if (stmt->kind == STMT_DECL)
        return stmt->decl->kind == DECL_VARIABLE && !stmt->decl->is_implicit ? stmt->decl : NULL;
    Decl *variable = NULL;
    for (uint32_t i = stmt->kind == STMT_SEQUENCE ? stmt->block.count : 0; i-- && !variable;)
        variable = declared_variable(stmt->block.items[i]);
    return variable;
}

Operand reach_condition(Sema *sema, Syn *syn)
{
    if (syn->kind == SYN_CHECKED ? syn->checked.expr != NULL : syn->kind != SYN_DECLARATION)
        return reach_expr(sema, syn);
    Operand condition = {reach_simple(sema, syn), sema->error};
    Decl *variable = declared_variable(condition.prelude);
    if (!variable) {
        if (!sema->ast->diag->error_count)
            sema_error(sema, syn_loc(sema, syn), "a condition must declare a variable");
    } else if (variable->type->kind == TYPE_ARRAY) {
        sema_error(sema, variable->loc, "an array type is not allowed here");
    } else if (!variable->is_invalid && !type_is_error(variable->type)) {
        variable->is_used = variable->is_referenced = true;
        condition.expr = expr_of_decl(sema->ast, variable, variable->loc);
    }
    return condition;
}

Expr *with_prelude(Sema *sema, Stmt *prelude, Expr *value)
{
    if (!prelude || expr_is_error(value))
        return value;
    Expr *expr = expr_new(sema->ast, EXPR_STATEMENTS, value->type, value->loc);
    expr->category = value->category;
    expr->operand = value;
    expr->body = stmt_new(sema->ast, STMT_BLOCK, value->loc);
    block_add(sema, expr->body, prelude);
    return expr;
}

Expr *check_statement_operand(Sema *sema, Syn *syn)
{
    Operand operand = reach_expr(sema, syn);
    return with_prelude(sema, operand.prelude, operand.expr);
}
