// A value that is computed and thrown away.
#include "sema/warn/family.h"

typedef enum {
    WASTE_NONE,
    WASTE_VALUE,
    WASTE_COMPARISON,
    WASTE_PURE_CALL,
    WASTE_RESULT, // of what is `nodiscard`
} WasteKind;

typedef struct {
    WasteKind kind;
    TokenIndex at;
    const Decl *marked; // the function or type with the attribute
    const Expr *expr;
} Waste;

static Waste waste_of(const Sema *sema, Expr *expr);

static Waste waste_of_call(const Expr *expr, const Syn *syn)
{
    const Decl *function = expr->call.function;
    Waste waste = {WASTE_RESULT, first_token(syn), function, expr};
    bool is_operator = syn->kind == SYN_BINARY || syn->kind == SYN_UNARY;
    if (is_operator && operator_is_comparison(syn->op) && expr->category == PRVALUE)
        return (Waste){WASTE_COMPARISON, syn->at, NULL, expr};
    if (function && decl_has_attribute(function, ATTR_NODISCARD))
        return waste;
    if (expr->category == PRVALUE && type_is_class_or_enum(expr->type) &&
        decl_has_attribute(expr->type->decl, ATTR_NODISCARD)) {
        waste.marked = expr->type->decl;
        return waste;
    }
    bool is_pure = function && decl_has_attribute(function, ATTR_PURE | ATTR_CONST);
    waste.kind = is_pure ? WASTE_PURE_CALL : WASTE_NONE;
    return waste;
}

// In C++ a conversion that could be implicit leaves a result as unused as it was.
static Waste waste_of_cast(const Sema *sema, Expr *expr, const Syn *syn, Waste waste)
{
    const Expr *call =
        expr->kind == EXPR_CAST && expr->op == CAST_ARITHMETIC ? expr->operand : expr;
    if (sema->lang->cxx && call->kind == EXPR_CALL && waste_of_call(call, syn).kind == WASTE_RESULT)
        return waste_of_call(call, syn);
    return syn->op == STYLE_C && type_is_scalar(expr->type) ? waste : (Waste){0};
}

static Waste waste_of_both(const Sema *sema, Expr *expr)
{
    Waste right = waste_of(sema, expr->right);
    return right.kind && waste_of(sema, expr->left).kind ? right : (Waste){0};
}

static Waste waste_of_binary(const Sema *sema, Expr *expr, const Syn *syn)
{
    Waste waste = {operator_is_comparison(syn->op) ? WASTE_COMPARISON : WASTE_VALUE, syn->at, NULL,
                   expr};
    switch (syn->op) {
    case OP_ASSIGN: return (Waste){0};
    // `(x = y, 0)` is a way to hide a value.
    case OP_COMMA:
        return expr->right->kind == EXPR_INTEGER ? (Waste){0} : waste_of(sema, expr->right);
    case OP_AND:
    case OP_OR: return waste_of_both(sema, expr).kind ? waste : (Waste){0};
    default: return waste;
    }
}

static Waste waste_of(const Sema *sema, Expr *expr)
{
    expr = as_written(expr);
    const Syn *syn = without_parentheses(expr->syntax);
    if (!syn || type_is_void(expr->type) || (expr->type->quals & QUAL_VOLATILE))
        return (Waste){0};
    bool is_call = expr->kind == EXPR_CALL || expr->kind == EXPR_CONSTRUCT;
    Waste waste = {WASTE_VALUE, main_token(syn), NULL, expr};
    switch (syn->kind) {
    case SYN_NAME:
    case SYN_LITERAL:
    case SYN_STRING:
    case SYN_MEMBER: return is_call ? (Waste){0} : waste; // a property or a literal operator
    case SYN_CALL: return is_call ? waste_of_call(expr, syn) : (Waste){0};
    case SYN_CAST:
        if (expr->kind == EXPR_CONSTRUCT)
            return waste_of_call(expr, syn);
        return waste_of_cast(sema, expr, syn, waste);
    case SYN_STATEMENT_EXPR:
        waste =
            expr->kind == EXPR_STATEMENTS && expr->operand ? waste_of(sema, expr->operand) : waste;
        return waste.kind == WASTE_RESULT ? waste : (Waste){0};
    case SYN_CONDITIONAL:
        return expr->kind == EXPR_CONDITIONAL ? waste_of_both(sema, expr) : (Waste){0};
    case SYN_UNARY:
        if (is_call)
            return waste_of_call(expr, syn);
        return expr->kind == EXPR_UNARY && !is_increment(expr->op) ? waste : (Waste){0};
    case SYN_BINARY:
        if (is_call)
            return waste_of_call(expr, syn);
        if (syn->op == OP_SUBSCRIPT) {
            waste.at = closing_bracket(sema, syn->at);
            return waste;
        }
        return expr->kind == EXPR_BINARY ? waste_of_binary(sema, expr, syn) : (Waste){0};
    default: return (Waste){0};
    }
}

static void report_result(Sema *sema, Waste waste)
{
    const Syn *attribute = written_attribute(sema, waste.marked, "nodiscard");
    const char *spelling = attribute ? "nodiscard" : "warn_unused_result";
    const char *message = attribute_message(sema, attribute);
    if (waste.expr->kind == EXPR_CONSTRUCT) {
        if (attribute)
            report(sema, loc_at(sema, waste.at), "unused-value",
                   "ignoring temporary created by a constructor declared with '%s' attribute%s",
                   spelling, message);
    } else {
        report(sema, loc_at(sema, waste.at), "unused-result",
               "ignoring return value of function declared with '%s' attribute%s", spelling,
               message);
    }
}

void warn_if_discarded(Pass *pass, Expr *expr, bool is_before_comma)
{
    if (expr->kind == EXPR_COMPOUND_ASSIGN || (expr->kind == EXPR_BINARY && expr->op == OP_ASSIGN))
        return;
    Sema *sema = pass->sema;
    Waste waste = waste_of(sema, expr);
    if (waste.kind == WASTE_RESULT) {
        report_result(sema, waste);
        return;
    }
    // A macro may serve both as an expression and as a statement.
    if (!waste.kind || is_in_macro(sema, waste.at) ||
        is_in_macro(sema, main_token(as_written(expr)->syntax)))
        return;
    SourceLoc loc = loc_at(sema, waste.at);
    if (waste.kind == WASTE_PURE_CALL)
        report(sema, loc, "unused-value",
               "ignoring return value of function declared with %s attribute",
               decl_has_attribute(waste.marked, ATTR_PURE) ? "pure" : "const");
    else if (waste.kind == WASTE_COMPARISON && waste.expr == as_written(expr))
        report(sema, loc, "unused-comparison", "comparison result unused");
    else
        report_if_reached(pass, expr, loc, "unused-value", "%s",
                          is_before_comma ? "left operand of comma operator has no effect"
                                          : "expression result unused");
}
