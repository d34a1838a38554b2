// Optimised code follows the rounding mode, and raises exceptions, where flags or a pragma ask.
// RUN: $CC $OPT -O2 -frounding-math -ftrapping-math "$SRC" -o t -lm && ./t
// RUN: $CC $OPT -O2 -DBY_PRAGMA "$SRC" -o t -lm && ./t
// RUN: $CC $OPT -frounding-math "$SRC" -o t -lm && ./t
#include <assert.h>
#include <fenv.h>
#include <math.h>
#ifdef BY_PRAGMA
#pragma STDC FENV_ACCESS ON
#endif

typedef double Pair __attribute__((vector_size(16)));

struct Results {
    double third, whole, lane;
    float narrowed, converted;
    long double extended;
};

static struct Results compute(int mode)
{
    fesetround(mode);
    double one = 1, three = 3;
    long large = (1L << 40) + 1;
    Pair pair = {one, one};
    struct Results results = {one / three, rint(one / three), (pair / three)[1],
                              one / three, large,             one / (long double)three};
    fesetround(FE_TONEAREST);
    return results;
}

int main(void)
{
    struct Results low = compute(FE_DOWNWARD), high = compute(FE_UPWARD);
    assert(low.third < high.third && low.whole == 0 && high.whole == 1 && low.lane < high.lane);
    assert(low.narrowed < high.narrowed && low.converted < high.converted);
    assert(low.extended < high.extended);
    feclearexcept(FE_ALL_EXCEPT);
    double zero = 0;
    assert(1 / zero > 0 && fetestexcept(FE_DIVBYZERO) && (int)high.third == 0);
}
