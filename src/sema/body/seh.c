#include "sema/body/seh.h"

#include "sema/body/jump.h"
#include "sema/body/simple.h"
#include "sema/body/statement.h"
#include "sema/convert.h"

void seh_note_try(Sema *sema, SourceLoc loc, bool is_structured)
{
    FunctionContext *fn = current_function(sema);
    if (is_structured ? fn->has_try : fn->has_seh_try)
        sema_error(sema, loc, "cannot use 'try' and '__try' in the same function");
    fn->has_try |= !is_structured;
    fn->has_seh_try |= is_structured;
}

// The block, and after it the label that its `__leave` statements go to, if there are any.
static Stmt *check_guarded_block(Sema *sema, Syn *syn)
{
    Region *region = region_enter(sema, REGION_SEH_TRY, syn_loc(sema, syn));
    Stmt *body = check_substatement(sema, syn);
    current_function(sema)->region = region->parent;
    if (!region->stmt)
        return body;
    Stmt *block = stmt_new(sema->ast, STMT_BLOCK, body->loc);
    block->end = body->end;
    vec_push(sema->arena, &block->block, body);
    vec_push(sema->arena, &block->block, region->stmt);
    return block;
}

static Expr *check_filter(Sema *sema, Syn *syn)
{
    Expr *filter = check_statement_operand(sema, syn);
    if (expr_is_error(filter))
        return filter;
    if (!type_is_integer_or_enum(filter->type))
        return error_expr(sema, filter->loc, "a filter must be an integer, not of type '%s'",
                          print_type(sema->ast, filter->type));
    return convert_arithmetic(sema, convert_to_prvalue(sema, filter), basic_type(sema, TYPE_INT));
}

Stmt *check_seh_try(Sema *sema, Syn *syn)
{
    Stmt *stmt = stmt_new(sema->ast, syn->stmt.value ? STMT_TRY_EXCEPT : STMT_TRY_FINALLY,
                          syn_loc(sema, syn));
    seh_note_try(sema, stmt->loc, true);
    stmt->body = check_guarded_block(sema, syn->stmt.body);
    if (syn->stmt.value)
        stmt->expr = check_filter(sema, syn->stmt.value);
    Region *region = region_enter(sema, REGION_SEH_HANDLER, syn_loc(sema, syn->stmt.otherwise));
    stmt->otherwise = check_substatement(sema, syn->stmt.otherwise);
    current_function(sema)->region = region->parent;
    stmt->end = stmt->otherwise->end;
    return stmt;
}

Stmt *check_seh_leave(Sema *sema, Syn *syn)
{
    FunctionContext *fn = current_function(sema);
    const SourceLoc loc = syn_loc(sema, syn);
    Region *region = fn->region;
    while (region && region->kind != REGION_SEH_TRY)
        region = region->parent;
    if (!region) {
        sema_error(sema, loc, "'__leave' statement not in a __try block");
        return stmt_new(sema->ast, STMT_EMPTY, loc);
    }
    if (!region->stmt) {
        Stmt *label = region->stmt = stmt_new(sema->ast, STMT_LABEL, loc);
        label->decl =
            decl_new(sema->ast, DECL_LABEL, syn_token(sema, syn)->ident, fn->function, loc);
        label->decl->is_implicit = label->decl->is_referenced = true;
        label->body = stmt_new(sema->ast, STMT_EMPTY, loc);
    }
    Stmt *stmt = stmt_new(sema->ast, STMT_GOTO, loc);
    stmt->decl = region->stmt->decl;
    return stmt;
}

Expr *check_seh_state(Sema *sema, Syn *syn)
{
    Type *type = basic_type(sema, syn->op == SEH_CODE ? TYPE_ULONG : TYPE_INT);
    if (syn->op == SEH_INFO)
        type = type_pointer(sema->ast, basic_type(sema, TYPE_VOID));
    Expr *expr = expr_new(sema->ast, EXPR_SEH_STATE, type, syn_loc(sema, syn));
    expr->op = syn->op;
    return expr;
}
