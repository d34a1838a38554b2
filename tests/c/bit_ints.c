// `_BitInt` wraps at its own width and is not promoted, in C and in C++.
// RUN: $CC $OPT -w -std=c2x "$SRC" -o t && ./t
// RUN: $CXX $OPT -w -O2 -x c++ "$SRC" -o t && ./t | diff - "$DIR/bit_ints.out"
// RUN: nm t | grep -w _Z5twiceDU40_PS_ >/dev/null
#include <stdio.h>

typedef unsigned _BitInt(3) U3;
typedef _BitInt(5) S5;
typedef unsigned _BitInt(40) U40;
typedef _BitInt(33) S33;

#define SHOW(e) printf("%s = %lld, %zu bytes\n", #e, (long long)(e), sizeof(e))

U40 twice(U40 value, U40 *copy) { return *copy = value + value; }
U3 constant = (U3)5 * (U3)3 + (U3)2;
struct Packed { S5 small; unsigned _BitInt(12) field : 9; } packed = {(S5)19, 1000};

int main(void)
{
    volatile U3 a = 6, b = 13;
    S5 c = -16;
    U40 big = 0xFFFFFFFFFF, copy;
    S33 wide = -1;
    SHOW(a + b); SHOW(a + 5); SHOW(b - a); SHOW(~a); SHOW(-a); SHOW(a << 1); SHOW(a * b / (U3)2);
    SHOW(c >> 2); SHOW(c / (S5)3); SHOW((S5)(U3)7); SHOW((U3)c); SHOW((int)(c < a)); SHOW((S5)47); SHOW(c + a);
    SHOW(twice(big, &copy)); SHOW(big + 1); SHOW(big + 1L); SHOW(wide + 0u); SHOW((U40)wide);
    SHOW((_BitInt(32))-1 + 0u); SHOW((unsigned _BitInt(32))1 + -2); SHOW((unsigned _BitInt(5))3 + c);
    SHOW(constant); SHOW(packed.small); SHOW(packed.field + packed.field); SHOW((double)c * 1.5);
    SHOW(1 ? a : c); SHOW((U3)6.9);
    a = a + 1, copy += 3, c += 40;
    U3 counter = 7;
    counter++, big++;
    SHOW(a); SHOW(copy); SHOW(c); SHOW(counter); SHOW(big);
    SHOW(__builtin_add_overflow(b, b, &counter)); SHOW(counter);
#ifndef __cplusplus
    _Static_assert(_Generic(5wb, _BitInt(4): 1) && _Generic(5uwb, U3: 1) && _Generic(0wb, _BitInt(2): 1), "");
#endif
}
