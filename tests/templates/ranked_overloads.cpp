// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <type_traits>
#define SAME(...) static_assert(std::is_same_v<__VA_ARGS__>)

template <int N> struct R : R<N - 1> {};
template <> struct R<0> {};
template <class T> auto f(T t, R<2>) -> decltype(t.a, 1L);
template <class T> auto f(T t, R<1>) -> decltype(t + 1, 'a');
template <class T> int f(T, R<0>);
SAME(decltype(f(1, R<2>())), char);
template <int N> constexpr int top(R<N>) { return N; }
static_assert(top(R<3>()) == 3);
