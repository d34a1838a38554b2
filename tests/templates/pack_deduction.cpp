// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <type_traits>
#include <utility>
#define SAME(...) static_assert(std::is_same_v<__VA_ARGS__>)

template <class... T> struct L {};
template <class... A, class... B> L<A..., B...> cat(L<A...>, L<B...>);
SAME(decltype(cat(L<int>(), L<char, long>())), L<int, char, long>);
template <class... A> constexpr int f(A..., int) { return sizeof...(A); }
static_assert(f<int, int>(1, 2, 3) == 2 && f(1) == 0);
template <class... A> constexpr int g(L<A...>, A...) { return 1; }
static_assert(g(L<int, char>(), 1, 'a'));
template <class... A> constexpr int h(A... a) { return sizeof...(a); }
static_assert(h<long>(1, 2) == 2);
int (*p)(int, char) = h;
auto q = h<int, int>;
template <class... Ls> struct Zip;
template <class... A, class... B> struct Zip<L<A...>, L<B...>> {
    using t = L<std::pair<A, B>...>;
};
SAME(Zip<L<int>, L<char>>::t, L<std::pair<int, char>>);
template <class... A> struct N {
    template <class... B> using r = L<L<A, B...>...>;
};
SAME(N<int, char>::r<long, bool>, L<L<int, long, bool>, L<char, long, bool>>);
template <class... A> auto k(A... a) {
    return [=](auto... b) { return (0 + ... + [&](auto x) { return (x + ... + b); }(a)); };
}
int u = k(1, 2)(3, 4);
