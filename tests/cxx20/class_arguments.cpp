// Template arguments of class type.
// RUN: $CXX $OPT -std=c++20 -w "$SRC" -o t && ./t
#include "check.h"
template <int N> struct FS {
    char s[N];
    constexpr FS(const char (&a)[N]) {
        for (int i = 0; i < N; i++)
            s[i] = a[i];
    }
};
template <FS F> struct A {
    static const char *g() { return F.s; }
};
template <FS F> constexpr auto operator""_f() { return F; }
template <FS... F> constexpr int n = sizeof...(F);
template <FS F> int h(A<F>) { return sizeof F.s; }
struct P {
    int x;
    double d;
    int P::*m;
    const int *p;
};
constexpr int gi = 1;
template <P p> struct B {};
union U {
    int a;
    char b;
};
template <U u> struct V {};
static_assert(same<B<P{1, 2.0, &P::x, &gi}>, B<{1, 2.0, &P::x, &gi}>>);
static_assert(!same<V<U{.a = 0}>, V<U{.b = 0}>>);
template <double D> struct DD {};
static_assert(!same<DD<0.0>, DD<-0.0>>);
template <auto X> constexpr auto *ad = &X;
static_assert(ad<P{}> == ad<P{}>);
template <P p> struct Q {
    B<P{p.x + 1}> b;
    static_assert(same<decltype(p), P>);
    static_assert(same<decltype((p)), const P &>);
};
Q<P{1}> q;
template <auto> struct I;
template <int N, FS<N> F> struct I<F> {
    static const int v = N;
};
static_assert(I<FS("ab")>::v == 3);
int main() {
    CHECK(A<"ab">::g()[1] == 'b');
    CHECK("xyz"_f.s[2] == 'z');
    CHECK(n<"a", "b"> == 2);
    CHECK(h(A<"abc">{}) == 4);
}
