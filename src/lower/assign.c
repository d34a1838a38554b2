#include "lower/assign.h"

#include "lower/atomic.h"
#include "lower/expr.h"
#include "lower/place.h"
#include "lower/vector.h"

// `place = place op operand`
typedef struct {
    Expr *expr;
    Operator op;
    Number operand;
    Type *computation;
    bool gives_old_value;
} Update;

static bool is_increment(Operator op)
{
    return op == OP_PRE_INCREMENT || op == OP_POST_INCREMENT;
}

static bool is_postfix(Operator op)
{
    return op == OP_POST_INCREMENT || op == OP_POST_DECREMENT;
}

bool is_assignment(const Expr *expr)
{
    if (expr->kind == EXPR_UNARY)
        return expr->op == OP_PRE_INCREMENT || expr->op == OP_PRE_DECREMENT || is_postfix(expr->op);
    return expr->kind == EXPR_COMPOUND_ASSIGN ||
           (expr->kind == EXPR_BINARY && expr->op == OP_ASSIGN);
}

// Atomic arithmetic wraps around.
static Number updated(Function *fn, const Update *update, Number old, bool is_atomic)
{
    Number left = type_is_pointer(old.type) ? old : number_convert(fn, old, update->computation);
    Operation operation = {update->expr, update->op, left, update->operand, false};
    Number result = is_atomic ? number_binary(fn, update->op, left, update->operand)
                              : lower_operation(fn, &operation);
    if (fn->checks)
        sanitize_conversion(fn, update->expr->loc, result, old.type);
    return number_convert(fn, result, old.type);
}

static Number update_atomically(Function *fn, Place place, const Update *update)
{
    IrFunction *f = fn->ir;
    Place expected = atomic_read(fn, place);
    Place desired = atomic_buffer(fn, place.type);
    IrBlock retry = ir_new_block(f);
    IrBlock done = ir_new_block(f);
    ir_fall_into(f, retry);
    Number old = number_load(fn, expected);
    Number result = number_store(fn, desired, updated(fn, update, old, true));
    ir_branch(f, atomic_replace(fn, place, expected, desired), done, retry);
    ir_set_block(f, done);
    return update->gives_old_value ? old : result;
}

static Assigned apply_update(Function *fn, Place place, const Update *update)
{
    if (place.type->quals & QUAL_ATOMIC)
        return (Assigned){place, update_atomically(fn, place, update)};
    Number old = number_load(fn, place);
    Number result = number_store(fn, place, updated(fn, update, old, false));
    return (Assigned){place, update->gives_old_value ? old : result};
}

static Assigned lower_increment(Function *fn, Expr *expr)
{
    Ast *ast = fn->ast;
    Place place = lower_used(fn, expr->operand, USE_STORE, expr->operand->loc);
    set_location(fn, expr->loc);
    Update update = {.expr = expr,
                     .op = is_increment(expr->op) ? OP_ADD : OP_SUB,
                     .operand = number_of(ast->basic[TYPE_INT], ir_const(fn->ir, IR_I32, 1)),
                     .computation = place.type,
                     .gives_old_value = is_postfix(expr->op)};
    if (place.type->kind == TYPE_VECTOR) {
        Place old = place_temporary(fn, place.type);
        Place one = place_at(update.operand.type, spill(fn, update.operand.real));
        place_copy(fn, old, place);
        vector_binary(fn, update.op, place, one, place);
        return (Assigned){.place = update.gives_old_value ? old : place};
    }
    if (scalar_type(fn, place.type) == IR_I8 || scalar_type(fn, place.type) == IR_I16)
        update.computation = ast->basic[TYPE_INT];
    if (!type_is_pointer(place.type))
        update.operand = number_convert(fn, update.operand, update.computation);
    return apply_update(fn, place, &update);
}

// The right operand is evaluated first ([expr.ass]).
Assigned lower_assignment(Function *fn, Expr *expr)
{
    if (expr->kind == EXPR_UNARY)
        return lower_increment(fn, expr);
    Operator op = operator_of_compound(expr->op) ? operator_of_compound(expr->op) : expr->op;
    Type *type = expr->left->type;
    if (lives_in_memory(type) && type->kind != TYPE_COMPLEX) {
        Place right = lower_to_memory(fn, expr->right);
        if (type->kind == TYPE_MEMBER_POINTER) { // a scalar: the left operand may change it
            Place value = place_temporary(fn, right.type);
            place_copy(fn, value, right);
            right = value;
        }
        Place left = lower_used(fn, expr->left, USE_STORE, expr->left->loc);
        set_location(fn, expr->loc);
        left.role = ROLE_OVERLAPPING;
        if (op == OP_ASSIGN)
            place_copy(fn, left, right);
        else
            vector_binary(fn, op, left, right, left);
        return (Assigned){.place = left};
    }
    Number right = lower_number(fn, expr->right);
    Place left = lower_used(fn, expr->left, USE_STORE, expr->left->loc);
    set_location(fn, expr->loc);
    if (op == OP_ASSIGN)
        return (Assigned){left, number_store(fn, left, right)};
    return apply_update(fn, left, &(Update){expr, op, right, expr->computation, false});
}
