// Finds constexpr functions that can never give a constant ([dcl.constexpr], before C++23).
//
// Only what every call surely runs is searched, so nothing is reported in doubt.
#include "sema/eval/eval.h"

static const Expr *find_obstacle(const Expr *expr);

static const Expr *find_among(Expr *const *exprs, uint32_t count)
{
    const Expr *obstacle = NULL;
    for (uint32_t i = 0; !obstacle && i < count; i++)
        obstacle = find_obstacle(exprs[i]);
    return obstacle;
}

static bool is_changing_variable(const Expr *expr)
{
    const Decl *decl = expr->kind == EXPR_DECL ? expr->decl : NULL;
    return decl && decl->kind == DECL_VARIABLE && decl->var.storage != STORAGE_AUTOMATIC &&
           type_is_arithmetic(decl->type) && !(decl->type->quals & QUAL_CONST);
}

static bool calls_ordinary_function(const Call *call)
{
    const Decl *function = call->function;
    return function && !function->is_constexpr && !function->is_invalid && !call->is_virtual &&
           !function->is_implicit && !function->fn.is_trivial && !function->fn.builtin &&
           !(function->name && function->name->op >= OP_NEW);
}

static const Expr *find_obstacle(const Expr *expr)
{
    switch (expr ? expr->kind : EXPR_ERROR) {
    case EXPR_THROW: return expr;
    case EXPR_CALL:
    case EXPR_CONSTRUCT:
        return calls_ordinary_function(&expr->call) ? expr
                                                    : find_among(expr->call.args, expr->call.count);
    case EXPR_CAST:
        return expr->op == CAST_LOAD && is_changing_variable(expr->operand)
                   ? expr
                   : find_obstacle(expr->operand);
    case EXPR_AGGREGATE: return find_among(expr->aggregate.items, expr->aggregate.count);
    case EXPR_DEFAULT_MEMBER:
    case EXPR_MEMBER:
    case EXPR_UNARY:
    case EXPR_MATERIALIZE: return find_obstacle(expr->operand);
    case EXPR_CONDITIONAL: return find_obstacle(expr->condition);
    case EXPR_BINARY:
    case EXPR_COMPOUND_ASSIGN:
        return find_among((Expr *[]){expr->left, expr->right},
                          expr->op == OP_AND || expr->op == OP_OR ? 1 : 2);
    default: return NULL;
    }
}

static SourceLoc place_of(const Expr *obstacle)
{
    return obstacle ? obstacle->loc : 0;
}

static SourceLoc search_variable(const Decl *decl)
{
    if (decl->kind != DECL_VARIABLE || decl->parent->kind != DECL_FUNCTION || decl->is_invalid)
        return 0;
    if (decl->var.storage != STORAGE_AUTOMATIC && !decl->is_constexpr)
        return decl->loc;
    return place_of(find_obstacle(decl->var.init));
}

// False where it is no longer sure that the next statement runs.
static bool search_statement(const Stmt *stmt, SourceLoc *obstacle)
{
    switch (stmt->kind) {
    case STMT_EMPTY: return true;
    case STMT_BLOCK:
    case STMT_SEQUENCE:
        vec_each (inner, stmt->block) {
            if (!search_statement(*inner, obstacle))
                return false;
        }
        return true;
    case STMT_TRY: return search_statement(stmt->body, obstacle);
    case STMT_GOTO:
    case STMT_ASM: *obstacle = stmt->loc; return false;
    case STMT_DECL: *obstacle = search_variable(stmt->decl); return !*obstacle;
    case STMT_EXPR: *obstacle = place_of(find_obstacle(stmt->expr)); return !*obstacle;
    case STMT_IF:
    case STMT_SWITCH:
    case STMT_RETURN: *obstacle = place_of(find_obstacle(stmt->expr)); return false;
    default: return false;
    }
}

void eval_check_constexpr_body(Sema *sema, Decl *function)
{
    if (!function->is_constexpr || function->origin != ORIGIN_ORDINARY || function->is_invalid ||
        !function->fn.body || sema->lang->year >= 2023 || decl_enclosing(function, DECL_FUNCTION) ||
        (decl_is_member(function) && function->parent->cls.is_closure))
        return;
    SourceLoc obstacle = 0;
    vec_each (step, function->fn.inits) {
        if (!obstacle)
            obstacle = place_of(find_obstacle(step->init));
    }
    if (!obstacle)
        search_statement(function->fn.body, &obstacle);
    if (obstacle && diag_warning(sema->ast->diag, function->loc, "invalid-constexpr",
                                 "constexpr function never produces a constant expression"))
        sema_note(sema, obstacle, "this cannot be used in a constant expression");
}
