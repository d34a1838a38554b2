// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <type_traits>

template <bool B> struct S {
    template <bool C = B, std::enable_if_t<C, int> = 0> char f();
    template <bool C = B, std::enable_if_t<!C, int> = 0> int f();
};
template <bool B> template <bool C, std::enable_if_t<C, int>> char S<B>::f() { return 1; }
template <bool B> template <bool C, std::enable_if_t<!C, int>> int S<B>::f() { return 2; }
int u = S<true>().f() + S<false>().f();
