// Evaluates EXPR_BUILTIN, and the library functions that Clang folds.
#include "abi/layout.h"
#include "ast/builtin.h"
#include "sema/convert.h"
#include "sema/eval/arithmetic.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_OPERANDS = 3
};

static bool evaluate_operands(Evaluator *ev, const Call *call, Value *operands)
{
    for (uint32_t i = 0; i < call->count; i++) {
        Expr *arg = call->args[i];
        if (!evaluate(ev, arg, &operands[i], NULL) ||
            (type_is_integer(arg->type) && !check_is_number(ev, &operands[i], arg->loc)))
            return false;
    }
    return true;
}

// ---- Primitive operations

static UInt128 operate_on_bits(Builtin builtin, UInt128 bits, unsigned width, unsigned count)
{
    UInt128 result = 0;
    bits &= ~(UInt128)0 >> (128 - width);
    switch (builtin) {
    case BUILTIN_CLZ:
        for (result = width; bits; bits >>= 1)
            result--;
        return result;
    case BUILTIN_CTZ:
        for (; result < width && !(bits & 1); bits >>= 1)
            result++;
        return result;
    case BUILTIN_POPCOUNT:
        for (; bits; bits &= bits - 1)
            result++;
        return result;
    case BUILTIN_BSWAP:
        for (unsigned i = 0; i < width; i += 8)
            result = result << 8 | (uint8_t)(bits >> i);
        return result;
    case BUILTIN_ROTATE_LEFT: return bits << count % width | bits >> (width - count % width);
    default: return bits >> count % width | bits << (width - count % width);
    }
}

#define OVERFLOWS(builtin, a, b, result)                                                           \
    ((builtin) == BUILTIN_ADD_OVERFLOW   ? __builtin_add_overflow(a, b, result)                    \
     : (builtin) == BUILTIN_SUB_OVERFLOW ? __builtin_sub_overflow(a, b, result)                    \
                                         : __builtin_mul_overflow(a, b, result))

static bool evaluate_overflow(Evaluator *ev, const Expr *expr, const Value *operands, Value *out)
{
    const Call *call = &expr->call;
    Int128 a = operands[0].integer;
    Int128 b = operands[1].integer;
    Int128 exact = 0;
    bool overflows = call->args[0]->type->kind == TYPE_UINT128
                         ? OVERFLOWS(call->builtin, (UInt128)a, (UInt128)b, (UInt128 *)&exact)
                         : OVERFLOWS(call->builtin, a, b, &exact);
    Value result = value_of_integer(type_wrap(ev->ast, call->args[2]->type->base, exact));
    *out = value_of_integer(overflows || result.integer != exact);
    return memory_write(ev, &operands[2], &result, expr->loc);
}

// Of pointers, only numbers and the starts of string literals count, as in GCC.
static bool is_foldable(Evaluator *ev, Expr *operand)
{
    Evaluator saved = *ev;
    ev->explains = false;
    ev->is_speculating = true;
    ev->folding = FOLD_ANYTHING;
    Value value = INDETERMINATE;
    bool folds = evaluate_full(ev, operand, &value, NULL);
    ev->explains = saved.explains;
    ev->is_speculating = saved.is_speculating;
    ev->folding = saved.folding;
    if (!folds || value.kind != VALUE_ADDRESS)
        return folds;
    return value.base == ADDRESS_ABSOLUTE ||
           (value.base == ADDRESS_STRING && !value.address.offset);
}

static bool evaluate_primitive(Evaluator *ev, const Expr *expr, Value *out)
{
    const Call *call = &expr->call;
    Value operands[MAX_OPERANDS] = {0};
    if (!evaluate_operands(ev, call, operands))
        return false;
    switch (call->builtin) {
    case BUILTIN_ADD_OVERFLOW:
    case BUILTIN_SUB_OVERFLOW:
    case BUILTIN_MUL_OVERFLOW: return evaluate_overflow(ev, expr, operands, out);
    case BUILTIN_FABS: *out = value_of_real(real_abs(operands[0].real)); break;
    case BUILTIN_COPYSIGN:
        *out = value_of_real(real_with_sign(operands[0].real, operands[1].real));
        break;
    case BUILTIN_SIGNBIT: *out = value_of_integer(signbit(operands[0].real) != 0); break;
    case BUILTIN_IDENTITY: *out = operands[0]; break;
    default: {
        UInt128 bits = operate_on_bits(call->builtin, (UInt128)operands[0].integer,
                                       type_width(ev->ast, call->args[0]->type),
                                       (unsigned)operands[1].integer);
        *out = value_of_integer(type_wrap(ev->ast, expr->type, (Int128)bits));
    }
    }
    return true;
}

