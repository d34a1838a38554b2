#include "ast/builtin.h"
#include "lower/local.h"
#include "lower/place.h"
#include "lower/sanitize/report.h"
#include "lower/sanitize/sanitize.h"

#include <math.h>

static bool is_signed_integer(const Function *fn, const Type *type)
{
    return type_is_integer(type) && type_is_signed(fn->ast, type);
}

static Integer least_of(const Function *fn, const Type *type)
{
    return (Integer)(~(UInt128)0 << (type_width(fn->ast, type) - 1));
}

static Report report_of(const Operation *operation, Report report)
{
    report.loc = operation->expr->loc;
    report.types[0] = operation->left.type->unqualified;
    report.values[0] = operation->left.real;
    report.values[1] = operation->right.real;
    return report;
}

// The sanitizer, where it is on, takes over from `-ftrapv`.
static Sanitizer overflow_kind(const Function *fn)
{
    return fn->checks & SANITIZE_SIGNED_OVERFLOW ? SANITIZE_SIGNED_OVERFLOW : SANITIZE_TRAPV;
}

// Such a result must stay a constant, for inline assembly.
static bool is_harmless_constant(Function *fn, const Operation *operation)
{
    IrFunction *f = fn->ir;
    Type *type = operation->left.type;
    if (!ir_is_const(f, operation->left.real) || !ir_is_const(f, operation->right.real) ||
        type_width(fn->ast, type) > 64)
        return false;
    Integer a = type_wrap(fn->ast, type, (Integer)ir_const_bits(f, operation->left.real));
    Integer b = type_wrap(fn->ast, type, (Integer)ir_const_bits(f, operation->right.real));
    Integer exact = operation->op == OP_ADD ? a + b : operation->op == OP_SUB ? a - b : a * b;
    return exact == type_wrap(fn->ast, type, exact);
}

static IrValue checked_sum_or_product(Function *fn, const Operation *operation)
{
    static const Report reports[] = {
        {HANDLER("add_overflow")}, {HANDLER("sub_overflow")}, {HANDLER("mul_overflow")}};
    static const uint8_t operations[] = {IR_SADD_OVERFLOW, IR_SSUB_OVERFLOW, IR_SMUL_OVERFLOW};
    unsigned index = operation->op - OP_ADD;
    if (is_harmless_constant(fn, operation))
        return number_binary(fn, operation->op, operation->left, operation->right).real;
    IrValue value =
        ir_binary(fn->ir, operations[index], operation->left.real, operation->right.real);
    Report report = report_of(operation, reports[index]);
    IrValue fits = compare_with(fn, IR_EQ, ir_result(value, 1), 0);
    // A `_BitInt` may be narrower than the value that holds it.
    if (type_width(fn->ast, operation->left.type) < 8 * ir_type_size(ir_type_of(fn->ir, value))) {
        IrValue whole = value;
        value = number_binary(fn, operation->op, operation->left, operation->right).real;
        fits = ir_binary(fn->ir, IR_AND, fits, ir_compare(fn->ir, IR_EQ, value, whole));
    }
    report_unless(fn, overflow_kind(fn), fits, &report);
    return value;
}

static void check_division(Function *fn, const Operation *operation)
{
    Number left = operation->left;
    IrValue divisor = operation->right.real;
    Requirement requirements[] = {{SANITIZE_DIVIDE_BY_ZERO, compare_with(fn, IR_NE, divisor, 0)},
                                  {SANITIZE_SIGNED_OVERFLOW, 0}};
    bool may_be_minus_one =
        !ir_is_const(fn->ir, divisor) ||
        type_wrap(fn->ast, left.type, (Integer)ir_const_bits(fn->ir, divisor)) == -1;
    if (is_signed_integer(fn, left.type) && may_be_minus_one)
        requirements[1].holds =
            ir_binary(fn->ir, IR_OR, compare_with(fn, IR_NE, left.real, least_of(fn, left.type)),
                      compare_with(fn, IR_NE, divisor, -1));
    Report report = report_of(operation, (Report){HANDLER("divrem_overflow")});
    report_unless_all(fn, requirements, COUNT_OF(requirements), &report);
}

