// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <type_traits>
#include <utility>
#include <tuple>
#include <cstddef>
#define SAME(...) static_assert(std::is_same_v<__VA_ARGS__>)

template <class T> struct V {
    V(T);
    template <class I> V(I, I);
    struct In {
        In(T);
    };
    using s = std::size_t;
    V(s, const T &, int);
};
template <class I> V(I, I) -> V<std::remove_pointer_t<I>>;
V a(1);
V b((int *)0, (int *)0);
V c(3, 2.0, 1);
V d(a);
V e{a};
SAME(decltype(b), V<int>);
SAME(decltype(c), V<double>);
SAME(decltype(d), V<int>);
SAME(decltype(e), V<int>);
std::pair p(1, 2.0);
std::tuple t(1, 'a', p);
SAME(decltype(t), std::tuple<int, char, std::pair<int, double>>);
std::tuple u(p);
SAME(decltype(u), std::tuple<int, double>);
