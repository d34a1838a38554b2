// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <type_traits>
#include <utility>
#include <tuple>
#define SAME(...) static_assert(std::is_same_v<__VA_ARGS__>)

template <template <class...> class T, class... A> using ap = T<A...>;
template <class A, class B> using two = std::pair<A, B>;
SAME(ap<two, int, char>, std::pair<int, char>);
template <class> struct R;
template <template <class...> class T, class... A> struct R<T<A...>> {
    template <class... B> using to = T<B...>;
};
SAME(R<std::tuple<int>>::to<char, long>, std::tuple<char, long>);
template <class T> struct W {
    template <class U> struct in {};
};
template <template <class> class> struct TT {};
template <class T> TT<W<T>::template in> q(T);
auto r = q(1);
