// RUN: . "$TESTS/windows/env"; mixed
// Arguments are built right to left and destroyed by the callee, left to right.
#include <stdarg.h>
#include <stdio.h>
struct Small { int n; Small(int n) : n(n) { printf("+%d ", n); } Small(const Small &) = default; ~Small() { printf("-%d ", n); } };
struct Pinned {
    int n;
    Pinned *self = this;
    Pinned(int n) : n(n) { if (n < 0) throw n; printf("+%d ", n); }
    Pinned(const Pinned &o) : n(o.n) { printf("copy "); }
    ~Pinned() { printf(self == this ? "-%d " : "moved%d ", n); }
};
struct Three { char c[3]; };
struct Floats { float x, y; };
struct Wide { long long a, b; };
int take(Small, Pinned, Small);
int take_and_throw(Pinned, Small);
double positions(int, double, Floats, float, Three, Wide, double, char);
double variadic(int, ...);
struct Base { Base(Pinned); virtual void run(Pinned) {} };
struct Second { virtual void run(Pinned) = 0; };
Second *runner();

#ifdef LIB_HALF
int take(Small a, Pinned b, Small c) { printf("body "); return a.n + b.n + c.n; }
int take_and_throw(Pinned, Small s) { throw s.n; }
double positions(int a, double b, Floats c, float d, Three e, Wide f, double g, char h) {
    printf("%d %g %g %g %g %d %lld %g %c\n", a, b, c.x, c.y, d, e.c[2], f.b, g, h);
    *(volatile long long *)&f.a = -1;
    return b + g;
}
double variadic(int n, ...) {
    va_list list;
    va_start(list, n);
    double sum = va_arg(list, double);
    sum += va_arg(list, Wide).b;
    sum += va_arg(list, Floats).y;
    sum += va_arg(list, double);
    va_end(list);
    return sum + n;
}
Base::Base(Pinned) { printf("Base "); }
struct Runner : Base, Second { using Base::Base; void run(Pinned) override { printf("run "); } };
Second *runner() { return new Runner(8); }
#else
int main() {
    take(1, 2, 3), puts("returned");
    try { take_and_throw(4, 5); } catch (int) { puts("callee threw"); }
    try { take(6, -1, 7); } catch (int) { puts("argument threw"); }
    runner()->run(9), puts("through a thunk");
    Wide w = {10, 11};
    printf("%g\n", positions(1, 2.5, {3, 4}, 5.5f, {{6, 7, 8}}, w, 12.25, 'z'));
    printf("caller's copy %lld, variadic %g\n", w.a, variadic(1, 0.5, w, Floats{0, 200}, 3000.0f));
}
#endif