// The two questions have other answers at run time, so they are not folded ahead of it.
bool evaluate_builtin(Evaluator *ev, Expr *expr, Value *out)
{
    Builtin builtin = expr->call.builtin;
    if (builtin <= BUILTIN_IDENTITY)
        return evaluate_primitive(ev, expr, out);
    if (builtin == BUILTIN_IS_CONSTANT_EVALUATED) {
        *out = value_of_integer(true);
        return ev->is_manifest;
    }
    if (builtin == BUILTIN_CONSTANT_P) {
        *out = value_of_integer(is_foldable(ev, expr->call.args[0]));
        return out->integer || ev->is_manifest;
    }
    return eval_fail(ev, expr->loc, "this builtin is not allowed in a constant expression");
}

// ---- The library

// Steps through an array of characters.
typedef struct {
    Evaluator *ev;
    Value address;
    Type *type;
    SourceLoc loc;
} Cursor;

static Cursor cursor_at(Evaluator *ev, const Value *address, SourceLoc loc)
{
    const Place *place = address->address.place;
    return (Cursor){ev, *address, place ? place->type : ev->ast->basic[TYPE_CHAR], loc};
}

static bool cursor_advance(Cursor *cursor, Integer count)
{
    return address_add(cursor->ev, &cursor->address, cursor->type, count, cursor->loc);
}

// Bytes are read as unsigned.
static bool cursor_read(Cursor *cursor, Type *pointee, Integer *unit)
{
    Evaluator *ev = cursor->ev;
    uint64_t size = type_is_void(pointee) ? 1 : layout_size(ev->ast, pointee);
    if (!type_is_integer_or_enum(cursor->type) || layout_size(ev->ast, cursor->type) != size)
        return eval_fail(ev, cursor->loc, "an array of '%s' cannot be read as characters",
                         print_type(ev->ast, cursor->type));
    Value value;
    if (!memory_read(ev, &cursor->address, cursor->type, &value, cursor->loc) ||
        !check_is_number(ev, &value, cursor->loc))
        return false;
    *unit = size == 1 ? (uint8_t)value.integer : value.integer;
    return true;
}

static Type *first_pointee(const Expr *call)
{
    return call->call.args[0]->type->base;
}

static bool measure_string(Evaluator *ev, const Expr *expr, const Value *operands, Value *out)
{
    Cursor cursor = cursor_at(ev, &operands[0], expr->loc);
    for (Integer length = 0;; length++) {
        Integer unit = 0;
        if (!cursor_read(&cursor, first_pointee(expr), &unit))
            return false;
        if (!unit) {
            *out = value_of_integer(length);
            return true;
        }
        if (!cursor_advance(&cursor, 1))
            return false;
    }
}

// With a third operand, both of these stop after that many characters.
static bool compare_arrays(Evaluator *ev, const Expr *expr, const Value *operands,
                           bool stops_at_zero, Value *out)
{
    Cursor left = cursor_at(ev, &operands[0], expr->loc);
    Cursor right = cursor_at(ev, &operands[1], expr->loc);
    Integer a = 0;
    Integer b = 0;
    for (Integer i = 0; expr->call.count < 3 || i < operands[2].integer; i++) {
        if (!cursor_read(&left, first_pointee(expr), &a) ||
            !cursor_read(&right, first_pointee(expr), &b))
            return false;
        if (a != b || (stops_at_zero && !a))
            break;
        if (!cursor_advance(&left, 1) || !cursor_advance(&right, 1))
            return false;
    }
    *out = value_of_integer((a > b) - (a < b));
    return true;
}

static bool search_array(Evaluator *ev, const Expr *expr, const Value *operands, Value *out)
{
    Cursor cursor = cursor_at(ev, &operands[0], expr->loc);
    bool is_bounded = expr->call.count == 3;
    bool is_wide =
        !type_is_void(first_pointee(expr)) && layout_size(ev->ast, first_pointee(expr)) > 1;
    Integer wanted = is_wide ? operands[1].integer : (uint8_t)operands[1].integer;
    *out = address_absolute(0);
    for (Integer i = 0; !is_bounded || i < operands[2].integer; i++) {
        Integer unit = 0;
        if (!cursor_read(&cursor, first_pointee(expr), &unit))
            return false;
        if (unit == wanted)
            *out = cursor.address;
        if (unit == wanted || (!is_bounded && !unit))
            break;
        if (!cursor_advance(&cursor, 1))
            return false;
    }
    return true;
}

