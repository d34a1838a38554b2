// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <type_traits>
#define SAME(...) static_assert(std::is_same_v<__VA_ARGS__>)

template <class... Bs> struct O : Bs... {
    using Bs::operator()...;
};
template <class... Bs> O(Bs...) -> O<Bs...>;
auto v = O{[](int) { return 'a'; }, [](double) { return 1L; }};
SAME(decltype(v(1)), char);
