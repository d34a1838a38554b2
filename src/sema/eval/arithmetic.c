#include "sema/eval/arithmetic.h"

#include <math.h>

// `order` is negative, zero or positive.
static Value comparison_result(Operator op, int order)
{
    switch (op) {
    case OP_EQ: return value_of_integer(order == 0);
    case OP_NE: return value_of_integer(order != 0);
    case OP_LT: return value_of_integer(order < 0);
    case OP_GT: return value_of_integer(order > 0);
    case OP_LE: return value_of_integer(order <= 0);
    default: return value_of_integer(order >= 0);
    }
}

bool check_is_number(Evaluator *ev, const Value *value, SourceLoc loc)
{
    return value->kind == VALUE_INTEGER ||
           eval_fail(ev, loc, "the value of an address is not known until the program is linked");
}

// ---- Integers

// C's constants wrap around, as they do in other compilers.
static bool tolerate_overflow(Evaluator *ev, Type *type, SourceLoc loc)
{
    return !ev->sema->lang->cxx ||
           eval_fail(ev, loc,
                     "the result is outside the range of representable values of type '%s'",
                     print_type(ev->ast, type));
}

static bool shift_integer(Evaluator *ev, const Operation *operation, Integer value, Integer count,
                          Value *out)
{
    Type *type = operation->type;
    unsigned width = type_width(ev->ast, type);
    bool is_signed = type_is_signed(ev->ast, type);
    if (count < 0)
        return eval_fail(ev, operation->loc, "negative shift count %lld", (long long)count);
    if (count >= width) {
        if (ev->sema->lang->cxx)
            return eval_fail(ev, operation->loc, "shift count %lld >= width of type '%s' (%u bits)",
                             (long long)count, print_type(ev->ast, type), width);
        count = width - 1;
    }
    if (operation->op == OP_SHR) {
        *out = value_of_integer(is_signed ? value >> count : (Int128)((UInt128)value >> count));
        return true;
    }
    // [expr.shift]: before C++20 the result must fit the corresponding unsigned type.
    bool loses_bits = value < 0 || (count && value >> (width - count));
    *out = value_of_integer(type_wrap(ev->ast, type, (Int128)((UInt128)value << count)));
    if (!is_signed || !loses_bits || ev->sema->lang->year >= 2020)
        return true;
    return eval_tolerate(ev, operation->loc,
                         value < 0 ? "left shift of negative value"
                                   : "signed left shift discards bits");
}

static bool divide_integers(Evaluator *ev, const Operation *operation, Integer a, Integer b,
                            Value *out)
{
    Type *type = operation->type;
    bool is_quotient = operation->op == OP_DIV;
    if (!b)
        return eval_fail(ev, operation->loc, "division by zero");
    if (!type_is_signed(ev->ast, type)) {
        UInt128 result = is_quotient ? (UInt128)a / (UInt128)b : (UInt128)a % (UInt128)b;
        *out = value_of_integer((Int128)result);
        return true;
    }
    if (b != -1) {
        *out = value_of_integer(is_quotient ? a / b : a % b);
        return true;
    }
    Integer negated = type_wrap(ev->ast, type, (Int128)(0 - (UInt128)a));
    *out = value_of_integer(is_quotient ? negated : 0);
    return !a || negated != a || tolerate_overflow(ev, type, operation->loc);
}

static bool compute_integers(Evaluator *ev, const Operation *operation, Integer a, Integer b,
                             Value *out)
{
    Type *type = operation->type;
    Int128 exact = 0;
    bool overflows = false;
    switch (operation->op) {
    case OP_ADD: overflows = __builtin_add_overflow(a, b, &exact); break;
    case OP_SUB: overflows = __builtin_sub_overflow(a, b, &exact); break;
    case OP_MUL: overflows = __builtin_mul_overflow(a, b, &exact); break;
    case OP_DIV:
    case OP_REM: return divide_integers(ev, operation, a, b, out);
    case OP_SHL:
    case OP_SHR: return shift_integer(ev, operation, a, b, out);
    case OP_BIT_AND: *out = value_of_integer(a & b); return true;
    case OP_BIT_OR: *out = value_of_integer(a | b); return true;
    case OP_BIT_XOR: *out = value_of_integer(a ^ b); return true;
    default: {
        int order = (a > b) - (a < b);
        if ((a < 0) != (b < 0) && !type_is_signed(ev->ast, type))
            order = -order;
        *out = comparison_result(operation->op, order);
        return true;
    }
    }
    *out = value_of_integer(type_wrap(ev->ast, type, exact));
    if ((!overflows && out->integer == exact) || !type_is_signed(ev->ast, type))
        return true;
    return tolerate_overflow(ev, type, operation->loc);
}

