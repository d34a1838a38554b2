// RUN: . "$TESTS/windows/env"; mixed
// `__vectorcall`: aggregates of reals and vectors, pointers, virtual functions and templates.
#include <stdio.h>
typedef float Vector __attribute__((vector_size(16)));
struct Pair { float a, b; };
struct Three { double d[3]; };
struct Matrix { Vector rows[4]; };
struct Built { Vector v; Built(float f) : v{f, f, f, f} {} };
struct Mixed { float f; int i; };

Pair __vectorcall swap(int n, Pair p, double d, Mixed m);
Matrix __vectorcall scale(Matrix m, Vector by, Three spilled, float last);
Three __vectorcall late(int a, int b, int c, int d, float e, Vector f, Vector g, Three t);
Built __vectorcall built(Built b, _Complex float c);
template <class T> T __vectorcall first(T t, float);
extern "C" double __vectorcall in_c(Three t, int i);
typedef float(__vectorcall *Callback)(Pair, float);
float __vectorcall apply(Callback callback, float(__vectorcall &other)(Pair, float));

struct Pad { virtual void pad() {} };
struct Shape { virtual float __vectorcall area(Pair p, Vector, Vector, Vector, float f) = 0; };
struct Square : Pad, Shape { float side = 2; float __vectorcall area(Pair, Vector, Vector, Vector, float) override; };
struct Second { virtual float __vectorcall area(Pair p, Vector, Vector, Vector, float f) = 0; };
struct Both : Square, Second { float __vectorcall area(Pair, Vector, Vector, Vector, float) override; };

#ifdef LIB_HALF
Pair __vectorcall swap(int n, Pair p, double d, Mixed m) { return {p.b + n + m.i, float(p.a + d + m.f)}; }
Matrix __vectorcall scale(Matrix m, Vector by, Three spilled, float last)
{
    for (Vector &row : m.rows)
        row = row * by + float(spilled.d[2]) + last;
    return m;
}
Three __vectorcall late(int a, int, int, int d, float e, Vector f, Vector g, Three t) { return {{t.d[0] + a + d, t.d[1] + e, t.d[2] + f[1] + g[2]}}; }
Built __vectorcall built(Built b, _Complex float c) { return b.v[3] + __imag__ c; }
template <class T> T __vectorcall first(T t, float) { return t; }
template Pair __vectorcall first(Pair, float);
double __vectorcall in_c(Three t, int i) { return t.d[i]; }
float __vectorcall apply(Callback callback, float(__vectorcall &other)(Pair, float)) { return callback({1, 2}, 3) + other({4, 5}, 6); }
float Square::area(Pair p, Vector, Vector, Vector v, float f) { return side * p.b + v[1] + f; }
float Both::area(Pair p, Vector a, Vector b, Vector c, float f) { return 100 + Square::area(p, a, b, c, f); }
#else
static float __vectorcall sum(Pair p, float f) { return p.a + p.b + f; }
template <class R, class... A> int kind(R (*)(A...)) { return 1; }
template <class R, class... A> int kind(R(__vectorcall *)(A...)) { return 2; }

int main()
{
    Vector v = {1, 2, 3, 4};
    Pair p = swap(1, {2, 3}, 4, {5, 6});
    Matrix m = scale({{v, v + 1, v + 2, v + 3}}, v, {{7, 8, 9}}, 10);
    Three t = late(1, 2, 3, 4, 5, v, v * 2, {{10, 20, 30}});
    printf("%g %g, %g %g, %g %g %g\n", p.a, p.b, m.rows[0][1], m.rows[3][3], t.d[0], t.d[1], t.d[2]);
    _Complex float c = {1, 2};
    printf("%g %g %g %g\n", built(3, c).v[0], first(p, 0).b, in_c(t, 1), apply(sum, sum));
    Both both;
    float (__vectorcall Second::*method)(Pair, Vector, Vector, Vector, float) = &Second::area;
    Second *second = &both;
    printf("%g %g %d %d\n", second->area({1, 2}, v, v, v, 5), (second->*method)({1, 3}, v, v, v, 7), kind(puts), kind(sum));
}
#endif
