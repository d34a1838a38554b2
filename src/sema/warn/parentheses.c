// Operators that bind otherwise than they seem to, and `=` where `==` is likely.
#include "sema/warn/family.h"
#include "sema/warn/range.h"

#include "sema/lookup.h"

// Clang looks at precedence while it parses a template, where an operator that may yet turn out to
// be overloaded does not count.
static bool is_surely_builtin(Pass *pass, const Syn *syn)
{
    return !pass->is_instantiation ||
           !lookup_operator(pass->sema, pass->ast->names.operators[syn->op], syn->at);
}

// The operator of an operand that is a built-in binary operation with no parentheses; or OP_NONE.
static Operator bare_operator(Pass *pass, Expr *operand, const Syn *syn)
{
    if (syn->kind != SYN_BINARY || syn->op == OP_SUBSCRIPT)
        return OP_NONE;
    const Expr *written = as_written(operand);
    return written->kind == EXPR_BINARY && written->op == syn->op && is_surely_builtin(pass, syn)
               ? syn->op
               : OP_NONE;
}

static bool is_bitwise(Operator op)
{
    return op >= OP_BIT_XOR && op <= OP_BIT_OR;
}

static void report_within(Pass *pass, const char *name, const Syn *inner, const Syn *outer)
{
    if (!is_in_macro(pass->sema, outer->at))
        report(pass->sema, syn_loc(pass->sema, inner), name,
               "'%s' within '%s'; put parentheses around it", operator_spelling(inner->op),
               operator_spelling(outer->op));
}

static void report_lower(Pass *pass, const char *name, const Syn *place, const char *outer,
                         Operator inner)
{
    report(pass->sema, syn_loc(pass->sema, place), name,
           "'%s' has lower precedence than '%s'; '%s' will be evaluated first", outer,
           operator_spelling(inner), operator_spelling(inner));
}

// As in `assert(a || b && "why")`, where either grouping gives the same.
static bool has_string_operand(const Syn *syn)
{
    return without_parentheses(syn->operands.items[0])->kind == SYN_STRING ||
           without_parentheses(syn->operands.items[1])->kind == SYN_STRING;
}

static void warn_of_operand(Pass *pass, const Syn *syn, const Syn *operand, Operator inner)
{
    if (syn->op == OP_OR && inner == OP_AND && !has_string_operand(operand))
        report_within(pass, "logical-op-parentheses", operand, syn);
    else if (is_bitwise(syn->op) && is_bitwise(inner) && inner != syn->op)
        report_within(pass, "bitwise-op-parentheses", operand, syn);
    else if ((syn->op == OP_SHL || syn->op == OP_SHR) && (inner == OP_ADD || inner == OP_SUB))
        report_lower(pass, "shift-op-parentheses", operand, operator_spelling(syn->op), inner);
}

static bool may_be_truth_value(Sema *sema, Expr *expr)
{
    expr = as_written(expr);
    return is_truth_value(expr) || type_is_class(expr->type) ||
           (type_is_integer_or_enum(expr->type) && !written_as(expr, SYN_LITERAL) &&
            likely_range(sema, expr).width <= 1) ||
           (expr->kind == EXPR_INTEGER && syn_token(sema, expr->syntax)->kind != TOKEN_NUMBER);
}

static void warn_of_negated_left(Pass *pass, Expr *expr, const Syn *syn)
{
    Sema *sema = pass->sema;
    Expr *negation = as_written(expr->left);
    if (negation->kind != EXPR_UNARY || pass->is_instantiation ||
        !as_written(expr->right)->syntax || !as_written(negation->operand)->syntax ||
        may_be_truth_value(sema, expr->right) || may_be_truth_value(sema, negation->operand))
        return;
    report(sema, syn_loc(sema, syn->operands.items[0]), "logical-not-parentheses",
           "logical not is only applied to the left hand side of this %s",
           syn->op == OP_BIT_AND ? "bitwise operator" : "comparison");
}