// An address that was cast to an integer can still be moved by a number of bytes.
static bool compute_address_integers(Evaluator *ev, const Operation *operation, Value left,
                                     Value right, Value *out)
{
    Type *byte = ev->ast->basic[TYPE_VOID];
    if (operation->op == OP_ADD && left.kind == VALUE_INTEGER) {
        Value swapped = left;
        left = right;
        right = swapped;
    }
    if (left.kind == VALUE_ADDRESS && right.kind == VALUE_ADDRESS && operation->op == OP_SUB) {
        if (!address_difference(ev, &left, &right, byte, out, operation->loc))
            return false;
        if (out->kind == VALUE_INTEGER)
            out->integer = type_wrap(ev->ast, operation->type, out->integer);
        return true;
    }
    if (left.kind != VALUE_ADDRESS || right.kind != VALUE_INTEGER ||
        (operation->op != OP_ADD && operation->op != OP_SUB))
        return check_is_number(ev, &left, operation->loc) &&
               check_is_number(ev, &right, operation->loc);
    *out = left;
    Integer bytes = operation->op == OP_ADD ? right.integer : -right.integer;
    return address_add(ev, out, byte, bytes, operation->loc);
}

// ---- Reals

static Real round_real(TypeKind format, Real value)
{
    switch (format) {
    case TYPE_FLOAT16: return real_round_to_half(value);
    case TYPE_FLOAT: return (float)value;
    case TYPE_DOUBLE: return (double)value;
    case TYPE_LONG_DOUBLE: return (long double)value;
    default: return value;
    }
}

#define APPLY(op, a, b)                                                                            \
    ((op) == OP_ADD   ? (a) + (b)                                                                  \
     : (op) == OP_SUB ? (a) - (b)                                                                  \
     : (op) == OP_MUL ? (a) * (b)                                                                  \
                      : (a) / (b))

// Rounding twice changes nothing for the types with less than half the digits of a Real.
static Real apply_real(Operator op, TypeKind format, Real a, Real b)
{
    if (format == TYPE_LONG_DOUBLE)
        return APPLY(op, (long double)a, (long double)b);
    return round_real(format, APPLY(op, a, b));
}

static bool compute_reals(Evaluator *ev, const Operation *operation, Real a, Real b, Value *out)
{
    Operator op = operation->op;
    bool has_nan = isnan(a) || isnan(b);
    if (operator_is_comparison(op)) {
        *out = has_nan ? value_of_integer(op == OP_NE) : comparison_result(op, (a > b) - (a < b));
        return true;
    }
    if (op == OP_DIV && b == 0 && !eval_tolerate(ev, operation->loc, "division by zero"))
        return false;
    TypeKind format = real_format_of(ev->ast->target, operation->type);
    Real result = apply_real(op, format, a, b);
    *out = value_of_real(isnan(result) && !has_nan ? NAN : result);
    return !isnan(result) ||
           eval_tolerate(ev, operation->loc, "floating point arithmetic produces a NaN");
}

// ---- Complex numbers and vectors

static Value complex_value(Evaluator *ev, Value real, Value imaginary)
{
    Value value = value_new_aggregate(ev, 2);
    value.items[0] = real;
    value.items[1] = imaginary;
    return value;
}

static bool compute_part(Evaluator *ev, const Operation *whole, Operator op, Value left,
                         Value right, Value *out)
{
    Type *element = whole->type->base->unqualified;
    Operation part = {op, element, element, element, whole->loc};
    return compute_binary(ev, &part, &left, &right, out);
}

// a * b `op` c * d
static bool combine_products(Evaluator *ev, const Operation *whole, Value a, Value b, Operator op,
                             Value c, Value d, Value *out)
{
    return compute_part(ev, whole, OP_MUL, a, b, &a) && compute_part(ev, whole, OP_MUL, c, d, &c) &&
           compute_part(ev, whole, op, a, c, out);
}

// C's Annex G gives infinities rules of their own, which are left to the run-time library.
static bool is_finite_complex(const Value *real, const Value *imaginary)
{
    return real->kind != VALUE_REAL || (isfinite(real->real) && isfinite(imaginary->real));
}

