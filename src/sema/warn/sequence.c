// A variable that one operand increments while another, which may run at any time, uses it.
#include "sema/warn/family.h"
#include "sema/warn/operands.h"

typedef struct {
    Pass *pass;
    const Expr *increment;
    // What the operands of the current node hold, so far.
    bool has_increment;
    bool has_use;
    bool has_both; // in different operands
} Search;

static bool has_unordered_operands(const Pass *pass, const Expr *expr)
{
    if (expr->kind == EXPR_CALL)
        return !expr->call.object && !expr->call.callee && own_syntax(expr, SYN_CALL);
    const Syn *syn = expr->kind == EXPR_BINARY ? own_syntax(expr, SYN_BINARY) : NULL;
    if (!syn || (syn->op > OP_GE))
        return false;
    const Language *lang = pass->sema->lang;
    return !(lang->cxx && lang->year >= 2017 && syn->op >= OP_SHL && syn->op <= OP_ASSIGN);
}

static bool uses(const Expr *expr, const Decl *variable)
{
    bool reads = expr->kind == EXPR_CAST ? expr->op == CAST_LOAD
                                         : expr->kind == EXPR_UNARY && is_increment(expr->op);
    return reads && expr->operand->kind == EXPR_DECL && expr->operand->decl == variable;
}

static void search_operand(void *context, Expr *expr)
{
    Search *outer = context;
    const Expr *increment = outer->increment;
    const Decl *variable = increment->operand->decl;
    Search inner = {outer->pass, increment, expr == increment,
                    expr != increment && uses(expr, variable), false};
    bool may_be_skipped = expr->kind == EXPR_CONDITIONAL ||
                          (expr->kind == EXPR_BINARY && (expr->op == OP_AND || expr->op == OP_OR));
    if (!may_be_skipped && !inner.has_increment && !inner.has_use)
        visit_operands(expr, search_operand, &inner);
    // `i = i++`
    inner.has_both |= expr->kind == EXPR_BINARY && expr->op == OP_ASSIGN &&
                      expr->right == increment && increment->op >= OP_POST_INCREMENT &&
                      expr->left->kind == EXPR_DECL && expr->left->decl == variable;
    if (inner.has_both && has_unordered_operands(outer->pass, expr))
        report_if_reached(outer->pass, increment, increment->loc, "unsequenced",
                          "unsequenced modification and access to '%s'", variable->name->text);
    outer->has_both |=
        (inner.has_increment && outer->has_use) || (inner.has_use && outer->has_increment);
    outer->has_increment |= inner.has_increment;
    outer->has_use |= inner.has_use;
}

void warn_if_unsequenced(Pass *pass, Expr *whole, const Expr *increment)
{
    const Decl *variable = increment->operand->decl;
    if (increment->syntax && variable->name && !decl_is_member(variable))
        search_operand(&(Search){.pass = pass, .increment = increment}, whole);
}
