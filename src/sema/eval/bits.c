// Evaluates __builtin_bit_cast and the casts of vectors, through the bytes of a little-endian
// target.
#include "abi/layout.h"
#include "sema/eval/memory.h"

#include <math.h>
#include <string.h>

typedef struct {
    Evaluator *ev;
    SourceLoc loc;
    uint8_t *bytes;
    bool *is_known; // for each byte
} Image;

// An IEEE 754 interchange format, or the x87's, which stores the leading digit.
typedef struct {
    int fraction_bits;
    int exponent_bits;
    bool stores_leading_digit;
} RealFormat;

static RealFormat real_format(const Ast *ast, const Type *type)
{
    switch (real_format_of(ast->target, type)) {
    case TYPE_FLOAT16: return (RealFormat){10, 5, false};
    case TYPE_FLOAT: return (RealFormat){23, 8, false};
    case TYPE_DOUBLE: return (RealFormat){52, 11, false};
    case TYPE_LONG_DOUBLE: return (RealFormat){63, 15, true};
    default: return (RealFormat){112, 15, false};
    }
}

static UInt128 low_bits(UInt128 value, int count)
{
    return value & (((UInt128)1 << count) - 1);
}

static UInt128 align_fraction(UInt128 fraction, int from_bits, int to_bits)
{
    return to_bits > from_bits ? fraction << (to_bits - from_bits)
                               : fraction >> (from_bits - to_bits);
}

static UInt128 encode_real(RealFormat format, Real value)
{
    int all_ones = (1 << format.exponent_bits) - 1;
    int exponent = all_ones;
    UInt128 digits = (UInt128)1 << format.fraction_bits;
    if (isnan(value)) {
        digits |= align_fraction(nan_fraction(value), NAN_FRACTION_BITS, format.fraction_bits);
    } else if (isfinite(value)) {
        int bias = all_ones / 2;
        exponent = value == 0 || real_exponent(value) <= -bias ? 0 : real_exponent(value) + bias;
        int scale = format.fraction_bits + bias - (exponent ? exponent : 1);
        digits = (UInt128)real_scale(real_abs(value), scale);
    }
    int digit_bits = format.fraction_bits + format.stores_leading_digit;
    UInt128 sign = (UInt128)(signbit(value) != 0) << format.exponent_bits;
    return (sign | (UInt128)exponent) << digit_bits | low_bits(digits, digit_bits);
}

static Real decode_real(RealFormat format, UInt128 bits)
{
    int all_ones = (1 << format.exponent_bits) - 1;
    int digit_bits = format.fraction_bits + format.stores_leading_digit;
    int exponent = (int)(bits >> digit_bits) & all_ones;
    UInt128 digits = low_bits(bits, format.fraction_bits);
    Real magnitude = INFINITY;
    if (exponent != all_ones) {
        digits |= (UInt128)(exponent != 0) << format.fraction_bits;
        int scale = (exponent ? exponent : 1) - all_ones / 2 - format.fraction_bits;
        magnitude = real_scale((Real)digits, scale);
    } else if (digits) {
        magnitude = nan_of_fraction(
            (uint64_t)align_fraction(digits, format.fraction_bits, NAN_FRACTION_BITS));
    }
    return (bits >> (digit_bits + format.exponent_bits)) & 1 ? -magnitude : magnitude;
}

// Without padding.
static uint64_t scalar_size(Ast *ast, Type *type)
{
    if (!type_is_real(type))
        return layout_size(ast, type);
    RealFormat format = real_format(ast, type);
    return (uint64_t)(format.fraction_bits + format.stores_leading_digit + format.exponent_bits +
                      1) /
           8;
}

static bool is_number_type(const Type *type)
{
    return type_is_integer_or_enum(type) || type_is_real(type);
}

