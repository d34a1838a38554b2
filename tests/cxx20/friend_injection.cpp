// A friend that an instantiation defines changes what a later requirement finds.
// RUN: $CXX $OPT -std=c++20 -w -c "$SRC"
#include "check.h"
template <int N> struct Tag {
    friend constexpr auto flag(Tag);
};
template <int N, class T> struct Set {
    friend constexpr auto flag(Tag<N>) { return T{}; }
};
template <int N = 0, auto U = [] {}> constexpr int next() {
    if constexpr (requires { flag(Tag<N>{}); })
        return next<N + 1, U>();
    else {
        (void)Set<N, int>{};
        return N;
    }
}
static_assert(next() == 0);
static_assert(next() == 1);
static_assert(next() == 2);
struct Any {
    template <class T, int = sizeof(Set<9, T>)> operator T();
};
struct S {
    double d;
};
using X = decltype(S{Any{}});
static_assert(same<decltype(flag(Tag<9>{})), double>);
