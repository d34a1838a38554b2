// Templates and lambdas become immediate when their bodies need it.
// RUN: $CXX $OPT -std=c++20 -w "$SRC" -o t && ./t
#include "check.h"
consteval int id(int i) { return i; }
template <class T> constexpr int f(T t) { return t + id(t); }
static_assert(f(3) == 6);
auto l = [](int x) { return id(x); };
static_assert(l(2) == 2);
int main() {
    CHECK(f(2) == 4);
    CHECK(l(1) == 1);
}
