// With AVX, a vector of 32 bytes travels in a register, unless it matches `...`.
// RUN: grep -qw avx /proc/cpuinfo || exit 0
// RUN: $CC $OPT -mavx -DCALLEE -c "$SRC" -o own_callee.o && $CC $OPT -mavx -c "$SRC" -o own_caller.o
// RUN: $REF_CC -mavx -DCALLEE -c "$SRC" -o ref_callee.o && $REF_CC -mavx -c "$SRC" -o ref_caller.o
// RUN: $CC own_caller.o ref_callee.o -o a && ./a && $CC ref_caller.o own_callee.o -o b && ./b
#include <stdarg.h>
typedef int Wide __attribute__((vector_size(32)));
typedef struct { Wide only; } Wrapped;
Wide add(Wide a, Wrapped b, ...);

#ifdef CALLEE
Wide add(Wide a, Wrapped b, ...) {
    va_list rest;
    va_start(rest, b);
    Wide sum = a + b.only + va_arg(rest, Wide);
    va_end(rest);
    return sum;
}
#else
int main(void) {
    Wide v = {1, 2, 3, 4, 5, 6, 7, 8};
    Wide sum = add(v, (Wrapped){v + v}, v * v);
    return sum[0] != 4 || sum[7] != 88;
}
#endif