void warn_of_precedence(Pass *pass, Expr *expr, const Syn *syn)
{
    const Syn *first = syn->operands.items[0];
    const Syn *second = syn->operands.items[1];
    if (first->kind == SYN_UNARY && first->op == OP_NOT &&
        (operator_is_comparison(syn->op) || syn->op == OP_BIT_AND))
        warn_of_negated_left(pass, expr, syn);
    if (first->kind != SYN_BINARY && second->kind != SYN_BINARY)
        return;
    if (syn->op == OP_SHL &&
        (pass->is_instantiation || !type_is_integer(as_written(expr->left)->type)))
        return;
    Operator left = bare_operator(pass, expr->left, first);
    Operator right = bare_operator(pass, expr->right, second);
    warn_of_operand(pass, syn, first, left);
    warn_of_operand(pass, syn, second, right);
    // A bitwise operator between comparisons serves as a logical one.
    if (is_bitwise(syn->op) && operator_is_comparison(left) != operator_is_comparison(right) &&
        !is_bitwise(left) && !is_bitwise(right))
        report_lower(pass, "parentheses", syn, operator_spelling(syn->op),
                     operator_is_comparison(left) ? left : right);
    else if (syn->op >= OP_LT && syn->op <= OP_GE && operator_is_comparison(left))
        report(pass->sema, syn_loc(pass->sema, syn), "parentheses",
               "comparisons like 'X<=Y<=Z' don't have their mathematical meaning");
}

// The call in `stream << value`, if `operand` is that with no parentheses; or null.
static const Expr *bare_stream_operation(Expr *operand)
{
    const Expr *call = as_written(operand);
    if (!call->syntax && call->kind == EXPR_CALL && call->call.object)
        call = as_written(call->call.object);
    const Syn *syn = call->syntax;
    bool is_shift = syn && syn->kind == SYN_BINARY && (syn->op == OP_SHL || syn->op == OP_SHR);
    return is_shift && call->kind == EXPR_CALL && call->call.count ? call : NULL;
}

void warn_of_stream_precedence(Pass *pass, const Syn *comparison, Expr *left)
{
    const Expr *shift = pass->is_instantiation ? NULL : bare_stream_operation(left);
    if (shift && shift->syntax == comparison->operands.items[0])
        report_lower(pass, "overloaded-shift-op-parentheses", comparison,
                     operator_spelling(comparison->op), shift->syntax->op);
}

void warn_of_conditional_precedence(Pass *pass, Expr *expr)
{
    const Syn *syn = own_syntax(expr, SYN_CONDITIONAL);
    if (!syn || pass->is_instantiation || syn->operands.items[0]->kind != SYN_BINARY)
        return;
    const Expr *shift = bare_stream_operation(expr->condition);
    Operator op =
        shift ? shift->syntax->op : bare_operator(pass, expr->condition, syn->operands.items[0]);
    if (op < OP_ADD || op > OP_SHR || op == OP_BIT_XOR)
        return;
    Expr *right =
        shift ? shift->call.args[shift->call.count - 1] : as_written(expr->condition)->right;
    if (is_truth_value(right) || type_is_pointer(as_written(right)->type))
        report_lower(pass, is_bitwise(op) ? "bitwise-conditional-parentheses" : "parentheses", syn,
                     "?:", op);
}

void warn_of_condition(Pass *pass, Expr *condition)
{
    Sema *sema = pass->sema;
    Expr *test = as_written(condition);
    if (!test->syntax && test->kind == EXPR_CALL && test->call.object)
        test = as_written(test->call.object);
    const Syn *syn = test->syntax;
    if (syn && syn->kind == SYN_BINARY && (syn->op == OP_ASSIGN || syn->op == OP_OR_ASSIGN))
        report(sema, syn_loc(sema, syn), "parentheses",
               "using the result of an assignment as a condition without parentheses");
    if (!syn || syn->kind != SYN_PAREN || is_in_macro(sema, syn->at) || pass->is_instantiation)
        return;
    syn = without_parentheses(syn);
    if (syn->kind != SYN_BINARY || syn->op != OP_EQ || test->kind != EXPR_BINARY)
        return;
    const Expr *left = as_written(test->left);
    if (left->category == LVALUE && type_is_scalar(left->type) && !(left->type->quals & QUAL_CONST))
        report(sema, syn_loc(sema, syn), "parentheses-equality",
               "equality comparison with extraneous parentheses");
}