static bool check_has_items(const Image *image, Type *type)
{
    bool has_items = type->kind == TYPE_ARRAY || type->kind == TYPE_VECTOR ||
                     type->kind == TYPE_COMPLEX ||
                     (type_is_class(type) && !decl_is_union(type->decl));
    for (uint32_t i = 0; has_items && type_is_class(type) && i < type->decl->cls.fields.count; i++)
        has_items = !type->decl->cls.fields.items[i]->field.is_bit_field;
    return has_items || eval_fail(image->ev, image->loc,
                                  "bit_cast involving '%s' is not allowed in a constant expression",
                                  print_type(image->ev->ast, type));
}

static uint64_t item_offset(Ast *ast, Type *type, uint32_t index)
{
    if (!type_is_class(type))
        return index * layout_size(ast, type->base);
    const ClassDecl *cls = &type->decl->cls;
    if (index < cls->bases.count)
        return layout_base_offset(ast, type->decl, cls->bases.items[index].cls);
    return layout_field_bit_offset(ast, cls->fields.items[index - cls->bases.count]) / 8;
}

static bool store(Image *image, uint64_t offset, Type *type, const Value *value)
{
    Ast *ast = image->ev->ast;
    if (value->kind == VALUE_INDETERMINATE)
        return true;
    if (value->kind == VALUE_INTEGER || value->kind == VALUE_REAL) {
        UInt128 bits = value->kind == VALUE_REAL ? encode_real(real_format(ast, type), value->real)
                                                 : (UInt128)value->integer;
        memcpy(image->bytes + offset, &bits, scalar_size(ast, type));
        memset(image->is_known + offset, true, scalar_size(ast, type));
        return true;
    }
    if (!check_has_items(image, type))
        return false;
    for (uint32_t i = 0; i < item_count(type); i++) {
        Value item = value_item(ast, value, type, i);
        if (!store(image, offset + item_offset(ast, type, i), item_type(type, i), &item))
            return false;
    }
    return true;
}

static bool load_number(const Image *image, uint64_t offset, Type *type, Value *out)
{
    Evaluator *ev = image->ev;
    UInt128 bits = 0;
    uint64_t size = scalar_size(ev->ast, type);
    if (memchr(image->is_known + offset, false, size)) {
        *out = INDETERMINATE;
        return size == 1 || eval_fail(ev, image->loc, "bit_cast reads an indeterminate value");
    }
    memcpy(&bits, image->bytes + offset, size);
    *out = type_is_real(type) ? value_of_real(decode_real(real_format(ev->ast, type), bits))
                              : value_of_integer(type_wrap(ev->ast, type, (Int128)bits));
    bool is_faithful = type_is_real(type)
                           ? encode_real(real_format(ev->ast, type), out->real) == bits
                           : type->kind != TYPE_BOOL || bits <= 1;
    return is_faithful || eval_fail(ev, image->loc, "these bits cannot be a constant of type '%s'",
                                    print_type(ev->ast, type));
}

static bool load(const Image *image, uint64_t offset, Type *type, Value *out)
{
    if (is_number_type(type))
        return load_number(image, offset, type, out);
    if (!check_has_items(image, type))
        return false;
    *out = value_new_aggregate(image->ev, item_count(type));
    for (uint32_t i = 0; i < out->count; i++) {
        uint64_t at = offset + item_offset(image->ev->ast, type, i);
        if (!load(image, at, item_type(type, i), &out->items[i]))
            return false;
    }
    return true;
}

bool evaluate_bit_cast(Evaluator *ev, Expr *expr, Value *out)
{
    Expr *operand = expr->operand;
    Value value = INDETERMINATE;
    if (!evaluate(ev, operand, &value, NULL))
        return false;
    Value address = value;
    if (operand->category != PRVALUE &&
        !memory_read(ev, &address, operand->type, &value, expr->loc))
        return false;
    uint64_t size = layout_size(ev->ast, expr->type);
    Image image = {ev, expr->loc, arena_alloc(eval_scratch(ev), size),
                   arena_array(eval_scratch(ev), bool, size)};
    if (!store(&image, 0, operand->type, &value) || !load(&image, 0, expr->type, out))
        return false;
    return out->kind != VALUE_INDETERMINATE ||
           eval_fail(ev, expr->loc, "bit_cast reads an indeterminate value");
}
