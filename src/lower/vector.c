#include "lower/vector.h"

#include "lower/expr.h"
#include "lower/place.h"
#include "lower/whole_vector.h"

static Number element(Function *fn, Place operand, uint64_t index)
{
    bool is_vector = operand.type->kind == TYPE_VECTOR;
    return number_load(fn, is_vector ? place_of_element(fn, operand, index) : operand);
}

static IrValue is_true(Function *fn, Number number)
{
    return number_convert(fn, number, fn->ast->basic[TYPE_BOOL]).real;
}

// Truth is an element with all its bits set.
static void store_truth(Function *fn, Place place, IrValue truth)
{
    IrValue wide = ir_resize(fn->ir, scalar_type(fn, place.type), truth, false);
    place_store(fn, place, ir_unary(fn->ir, IR_NEG, wide));
}

void vector_binary(Function *fn, Operator op, Place left, Place right, Place result)
{
    if (whole_vector_binary(fn, op, left, right, result))
        return;
    for (uint64_t i = 0; i < result.type->count; i++) {
        Number a = element(fn, left, i);
        Number b = element(fn, right, i);
        Place place = place_of_element(fn, result, i);
        if (op == OP_AND || op == OP_OR) {
            IrValue first = is_true(fn, a);
            IrOp both = op == OP_AND ? IR_AND : IR_OR;
            store_truth(fn, place, ir_binary(fn->ir, both, first, is_true(fn, b)));
        } else if (op >= OP_EQ) {
            store_truth(fn, place, number_compare(fn, op, a, b));
        } else {
            number_store(fn, place, number_binary(fn, op, a, number_convert(fn, b, a.type)));
        }
    }
}

static void vector_unary(Function *fn, Operator op, Place operand, Place result)
{
    for (uint64_t i = 0; i < result.type->count; i++) {
        Number number = element(fn, operand, i);
        Place place = place_of_element(fn, result, i);
        if (op == OP_NOT)
            store_truth(fn, place,
                        ir_binary(fn->ir, IR_XOR, is_true(fn, number), ir_const(fn->ir, IR_I8, 1)));
        else
            number_store(fn, place, number_unary(fn, op, number));
    }
}

void vector_operator(Function *fn, Expr *expr, Place result)
{
    if (expr->kind == EXPR_UNARY) {
        vector_unary(fn, expr->op, lower_to_memory(fn, expr->operand), result);
        return;
    }
    Place condition = {0};
    if (expr->kind == EXPR_CONDITIONAL)
        condition = lower_to_memory(fn, expr->condition);
    Place left = lower_to_memory(fn, expr->left);
    Place right = lower_to_memory(fn, expr->right);
    if (!condition.type) {
        vector_binary(fn, expr->op, left, right, result);
        return;
    }
    for (uint64_t i = 0; i < result.type->count; i++) {
        IrValue truth = is_true(fn, element(fn, condition, i));
        IrValue first = element(fn, left, i).real;
        IrValue chosen = ir_select(fn->ir, truth, first, element(fn, right, i).real);
        place_store(fn, place_of_element(fn, result, i), chosen);
    }
}

void vector_convert(Function *fn, Expr *operand, Place result)
{
    Place source = lower_to_memory(fn, operand);
    if (whole_vector_convert(fn, source, result))
        return;
    for (uint64_t i = 0; i < result.type->count; i++) {
        Number number = number_convert(fn, element(fn, source, i), result.type->base);
        number_store(fn, place_of_element(fn, result, i), number);
    }
}
