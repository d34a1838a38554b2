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
    return target->processor == PROCESSOR_X86_64 ? TYPE_LONG_DOUBLE : TYPE_FLOAT128;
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
