// RUN: . "$TESTS/windows/env"; mixed
// __vectorcall is part of a function's type, and passes homogeneous aggregates in vector registers.
#include <stdio.h>

typedef float Vector __attribute__((vector_size(16)));
struct Matrix { Vector rows[4]; };
struct Pair { double x, y; };
struct Base { virtual void first() {} };
struct Scaler { virtual Pair __vectorcall scale(float by, Pair pair) = 0; };

float __vectorcall mixed(int i, Vector v, Matrix m, float f, Pair spilled, int last);
Matrix __vectorcall fill(Pair pair, double last);
Scaler *scaler();

#ifdef LIB_HALF
float __vectorcall mixed(int i, Vector v, Matrix m, float f, Pair spilled, int last)
{
    return i + v[1] + m.rows[0][0] + m.rows[3][2] + f + spilled.y + last;
}
Matrix __vectorcall fill(Pair pair, double last) { return {{{(float)pair.x}, {(float)pair.y}, {}, {0, 0, (float)last}}}; }
struct Doubler : Base, Scaler {
    Pair __vectorcall scale(float by, Pair pair) override { return {pair.x * by, pair.y * by}; }
};
Scaler *scaler() { static Doubler doubler; return &doubler; }
#else
template <class T> constexpr int convention = 0;
template <class R, class... A> constexpr int convention<R(__cdecl *)(A...)> = 1;
template <class R, class... A> constexpr int convention<R(__vectorcall *)(A...)> = 2;
template <class R, class C, class... A> constexpr int convention<R (__vectorcall C::*)(A...)> = 3;
static_assert(convention<decltype(&scaler)> == 1 && convention<decltype(&fill)> == 2 &&
              convention<decltype(&Scaler::scale)> == 3, "");
template <class T> T __vectorcall same(T value) { return value; }

int main()
{
    Matrix (__vectorcall *volatile pointer)(Pair, double) = fill;
    Matrix m = same(pointer({100, 7}, 1000));
    printf("%g %g\n", mixed(1, Vector{0, 20}, m, 0.5, {0, 10000}, 200000), m.rows[1][0]);
    auto method = &Scaler::scale;
    printf("%g %g\n", scaler()->scale(2, {3, 4}).x, (scaler()->*method)(3, {3, 4}).y);
}
#endif
