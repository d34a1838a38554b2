// Arithmetic, comparisons and conversions of the four floating-point types.
#include "checksum.h"

static void add_float(__float128 value)
{
    union {
        __float128 value;
        u128 bits;
    } both = {value};
    add(value == value ? both.bits : 1);
}

#define CONVERT(F, I, limit)                                                                       \
    EACH_EDGE(I, n) {                                                                              \
        F value = (F)n;                                                                            \
        add_float(value);                                                                          \
        if (value < (F)(limit))                                                                    \
            add((I)value), add((I)(value * (F)0.75));                                              \
    }

#define TEST(name, F)                                                                              \
    static void name(void)                                                                         \
    {                                                                                              \
        F values[] = {0, -(F)0, 1.5, -2.25, (F)1 / 3, 1e30, __builtin_inf(), __builtin_nan("")};   \
        for (int i = 0; i < 8; i++) {                                                              \
            F a = values[i];                                                                       \
            add_float(-a), add_float((float)a), add_float((double)a), add_float((long double)a);   \
            add(!a);                                                                               \
            for (int j = 0; j < 8; j++) {                                                          \
                F b = values[j];                                                                   \
                add_float(a + b), add_float(a - b), add_float(a * b), add_float(a / b);            \
                add(a < b), add(a <= b), add(a > b), add(a >= b), add(a == b), add(a != b);        \
                add(a < b ? 1 : !(a >= b) ? 2 : a == b ? 3 : 4);                                   \
            }                                                                                      \
        }                                                                                          \
        CONVERT(F, signed char, BIT(7)) CONVERT(F, unsigned short, BIT(16))                        \
        CONVERT(F, int, BIT(31)) CONVERT(F, unsigned, BIT(32))                                     \
        CONVERT(F, long, BIT(63)) CONVERT(F, unsigned long, BIT(64))                               \
        CONVERT(F, i128, BIT(127)) CONVERT(F, u128, BIT(127) + BIT(126))                           \
        report(#F);                                                                                \
    }

TEST(test_float, float)
TEST(test_double, double)
TEST(test_extended, long double)
TEST(test_quadruple, __float128)

int main(void)
{
    test_float(), test_double(), test_extended(), test_quadruple();
}
