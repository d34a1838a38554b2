// The unary operators ([expr.unary.op], [expr.pre.incr], [expr.post.incr]).
#include "sema/expr/operands.h"
#include "sema/expr/operators.h"
#include "sema/expr/overloaded_operator.h"

static Expr *invalid_operand(Sema *sema, Operator op, Expr *operand, SourceLoc loc)
{
    if (expr_is_error(operand))
        return operand;
    return error_expr(sema, loc, "invalid argument type '%s' to unary '%s'",
                      print_type(sema->ast, operand->type), operator_spelling(op));
}

static Expr *unary_at(Sema *sema, Operator op, Expr *operand, Type *type, Category category,
                      SourceLoc loc)
{
    Expr *expr = expr_unary(sema->ast, op, operand, type, category);
    expr->loc = loc;
    return expr;
}

static Expr *build_arithmetic(Sema *sema, Operator op, Expr *operand, SourceLoc loc)
{
    operand = operand_promoted(sema, operand);
    Type *type = operand->type;
    Type *element = type->kind == TYPE_VECTOR ? type->base : type;
    if (op == OP_PLUS && sema->lang->cxx && type_is_pointer(type))
        return expr_cast(sema->ast, CAST_NO_OP, operand, type, PRVALUE);
    // The complement of a complex number is its conjugate.
    if (!type_is_arithmetic(element) || (op == OP_COMPLEMENT && type_is_real(element)))
        return invalid_operand(sema, op, operand, loc);
    return unary_at(sema, op, operand, type, PRVALUE, loc);
}

static Expr *build_not(Sema *sema, Expr *operand, TokenIndex at, SourceLoc loc)
{
    if (operand->type->kind == TYPE_VECTOR) {
        Expr *zero = expr_new(sema->ast, EXPR_ZERO, operand->type->unqualified, loc);
        return build_binary(sema, OP_EQ, operand, zero, at);
    }
    operand = convert_to_bool(sema, operand);
    if (expr_is_error(operand))
        return operand;
    return unary_at(sema, OP_NOT, operand, truth_type(sema), PRVALUE, loc);
}

static Expr *build_deref(Sema *sema, Expr *operand, SourceLoc loc)
{
    operand = convert_to_prvalue(sema, operand);
    if (expr_is_error(operand))
        return operand;
    if (!type_is_pointer(operand->type))
        return error_expr(sema, loc, "indirection requires pointer operand ('%s' invalid)",
                          print_type(sema->ast, operand->type));
    if (sema->lang->cxx && type_is_void(operand->type->base))
        return error_expr(sema, loc, "indirection not permitted on operand of type '%s'",
                          print_type(sema->ast, operand->type));
    return unary_at(sema, OP_DEREF, operand, operand->type->base, LVALUE, loc);
}

static Expr *build_complex_part(Sema *sema, Operator op, Expr *operand, SourceLoc loc)
{
    Type *type = operand->type;
    if (type->kind == TYPE_COMPLEX) {
        Type *part = type_qualified(sema->ast, type->base, type->quals);
        return unary_at(sema, op, operand, part, operand->category, loc);
    }
    if (!type_is_arithmetic(type))
        return invalid_operand(sema, op, operand, loc);
    if (op == OP_REAL)
        return operand;
    Expr *zero = expr_new(sema->ast, EXPR_ZERO, type->unqualified, loc);
    return expr_binary(sema->ast, OP_COMMA, convert_discard(sema, operand), zero, zero->type, loc);
}

static bool can_increment(const Sema *sema, Operator op, const Type *type)
{
    if (!sema->lang->cxx)
        return type_promotes_to_arithmetic(type) || type->kind == TYPE_VECTOR;
    if (type->kind == TYPE_BOOL)
        return (op == OP_PRE_INCREMENT || op == OP_POST_INCREMENT) &&
               (sema->lang->year < 2017 || !sema->context.is_trapping);
    return type_is_arithmetic(type) || type->kind == TYPE_VECTOR;
}

static Expr *build_increment(Sema *sema, Operator op, Expr *operand, SourceLoc loc)
{
    Type *type = operand->type;
    if (!type_is_pointer(type) && !can_increment(sema, op, type))
        return invalid_operand(sema, op, operand, loc);
    if (!require_modifiable(sema, operand, loc) ||
        (type_is_pointer(type) && !require_steppable(sema, type, loc)))
        return sema->error;
    if (type->kind == TYPE_BOOL && sema->lang->cxx && sema->lang->year >= 2017)
        sema_warning(sema, loc, "increment-bool", "C++17 does not allow incrementing a 'bool'");
    if (sema->lang->cxx && (op == OP_PRE_INCREMENT || op == OP_PRE_DECREMENT))
        return unary_at(sema, op, operand, type, LVALUE, loc);
    return unary_at(sema, op, operand, type->unqualified, PRVALUE, loc);
}

Expr *build_unary(Sema *sema, Operator op, Expr *operand, TokenIndex at)
{
    SourceLoc loc = sema->stream->tokens[at].loc;
    if (op != OP_ADDRESS)
        operand = operand_resolved(sema, operand);
    if (expr_is_error(operand))
        return operand;
    if (op == OP_REAL || op == OP_IMAG)
        return build_complex_part(sema, op, operand, loc);
    if (type_is_class_or_enum(operand->type) && sema->lang->cxx) {
        Expr *call = call_overloaded_operator(sema, op, &operand, 1, at);
        if (call)
            return call;
    }
    switch (op) {
    case OP_ADDRESS: return build_address(sema, operand, loc);
    case OP_DEREF: return build_deref(sema, operand, loc);
    case OP_NOT: return build_not(sema, operand, at, loc);
    case OP_PLUS:
    case OP_NEGATE:
    case OP_COMPLEMENT: return build_arithmetic(sema, op, operand, loc);
    case OP_PRE_INCREMENT:
    case OP_PRE_DECREMENT:
    case OP_POST_INCREMENT:
    case OP_POST_DECREMENT: return build_increment(sema, op, operand, loc);
    default: return error_expr(sema, loc, "'%s' is not supported yet", operator_spelling(op));
    }
}