static bool copy_array(Evaluator *ev, const Expr *expr, const Value *operands, Value *out)
{
    Cursor to = cursor_at(ev, &operands[0], expr->loc);
    Cursor from = cursor_at(ev, &operands[1], expr->loc);
    Integer count = operands[2].integer;
    *out = operands[0];
    if (!count)
        return true;
    if (!types_are_similar(to.type, from.type) || !type_is_complete(ev->sema, to.type, expr->loc))
        return eval_fail(ev, expr->loc, "cannot copy the bytes of '%s' to '%s'",
                         print_type(ev->ast, from.type), print_type(ev->ast, to.type));
    if (type_is_void(first_pointee(expr))) {
        uint64_t size = layout_size(ev->ast, to.type);
        if (!size || count % size)
            return eval_fail(ev, expr->loc, "the size to copy is not that of whole elements");
        count /= size;
    }
    Integer step = to.address.address.offset > from.address.address.offset ? -1 : 1;
    if (step < 0 && !(cursor_advance(&to, count - 1) && cursor_advance(&from, count - 1)))
        return false;
    for (;;) {
        Value value;
        if (!memory_read(ev, &from.address, from.type, &value, expr->loc) ||
            !memory_write(ev, &to.address, &value, expr->loc))
            return false;
        if (!--count)
            return true;
        if (!cursor_advance(&to, step) || !cursor_advance(&from, step))
            return false;
    }
}

static int fraction_bits(TypeKind format)
{
    switch (format) {
    case TYPE_FLOAT16: return 10;
    case TYPE_FLOAT: return 23;
    case TYPE_DOUBLE: return 52;
    default: return NAN_FRACTION_BITS;
    }
}

// The operand is a string literal with the payload as a number.
static bool make_nan(Evaluator *ev, const Expr *expr, const Value *tag, bool is_quiet, Value *out)
{
    TypeKind format = real_format_of(ev->ast->target, expr->type);
    char *end = NULL;
    uint64_t payload = 0;
    if (tag->base == ADDRESS_STRING && !tag->address.offset)
        payload = strtoull(tag->address.literal->string.bytes, &end, 0);
    if (!end || *end || (payload && format == TYPE_FLOAT128))
        return eval_fail(ev, expr->loc, "the payload of the NaN is not known");
    uint64_t quiet_bit = UINT64_C(1) << (NAN_FRACTION_BITS - 1);
    uint64_t fraction = (payload << (NAN_FRACTION_BITS - fraction_bits(format))) % quiet_bit;
    if (is_quiet)
        fraction |= quiet_bit;
    *out = value_of_real(nan_of_fraction(fraction ? fraction : quiet_bit / 2));
    return true;
}

static Real least_or_greatest(bool is_least, Real a, Real b)
{
    if (a == b)
        return (signbit(a) != 0) == is_least ? a : b;
    return is_least ? real_min(a, b) : real_max(a, b);
}

bool evaluate_library_call(Evaluator *ev, Expr *expr, Value *out)
{
    Decl *function = expr->call.function;
    Builtin builtin = function->fn.builtin;
    // Under its library name, a function is not constexpr.
    bool is_known = builtin >= BUILTIN_MEMCPY && builtin <= BUILTIN_SIGNALING_NAN &&
                    builtin != BUILTIN_MEMSET && expr->call.count <= MAX_OPERANDS;
    if (!is_known || (!function->is_implicit && !eval_is_folding(ev)))
        return eval_fail(ev, expr->loc,
                         "non-constexpr function '%s' cannot be used in a constant expression",
                         print_name(ev->ast, function));
    Value operands[MAX_OPERANDS] = {0};
    if (!evaluate_operands(ev, &expr->call, operands))
        return false;
    switch (builtin) {
    case BUILTIN_STRLEN: return measure_string(ev, expr, operands, out);
    case BUILTIN_STRCMP: return compare_arrays(ev, expr, operands, true, out);
    case BUILTIN_MEMCMP: return compare_arrays(ev, expr, operands, false, out);
    case BUILTIN_MEMCHR: return search_array(ev, expr, operands, out);
    case BUILTIN_NAN:
    case BUILTIN_SIGNALING_NAN: return make_nan(ev, expr, operands, builtin == BUILTIN_NAN, out);
    case BUILTIN_FMIN:
    case BUILTIN_FMAX:
        *out = value_of_real(
            least_or_greatest(builtin == BUILTIN_FMIN, operands[0].real, operands[1].real));
        return true;
    default: return copy_array(ev, expr, operands, out);
    }
}