// C lets no 1 reach the sign, C++ lets none pass it, and C++20 allows both.
static IrValue keeps_its_bits(Function *fn, Number base, IrValue exponent)
{
    IrFunction *f = fn->ir;
    const Language *lang = fn->ast->lang;
    if (!is_signed_integer(fn, base.type) || lang->overflow_wraps ||
        (lang->cxx && lang->year >= 2020))
        return 0;
    IrValue last = ir_const(f, ir_type_of(f, exponent), type_width(fn->ast, base.type) - 1);
    IrValue is_too_far = ir_compare(f, IR_UGT, exponent, last);
    IrValue staying = ir_select(f, is_too_far, last, ir_binary(f, IR_SUB, last, exponent));
    IrValue leaving = ir_binary(f, IR_LSHR, base.real, staying);
    return ir_binary(f, IR_OR, compare_with(fn, IR_ULE, leaving, lang->cxx), is_too_far);
}

static void check_shift(Function *fn, const Operation *operation)
{
    Number base = operation->left;
    IrValue exponent = operation->right.real;
    Requirement requirements[] = {
        {SANITIZE_SHIFT_EXPONENT,
         compare_with(fn, IR_ULT, exponent, type_width(fn->ast, base.type))},
        {SANITIZE_SHIFT_BASE, operation->op == OP_SHL ? keeps_its_bits(fn, base, exponent) : 0}};
    Report report = report_of(operation, (Report){HANDLER("shift_out_of_bounds")});
    report.types[1] = operation->right.type->unqualified;
    report_unless_all(fn, requirements, COUNT_OF(requirements), &report);
}

// --- Pointers

// The type that an operand had before it was converted.
static Type *written_type(const Expr *operand)
{
    bool is_converted = operand->kind == EXPR_CAST && operand->op == CAST_ARITHMETIC;
    return is_converted ? operand->operand->type : operand->type;
}

// Programs allocate room past an array that ends a structure.
static bool may_be_flexible(const Function *fn, const Expr *array)
{
    unsigned strictness = fn->ast->lang->flexible_array_level;
    if (!array->type->count && array->type->bound != BOUND_VARIABLE)
        return array->type->bound != BOUND_CONSTANT || strictness < 3;
    if (array->kind != EXPR_MEMBER || strictness > (array->type->count == 1))
        return false;
    const Decl *cls = array->decl->parent;
    return decl_is_union(cls) || array->decl->field.index + 1 == cls->cls.fields.count;
}

static void check_index(Function *fn, const Operation *operation, const Expr *pointer, Number index)
{
    if (pointer->kind != EXPR_CAST || pointer->op != CAST_DECAY)
        return;
    Type *array = pointer->operand->type;
    if (array->kind != TYPE_ARRAY || may_be_flexible(fn, pointer->operand))
        return;
    IrValue bound = array->bound == BOUND_VARIABLE ? local_array_bound(fn, array->decl)
                                                   : const_size(fn, array->count);
    IrValue holds = ir_compare(fn->ir, operation->is_accessed ? IR_ULT : IR_ULE, index.real, bound);
    report_unless(fn, SANITIZE_ARRAY_BOUNDS, holds,
                  &(Report){HANDLER("out_of_bounds"), .loc = operation->expr->loc,
                            .types = {array, index.type}, .values = {index.real}});
}

// C allows no arithmetic on a null pointer, and C++ only the addition of 0.
static IrValue null_stays_apart(Function *fn, IrValue before, IrValue after)
{
    IrValue was_set = compare_with(fn, IR_NE, before, 0);
    IrValue is_set = compare_with(fn, IR_NE, after, 0);
    return fn->ast->lang->cxx ? ir_compare(fn->ir, IR_EQ, was_set, is_set)
                              : ir_binary(fn->ir, IR_AND, was_set, is_set);
}

static void check_wrapping(Function *fn, const Operation *operation, Number pointer, Number index,
                           bool is_signed, IrValue result)
{
    IrFunction *f = fn->ir;
    IrValue before = address_bits(fn, pointer.real);
    IrValue after = address_bits(fn, result);
    IrValue bytes =
        ir_binary(f, IR_SMUL_OVERFLOW, index.real, size_of_type(fn, pointer.type->base));
    IrValue holds = compare_with(fn, IR_EQ, ir_result(bytes, 1), 0);
    IrValue goes_back = is_signed ? compare_with(fn, IR_SLT, bytes, 0) : ir_const(f, IR_I8, 0);
    IrValue went_back = ir_compare(f, operation->op == OP_ADD ? IR_ULT : IR_UGT, after, before);
    holds = ir_binary(f, IR_AND, holds, ir_compare(f, IR_EQ, goes_back, went_back));
    holds = ir_binary(f, IR_AND, holds, null_stays_apart(fn, before, after));
    report_unless(fn, SANITIZE_POINTER_OVERFLOW, holds,
                  &(Report){HANDLER("pointer_overflow"), .loc = operation->expr->loc,
                            .values = {before, after}});
}

