#include "sema/warn/operands.h"

#include "ast/builtin.h"

static void visit_list(Expr **items, uint32_t count, OperandVisitor visit, void *context)
{
    for (uint32_t i = 0; i < count; i++) {
        if (items[i] && !items[i]->is_default_argument)
            visit(context, items[i]);
    }
}

static void visit_three(Expr *first, Expr *second, Expr *third, OperandVisitor visit, void *context)
{
    visit_list((Expr *[]){first, second, third}, 3, visit, context);
}

void visit_operands(Expr *expr, OperandVisitor visit, void *context)
{
    switch (expr->kind) {
    case EXPR_MEMBER:
    case EXPR_CAST:
    case EXPR_UNARY:
    case EXPR_MATERIALIZE:
    case EXPR_ARRAY_LOOP:
    case EXPR_DESTROY:
    case EXPR_THROW:
    case EXPR_TYPEID:
    case EXPR_VA_ARG:
    case EXPR_STATEMENTS:
        if (expr->operand)
            visit(context, expr->operand);
        break;
    case EXPR_BINARY:
    case EXPR_COMPOUND_ASSIGN: {
        bool is_assignment = expr->kind == EXPR_COMPOUND_ASSIGN || expr->op == OP_ASSIGN;
        visit(context, is_assignment ? expr->right : expr->left);
        visit(context, is_assignment ? expr->left : expr->right);
        break;
    }
    case EXPR_CONDITIONAL:
        visit_three(expr->condition, expr->left, expr->right, visit, context);
        break;
    case EXPR_LET: visit_three(expr->decl->var.init, expr->operand, NULL, visit, context); break;
    case EXPR_BUILTIN:
        if (expr->call.builtin != BUILTIN_CONSTANT_P)
            visit_list(expr->call.args, expr->call.count, visit, context);
        break;
    case EXPR_CALL:
    case EXPR_CONSTRUCT:
        if (expr->call.callee || expr->call.object)
            visit_three(expr->call.callee, expr->call.object, NULL, visit, context);
        visit_list(expr->call.args, expr->call.count, visit, context);
        break;
    case EXPR_AGGREGATE:
        visit_list(expr->aggregate.items, expr->aggregate.count, visit, context);
        break;
    case EXPR_NEW:
        visit_list(expr->allocation->placement, expr->allocation->placement_count, visit, context);
        visit_three(expr->allocation->count, expr->allocation->init, NULL, visit, context);
        break;
    case EXPR_DELETE: visit(context, expr->deallocation->pointer); break;
    case EXPR_AWAIT: visit_list(&expr->await->awaiter->var.init, 1, visit, context); break;
    default: break;
    }
}
