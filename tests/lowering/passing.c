// Aggregates of awkward shapes cross between chime's code and Clang's, as arguments, results and
// variadic arguments.
// RUN: $CC $OPT -c -DCALLEE "$SRC" -o callee.o && $REF_CC -w "$SRC" callee.o -o a && ./a
// RUN: $REF_CC -w -c -DCALLEE "$SRC" -o callee.o && $CC $OPT "$SRC" callee.o -o b && ./b
#include <stdarg.h>

int printf(const char *, ...);

typedef float Floats __attribute__((vector_size(16)));

#define SHAPES(X)                                                                                  \
    X(Three, char first, middle, last;)                                                            \
    X(Seven, char first, middle[5], last;)                                                         \
    X(Eleven, char first, middle[9], last;)                                                        \
    X(Triple, float first, middle, last;)                                                          \
    X(IntFirst, int first; double last;)                                                           \
    X(IntLast, float first, middle; short last;)                                                   \
    X(Bits, float first; int last : 20;)                                                           \
    X(Wide, union { __int128 first; long last; };)                                                 \
    X(Extended, union { long double first, last; };)                                               \
    X(Clash, union { long double first; double other; }; char last;)                               \
    X(Vector, union { Floats all; struct { float first, middle[2], last; }; };)                    \
    X(Unaligned, char first; int last __attribute__((packed));)                                    \
    X(Half, _Float16 first, last;)                                                                 \
    X(Quad, float first, middle[2], last;)                                                         \
    X(Doubles, double first, middle, last;)                                                        \
    X(Longs, long first, last;)                                                                    \
    X(Aligned, _Alignas(32) int first; int last;)

#define DECLARE(T, ...)                                                                         \
    typedef struct { __VA_ARGS__ } T;                                                                   \
    T crowded##T(long, long, long, long, T, double, double, double, double, double, T, T, short);  \
    int variadic##T(int count, ...);
SHAPES(DECLARE)

#ifdef CALLEE
#define DEFINE(T, ...)                                                                          \
    T crowded##T(long a, long b, long c, long d, T x, double e, double f, double g, double h,      \
                 double i, T y, T z, short j)                                                      \
    {                                                                                              \
        x.last += y.first + z.last + a + d + e + i + j;                                            \
        return x;                                                                                  \
    }                                                                                              \
    int variadic##T(int count, ...)                                                                \
    {                                                                                              \
        va_list list;                                                                              \
        va_start(list, count);                                                                     \
        int total = 0;                                                                             \
        while (count--) {                                                                          \
            total += va_arg(list, T).last;                                                         \
            total += va_arg(list, int);                                                            \
        }                                                                                          \
        va_end(list);                                                                              \
        return total;                                                                              \
    }
SHAPES(DEFINE)
#else
#define CALL(T, ...)                                                                            \
    {                                                                                              \
        T t = {0};                                                                                 \
        t.first = 3;                                                                               \
        t.last = 5;                                                                                \
        T r = crowded##T(1, 2, 3, 4, t, 5, 6, 7, 8, 9, t, t, -2);                                  \
        printf(#T " %d %d %d\n", (int)r.first, (int)r.last,                                        \
               variadic##T(6, t, 1, r, 2, t, 3, r, 4, t, 5, r, 6));                                \
    }
int main(void)
{
    SHAPES(CALL)
}
#endif
