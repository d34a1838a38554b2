// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <type_traits>
#define SAME(...) static_assert(std::is_same_v<__VA_ARGS__>)

template <auto... v> struct L {};
template <auto v, auto... r> constexpr auto first(L<v, r...>) { return v; }
static_assert(first(L<'a', 2>{}) == 'a');
SAME(decltype(first(L<2u>{})), unsigned);
template <class T, T v> struct I {};
template <class> struct Q;
template <class T, T v> struct Q<I<T, v>> {
    using t = T;
};
SAME(Q<I<char, 1>>::t, char);
template <auto> struct P {
    static const int v = 0;
};
template <int n> struct P<n> {
    static const int v = 1;
};
static_assert(P<1>::v == 1 && P<'a'>::v == 0 && P<1L>::v == 0);
