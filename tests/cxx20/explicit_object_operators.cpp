// Operators and lambdas with an explicit object parameter.
// RUN: $CXX $OPT -std=c++23 -w "$SRC" -o t && ./t
#include "check.h"
struct B {
    template <class S> auto &&g(this S &&s) { return static_cast<S &&>(s).v; }
    int h(this B b, int x) { return x; }
    operator int(this const B &) { return 4; }
    int operator[](this B &, int a, int b) { return a + b; }
    bool operator==(this const B &, const B &) = default;
};
struct D : B {
    int v = 3;
};
int main() {
    D d;
    CHECK(d.g() == 3);
    int (*p)(B, int) = &B::h;
    CHECK(p(d, 2) == 2);
    CHECK(int(d) == 4);
    CHECK(d[1, 2] == 3);
    int k = 1;
    auto f = [k](this auto &&self, int n) -> int { return n < 2 ? k : n * self(n - 1); };
    CHECK(f(4) == 24);
    B b;
    CHECK(b == b);
    b = b;
    auto m = [k](this auto self) { return ++k; };
    CHECK(m() == 2 && m() == 2);
    auto s = [](int x) static { return x; };
    CHECK(s(1) == 1);
    int (*q)(int) = s;
}
