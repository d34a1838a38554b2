// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <type_traits>
#define SAME(...) static_assert(std::is_same_v<__VA_ARGS__>)

template <class T, class U = T *, int N = sizeof(U)> struct A {
    static const int n = N;
};
template <class T = int, class U, int N> struct A;
static_assert(A<>::n == 8);
template <template <class T, class U = T, int = 1> class TT> struct B {
    TT<int> x;
};
SAME(decltype(B<A>::x), A<int, int, 1>);
