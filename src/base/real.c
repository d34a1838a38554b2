#include "base/real.h"

#include <math.h>

Real real_round_to_half(Real value)
{
    enum {
        DIGITS = 11,
        LEAST_EXPONENT = -24,
        GREATEST = 65504
    };
    if (!isfinite(value))
        return value;
    int exponent = 0;
    (void)real_split(value, &exponent);
    int unit = exponent - DIGITS < LEAST_EXPONENT ? LEAST_EXPONENT : exponent - DIGITS;
    Real rounded = real_scale(real_round(real_scale(value, -unit)), unit);
    return real_abs(rounded) > GREATEST ? real_with_sign(INFINITY, value) : rounded;
}