static bool compute_complex(Evaluator *ev, const Operation *whole, const Value *left,
                            const Value *right, Value *out)
{
    Value a = value_item(ev->ast, left, whole->type, 0);
    Value b = value_item(ev->ast, left, whole->type, 1);
    Value c = value_item(ev->ast, right, whole->type, 0);
    Value d = value_item(ev->ast, right, whole->type, 1);
    Operator op = whole->op;
    Value x;
    Value y;
    if (op == OP_MUL || op == OP_DIV) {
        Value norm;
        bool is_product = op == OP_MUL;
        if (!combine_products(ev, whole, a, c, is_product ? OP_SUB : OP_ADD, b, d, &x) ||
            !combine_products(ev, whole, b, c, is_product ? OP_ADD : OP_SUB, a, d, &y))
            return false;
        if (!is_product && (!combine_products(ev, whole, c, c, OP_ADD, d, d, &norm) ||
                            !compute_part(ev, whole, OP_DIV, x, norm, &x) ||
                            !compute_part(ev, whole, OP_DIV, y, norm, &y)))
            return false;
        if (!is_finite_complex(&x, &y) || (!is_product && !is_finite_complex(&norm, &norm)))
            return eval_fail(ev, whole->loc, "complex arithmetic with an infinity or a NaN");
    } else if (!compute_part(ev, whole, op, a, c, &x) || !compute_part(ev, whole, op, b, d, &y)) {
        return false;
    }
    if (operator_is_comparison(op))
        *out = value_of_integer(op == OP_EQ ? x.integer & y.integer : x.integer | y.integer);
    else
        *out = complex_value(ev, x, y);
    return true;
}

static bool compute_vectors(Evaluator *ev, const Operation *whole, const Value *left,
                            const Value *right, Value *out)
{
    Value result = value_new_aggregate(ev, item_count(whole->type));
    for (uint32_t i = 0; i < result.count; i++) {
        Value a = value_item(ev->ast, left, whole->type, i);
        Value b = whole->right_type->kind == TYPE_VECTOR
                      ? value_item(ev->ast, right, whole->right_type, i)
                      : *right;
        if (!compute_part(ev, whole, whole->op, a, b, &result.items[i]))
            return false;
        if (operator_is_comparison(whole->op))
            result.items[i].integer = -result.items[i].integer;
    }
    *out = result;
    return true;
}

// ---- Pointers

static bool compute_pointers(Evaluator *ev, const Operation *operation, Value left, Value right,
                             Value *out)
{
    SourceLoc loc = operation->loc;
    if (operator_is_comparison(operation->op)) {
        int order = 0;
        bool is_equality = operation->op == OP_EQ || operation->op == OP_NE;
        if (!address_compare(ev, &left, &right, is_equality, &order, loc))
            return false;
        *out = comparison_result(operation->op, order);
        return true;
    }
    bool is_left = type_is_pointer(operation->type);
    if (is_left && type_is_pointer(operation->right_type))
        return address_difference(ev, &left, &right, operation->type->base, out, loc);

    const Value *count = is_left ? &right : &left;
    Type *pointee = (is_left ? operation->type : operation->right_type)->base;
    *out = is_left ? left : right;
    return check_is_number(ev, count, loc) &&
           address_add(ev, out, pointee, operation->op == OP_SUB ? -count->integer : count->integer,
                       loc);
}

static bool members_are_equal(const Value *left, const Value *right)
{
    if (left->kind != VALUE_MEMBER || right->kind != VALUE_MEMBER)
        return left->kind == right->kind;
    return left->member.decl == right->member.decl &&
           left->member.adjustment == right->member.adjustment;
}

bool compute_binary(Evaluator *ev, const Operation *operation, const Value *left,
                    const Value *right, Value *out)
{
    if (left->kind == VALUE_INTEGER && right->kind == VALUE_INTEGER)
        return compute_integers(ev, operation, left->integer, right->integer, out);
    if (left->kind == VALUE_REAL)
        return compute_reals(ev, operation, left->real, right->real, out);
    if (type_is_pointer(operation->type) || type_is_pointer(operation->right_type))
        return compute_pointers(ev, operation, *left, *right, out);
    switch (operation->type->kind) {
    case TYPE_COMPLEX: return compute_complex(ev, operation, left, right, out);
    case TYPE_VECTOR: return compute_vectors(ev, operation, left, right, out);
    case TYPE_NULLPTR:
    case TYPE_MEMBER_POINTER:
        *out = comparison_result(operation->op, !members_are_equal(left, right));
        return true;
    default: return compute_address_integers(ev, operation, *left, *right, out);
    }
}

bool compute_unary(Evaluator *ev, Operator op, Type *type, Value *value, SourceLoc loc)
{
    if (type->kind == TYPE_COMPLEX || type->kind == TYPE_VECTOR) {
        bool conjugates = type->kind == TYPE_COMPLEX && op == OP_COMPLEMENT;
        Value result = value_new_aggregate(ev, item_count(type));
        for (uint32_t i = 0; i < result.count; i++) {
            result.items[i] = value_item(ev->ast, value, type, i);
            if ((i || !conjugates) &&
                !compute_unary(ev, conjugates ? OP_NEGATE : op, type->base, &result.items[i], loc))
                return false;
        }
        *value = result;
        return true;
    }
    if (value->kind == VALUE_REAL) {
        value->real = -value->real;
        return true;
    }
    if (!check_is_number(ev, value, loc))
        return false;
    if (op == OP_NEGATE)
        return compute_integers(ev, &(Operation){OP_SUB, type, type, type, loc}, 0, value->integer,
                                value);
    value->integer = type_wrap(ev->ast, type, ~value->integer);
    return true;
}

