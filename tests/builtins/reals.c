#include <stdio.h>
#include <string.h>

#define CLASSIFY(x)                                                                                \
    printf("%d%d%d%d%d %2d %c\n", __builtin_isnan(x), __builtin_isinf(x), __builtin_isfinite(x),   \
           __builtin_isnormal(x), !!__builtin_signbit(x), __builtin_isinf_sign(x),                 \
           __builtin_fpclassify('n', 'i', 'o', 's', 'z', x))

static float floats[] = {0.0f, -1.5f, 1e-40f, -__builtin_inff(), __builtin_nanf("")};
static double doubles[] = {-0.0, 1e-40, 1e-310, __builtin_huge_val(), -__builtin_nan("")};
static long double longs[] = {1e-310L, 1e-4940L, __builtin_infl(), __builtin_nanl("")};
static double nans[] = {__builtin_nan("0x15"), __builtin_nans(""), 0.0 / 0.0};

int main(void)
{
    for (int i = 0; i < 5; i++) {
        CLASSIFY(floats[i]);
        CLASSIFY(doubles[i]);
        CLASSIFY(longs[i % 4]);
        float a = floats[i];
        printf("%d%d%d%d%d%d\n", __builtin_isgreater(a, 0), __builtin_isgreaterequal(a, 0.0),
               __builtin_isless(a, 0.0L), __builtin_islessequal(a, 0), __builtin_islessgreater(a, 0),
               __builtin_isunordered(0, a));
    }
    for (int i = 0; i < 3; i++) {
        unsigned long bits;
        memcpy(&bits, &nans[i], sizeof bits);
        printf("%lx\n", bits);
    }
    int next = 0;
    printf("%d ", __builtin_isnormal(floats[++next]));
    printf("%d %g %Lg\n", next, __builtin_fabsf(floats[1]), __builtin_copysignl(2, doubles[0]));
    _Complex double z = __builtin_conj(__builtin_complex(3.0, (double)floats[1]));
    printf("%g %g %g\n", __builtin_creal(z), __builtin_cimag(z), __builtin_powi(floats[1], 3));
}
