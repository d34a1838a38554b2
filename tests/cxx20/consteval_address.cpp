// The address of an immediate function inside an immediate invocation.
// RUN: $CXX $OPT -std=c++20 -w "$SRC" -o t && ./t
#include "check.h"
consteval int id(int i) { return i; }
consteval int ap(int (*f)(int)) { return f(2); }
int x = ap(id) + ap(&id);
struct S {
    consteval int m() const { return 1; }
};
consteval int am(int (S::*p)() const) { return (S{}.*p)(); }
int y = am(&S::m);
consteval auto g() { return &id; }
consteval int h() { return g()(1); }
static_assert(h() == 1);
static_assert(g()(2) == 2);
struct F {
    consteval F(int x) : v(x) {}
    int v;
};
template <class T> struct W {
    F f;
    constexpr W(T t) : f(t) {}
};
int main() {
    W<int> w(3);
    CHECK(w.f.v == 3);
    auto l = [](int x) consteval { return x; };
    CHECK(l(2) == 2);
}
