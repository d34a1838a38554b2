// Narrowing conversions ([dcl.init.list]), and the converted constant expressions that forbid them.
#include "sema/eval/eval.h"
#include "sema/init/init.h"

#include <float.h>
#include <math.h>

static bool integer_fits(Sema *sema, Integer value, const Type *from, const Type *to)
{
    if (value < 0 && type_is_signed(sema->ast, from) != type_is_signed(sema->ast, to))
        return false;
    return to->kind == TYPE_BOOL ? value == 0 || value == 1
                                 : type_wrap(sema->ast, to, value) == value;
}

static bool holds_every_value(Sema *sema, Expr *from, Type *to)
{
    Type *type = from->type;
    if (type->kind == TYPE_ENUM && !type->decl->enumeration.is_fixed) {
        if (type->decl->enumeration.underlying == to)
            return true;
        type = promoted_type(sema, type);
    }
    unsigned width = type_width(sema->ast, type);
    const Decl *field = expr_bit_field(from);
    if (field && field->field.width < width)
        width = field->field.width;
    bool from_signed = type_is_signed(sema->ast, type);
    bool to_signed = type_is_signed(sema->ast, to);
    if (from_signed != to_signed)
        return to_signed && type_width(sema->ast, to) > width;
    return type_width(sema->ast, to) >= width;
}

static bool is_exact_as_real(Integer value, bool is_signed, const Type *real)
{
    static const int digits[] = {11, 24, 53, 64, 113}; // from TYPE_FLOAT16 on
    UInt128 magnitude = is_signed && value < 0 ? -(UInt128)value : (UInt128)value;
    while (magnitude && !(magnitude & 1))
        magnitude >>= 1;
    return !(magnitude >> digits[real->kind - TYPE_FLOAT16]);
}

static bool real_narrows(Sema *sema, Expr *from, const Type *to)
{
    static const Real largest[] = {65504, FLT_MAX, DBL_MAX, LDBL_MAX}; // likewise
    if (!type_is_real(to) || to->kind >= from->type->kind)
        return type_is_integer(to);
    Real value;
    if (!eval_real(sema, convert_to_prvalue(sema, from), &value))
        return true;
    // Up to half a unit past the largest value still rounds to it.
    Real rounded = to->kind == TYPE_FLOAT ? (Real)(float)value : value;
    return isfinite(value) && real_abs(rounded) > largest[to->kind - TYPE_FLOAT16];
}

bool conversion_narrows(Sema *sema, Expr *from, Type *to)
{
    Type *type = from->type;
    to = to->unqualified;
    if (type->unqualified == to || (!type_is_integer(to) && !type_is_real(to)))
        return false;
    if (type_is_real(type))
        return real_narrows(sema, from, to);
    if (!type_is_integer_or_enum(type))
        return to->kind == TYPE_BOOL && (type_is_pointer(type) || type->kind == TYPE_ARRAY ||
                                         type->kind == TYPE_MEMBER_POINTER);
    if (type_is_integer(to) && holds_every_value(sema, from, to))
        return false;
    Integer value;
    if (!eval_integer(sema, convert_to_prvalue(sema, from), false, &value))
        return true;
    if (type_is_real(to))
        return !is_exact_as_real(value, type_is_signed(sema->ast, type), to);
    return !integer_fits(sema, value, type, to);
}

// It is an error by default, but one that users can turn off.
static bool report_narrowing(Sema *sema, Expr *from, Type *to)
{
    if (sema->lang->year < 2011)
        return true;
    if (sema->context.is_trapping)
        return error_false(sema, from->loc, "narrowing conversion");
    sema_warning(sema, from->loc, "c++11-narrowing",
                 "a value of type '%s' cannot be narrowed to '%s'",
                 print_type(sema->ast, from->type->unqualified), print_type(sema->ast, to));
    return true;
}

bool check_narrowing(Sema *sema, Expr *from, Type *to)
{
    if (!sema->lang->cxx || sema->context.skips_narrowing || !conversion_narrows(sema, from, to))
        return true;
    return report_narrowing(sema, from, to);
}

bool convert_to_constant(Sema *sema, Expr *expr, Type *type, Integer *value)
{
    type = type->unqualified;
    if (expr->kind == EXPR_BRACED)
        expr = init_copy(sema, type, expr);
    if (type_is_class(expr->type))
        expr = call_conversion_function(sema, expr, type, INIT_COPY);
    expr = convert_to_prvalue(sema, expr);
    if (expr_is_error(expr) || type_is_error(type))
        return false;
    if (!type_is_integer_or_enum(expr->type) ||
        (expr->type != type && conversion_standard(sema, expr, type).rank == RANK_NONE))
        return error_false(sema, expr->loc,
                           "conversion from '%s' to '%s' is not allowed in a converted constant "
                           "expression",
                           print_type(sema->ast, expr->type), print_type(sema->ast, type));
    if (!eval_converted_constant(sema, expr, value))
        return false;
    if (expr->type == type || integer_fits(sema, *value, expr->type, type))
        return true;
    *value = type->kind == TYPE_BOOL ? *value != 0 : type_wrap(sema->ast, type, *value);
    return report_narrowing(sema, expr, type);
}
