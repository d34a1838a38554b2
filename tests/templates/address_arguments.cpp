// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <cstddef>

int g;
void fn();
struct S {
    int d;
    void m();
};
template <int *p, void (*f)(), int S::*d, void (S::*m)(), int &r, std::nullptr_t n> struct X {
    static int go(S s) {
        f();
        (s.*m)();
        return *p + s.*d + r;
    }
};
int u = X<&g, fn, &S::d, &S::m, g, nullptr>::go({});
