// Parenthesised aggregate initialisation extends no temporary.
// RUN: $CXX $OPT -std=c++20 -w "$SRC" -o t && ./t
#include "check.h"
struct A {
    int a;
    const int &r;
};
struct B {
    A a;
    int x = 3;
    long y;
};
struct D : B {
    int z;
};
int n;
struct T {
    ~T() { n++; }
};
struct R {
    const T &t;
};
int main() {
    int i = 2;
    A a(1.5, i);
    CHECK(a.a == 1);
    B b(a);
    CHECK(b.x == 3 && b.y == 0);
    auto p = new D(b, 4);
    CHECK(p->z == 4);
    auto s = static_cast<B>(a);
    static_assert(__is_constructible(B, A, int));
    R r{T{}};
    CHECK(n == 0);
    R q(T{});
    CHECK(n == 1);
}