static void check_pointer_sum(Function *fn, const Operation *operation, IrValue result)
{
    const Expr *expr = operation->expr;
    bool is_swapped = type_is_pointer(operation->right.type);
    Number pointer = is_swapped ? operation->right : operation->left;
    Number index =
        number_convert(fn, is_swapped ? operation->left : operation->right, fn->ast->ptrdiff_type);
    if (expr->kind == EXPR_BINARY && operation->op == OP_ADD)
        check_index(fn, operation, is_swapped ? expr->right : expr->left, index);
    // Programs add to a constant pointer to make an address of an integer.
    if (!(fn->checks & SANITIZE_POINTER_OVERFLOW) || fn->ast->lang->overflow_wraps ||
        ir_is_const(fn->ir, pointer.real))
        return;
    bool is_signed = expr->kind == EXPR_UNARY ||
                     type_is_signed(fn->ast, written_type(is_swapped ? expr->left : expr->right));
    check_wrapping(fn, operation, pointer, index, is_signed, result);
}

Number sanitized_operation(Function *fn, const Operation *operation)
{
    Operator op = operation->op;
    Type *type = operation->left.type;
    if (type_is_integer(type) && !type_is_pointer(operation->right.type)) {
        if (op <= OP_MUL && is_signed_integer(fn, type) && (fn->checks & overflow_kind(fn)))
            return number_of(type, checked_sum_or_product(fn, operation));
        if (op == OP_DIV || op == OP_REM)
            check_division(fn, operation);
        else if (op == OP_SHL || op == OP_SHR)
            check_shift(fn, operation);
    }
    Number result = number_binary(fn, op, operation->left, operation->right);
    if (type_is_pointer(result.type))
        check_pointer_sum(fn, operation, result.real);
    return result;
}

// --- Single operands

void sanitize_negation(Function *fn, SourceLoc loc, Number operand)
{
    if (is_signed_integer(fn, operand.type))
        report_unless(fn, overflow_kind(fn),
                      compare_with(fn, IR_NE, operand.real, least_of(fn, operand.type)),
                      &(Report){HANDLER("negate_overflow"), .loc = loc, .types = {operand.type},
                                .values = {operand.real}});
}

static IrValue compare_real(Function *fn, Operator op, Number number, long double limit)
{
    return number_compare(fn, op, number,
                          number_of(number.type, number_real_constant(fn, number.type, limit)));
}

// One less than the least integer may round to that integer itself.
void sanitize_conversion(Function *fn, SourceLoc loc, Number number, Type *type)
{
    if (!(fn->checks & SANITIZE_FLOAT_CAST) || !type_is_real(number.type) ||
        !type_is_integer_or_enum(type) || type_width(fn->ast, type) == 1)
        return;
    if (number.type->kind == TYPE_FLOAT16)
        number = number_convert(fn, number, fn->ast->basic[TYPE_FLOAT]);
    bool is_signed = type_is_signed(fn->ast, type);
    long double end = ldexpl(1, (int)type_width(fn->ast, type) - is_signed);
    long double least = is_signed ? -end : 0;
    IrValue above = compare_real(fn, OP_GT, number, least - 1);
    above = ir_binary(fn->ir, IR_OR, above, compare_real(fn, OP_EQ, number, least));
    report_unless(fn, SANITIZE_FLOAT_CAST,
                  ir_binary(fn->ir, IR_AND, above, compare_real(fn, OP_LT, number, end)),
                  &(Report){HANDLER("float_cast_overflow"), .loc = loc,
                            .types = {number.type->unqualified, type->unqualified},
                            .values = {number.real}});
}

void sanitize_array_bound(Function *fn, Decl *bound)
{
    const Expr *init = bound->var.init;
    bool is_signed = type_is_signed(fn->ast, written_type(init));
    IrValue count = place_load(fn, local_storage(fn, bound));
    report_unless(fn, SANITIZE_VLA_BOUND, compare_with(fn, is_signed ? IR_SGT : IR_NE, count, 0),
                  &(Report){HANDLER("vla_bound_not_positive"), .loc = init->loc,
                            .types = {is_signed ? fn->ast->ptrdiff_type : fn->ast->size_type},
                            .values = {count}});
}

void sanitize_zero_count(Function *fn, const Expr *call, IrValue operand)
{
    report_unless(fn, SANITIZE_BUILTIN, compare_with(fn, IR_NE, operand, 0),
                  &(Report){HANDLER("invalid_builtin"), .loc = call->call.args[0]->loc,
                            .detail = call->call.builtin == BUILTIN_CLZ});
}