// ---- Conversions

bool compute_truth(Evaluator *ev, const Value *value, Type *type, bool *truth, SourceLoc loc)
{
    switch (value->kind) {
    case VALUE_INTEGER: *truth = value->integer != 0; return true;
    case VALUE_REAL: *truth = value->real != 0; return true;
    case VALUE_ADDRESS: return address_truth(ev, value, truth, loc);
    case VALUE_ZERO: *truth = false; return true;
    case VALUE_MEMBER: *truth = true; return true;
    case VALUE_AGGREGATE: {
        Value real = value_item(ev->ast, value, type, 0);
        Value imaginary = value_item(ev->ast, value, type, 1);
        return compute_truth(ev, &real, type->base, truth, loc) &&
               (*truth || compute_truth(ev, &imaginary, type->base, truth, loc));
    }
    default: return check_is_number(ev, value, loc);
    }
}

static bool real_to_integer(Evaluator *ev, Value *value, Type *type, SourceLoc loc)
{
    bool is_signed = type_is_signed(ev->ast, type);
    Real whole = real_truncate(value->real);
    Real limit = real_scale(1, (int)type_width(ev->ast, type) - is_signed);
    if (whole < limit && whole >= (is_signed ? -limit : 0)) {
        *value = value_of_integer(is_signed ? (Int128)whole : (Int128)(UInt128)whole);
        return true;
    }
    if (ev->sema->lang->cxx)
        return eval_fail(ev, loc,
                         "value %Lg is outside the range of representable values of type '%s'",
                         (long double)value->real, print_type(ev->ast, type));
    // C's constants saturate.
    Integer greatest = (Int128)(~(UInt128)0 >> (128 - type_width(ev->ast, type) + is_signed));
    Integer least = is_signed ? ~greatest : 0;
    *value = value_of_integer(isnan(whole) ? 0 : whole > 0 ? greatest : least);
    return true;
}

static bool integer_to_real(Evaluator *ev, Value *value, Type *from, Type *to)
{
    bool is_negative = value->integer < 0 && type_is_signed(ev->ast, from);
    UInt128 magnitude = is_negative ? 0 - (UInt128)value->integer : (UInt128)value->integer;
    Real real = (Real)magnitude;
    TypeKind format = real_format_of(ev->ast->target, to);
    if (format == TYPE_FLOAT)
        real = (float)magnitude;
    else if (format == TYPE_DOUBLE)
        real = (double)magnitude;
    else if (format == TYPE_LONG_DOUBLE)
        real = (long double)magnitude;
    *value = value_of_real(round_real(format, is_negative ? -real : real));
    return true;
}

static bool convert_complex(Evaluator *ev, Value *value, Type *from, Type *to, SourceLoc loc)
{
    bool from_complex = from->kind == TYPE_COMPLEX;
    Type *source = from_complex ? from->base : from;
    Value real = from_complex ? value_item(ev->ast, value, from, 0) : *value;
    Value imaginary = from_complex ? value_item(ev->ast, value, from, 1) : value_zero(from);
    if (to->kind != TYPE_COMPLEX) {
        *value = real;
        return compute_conversion(ev, value, source, to, loc);
    }
    *value = complex_value(ev, real, imaginary);
    return compute_conversion(ev, &value->items[0], source, to->base, loc) &&
           compute_conversion(ev, &value->items[1], source, to->base, loc);
}

bool compute_conversion(Evaluator *ev, Value *value, Type *from, Type *to, SourceLoc loc)
{
    if (from->unqualified == to->unqualified)
        return true;
    if (to->kind == TYPE_BOOL) {
        bool truth = false;
        if (!compute_truth(ev, value, from, &truth, loc))
            return false;
        *value = value_of_integer(truth);
        return true;
    }
    if (from->kind == TYPE_COMPLEX || to->kind == TYPE_COMPLEX)
        return convert_complex(ev, value, from, to, loc);
    if (value->kind == VALUE_REAL) {
        if (!type_is_real(to))
            return real_to_integer(ev, value, to, loc);
        value->real = round_real(real_format_of(ev->ast->target, to), value->real);
        return true;
    }
    if (type_is_real(to))
        return check_is_number(ev, value, loc) && integer_to_real(ev, value, from, to);
    if (value->kind == VALUE_INTEGER) {
        value->integer = type_wrap(ev->ast, to, value->integer);
        return true;
    }
    return value->kind == VALUE_LABEL_DIFFERENCE ||
           type_width(ev->ast, from) == type_width(ev->ast, to) || check_is_number(ev, value, loc);
}
