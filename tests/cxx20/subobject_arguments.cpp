// Template arguments that point to subobjects.
// RUN: $CXX $OPT -std=c++20 -w "$SRC" -o t && ./t
#include "check.h"
struct S {
    int a, b[3];
};
S s;
template <int *P> struct A {
    static int *g() { return P; }
};
template <int &R> int &f() { return R; }
int main() {
    CHECK(A<&s.b[1]>::g() == s.b + 1);
    CHECK(&f<s.a>() == &s.a);
    static_assert(!same<A<&s.a>, A<&s.b[0]>>);
    static_assert(same<A<s.b + 1>, A<&s.b[1]>>);
    CHECK(A<s.b + 3>::g() == s.b + 3);
}
