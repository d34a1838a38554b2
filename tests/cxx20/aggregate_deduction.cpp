// The aggregate deduction candidate, with brace elision and designators.
// RUN: $CXX $OPT -std=c++20 -w -c "$SRC"
#include "check.h"
template <class T> struct S {
    T x;
    T y;
};
template <class T> struct C {
    S<T> s;
    T t;
};
template <class T> struct D {
    S<int> s;
    T t;
};
C c3 = {{1u, 2u}, 3};
D d1 = {1, 2, 3};
D d2 = {{1, 2}, 3.0};
static_assert(same<decltype(d1), D<int>> && same<decltype(c3), C<int>>);
template <class T> struct E {
    T t;
    decltype(t) u;
};
E e = {1, 2};
template <class T, int N> struct A {
    T a[N];
};
A a{{1, 2, 3}};
A s{"abc"};
static_assert(same<decltype(s), A<char, 4>>);
template <class T> struct B {
    T a[2];
};
B b{1, 2};
static_assert(same<decltype(b), B<int>>);
template <class T = int, class U = int> struct G {
    T t;
    U u;
};
G g{.u = 1.0};
static_assert(same<decltype(g), G<int, double>>);
template <class... T> struct O : T... {};
struct X {};
struct Y {};
O o{X{}, Y{}};
O o2(X{}, Y{});
template <class T> struct H {
    T t;
    int n;
};
H h(1.0, 2);
H h2{"x"};
static_assert(same<decltype(h2), H<const char *>>);
