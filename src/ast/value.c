#include "ast/value.h"

#include <float.h>
#include <math.h>
#include <string.h>

_Static_assert(sizeof(Value) == 32, "large tables hold many values");
_Static_assert(LDBL_MANT_DIG == NAN_FRACTION_BITS + 1, "a Real is an x87 number");

static const uint64_t leading_digit = UINT64_C(1) << NAN_FRACTION_BITS;

TypeKind real_format_of(const Target *target, const Type *type)
{
    if (type->kind != TYPE_LONG_DOUBLE)
        return type->kind;
    if (target->long_double_size == sizeof(double))
        return TYPE_DOUBLE;
    return target_is_x86(target) ? TYPE_LONG_DOUBLE : TYPE_FLOAT128;
}

uint64_t nan_fraction(long double nan)
{
    uint64_t digits = 0;
    memcpy(&digits, &nan, sizeof digits);
    return digits & ~leading_digit;
}

long double nan_of_fraction(uint64_t fraction)
{
    long double nan = INFINITY;
    uint64_t digits = fraction | leading_digit;
    memcpy(&nan, &digits, sizeof digits);
    return nan;
}

uint32_t item_count(const Type *type)
{
    if (type->kind == TYPE_CLASS)
        return type->decl->cls.bases.count + type->decl->cls.fields.count;
    if (type->kind == TYPE_COMPLEX)
        return 2;
    if (type->kind == TYPE_ARRAY && type->bound != BOUND_CONSTANT)
        return UINT32_MAX;
    return type->count < UINT32_MAX ? (uint32_t)type->count : UINT32_MAX;
}

Type *item_type(const Type *type, uint32_t index)
{
    if (type->kind != TYPE_CLASS)
        return type->base;
    const ClassDecl *cls = &type->decl->cls;
    if (index < cls->bases.count)
        return cls->bases.items[index].cls->type;
    return cls->fields.items[index - cls->bases.count]->type;
}

Decl *union_first_member(const Decl *cls)
{
    vec_each (field, cls->cls.fields) {
        if ((*field)->name || !(*field)->field.is_bit_field)
            return *field;
    }
    return NULL;
}
