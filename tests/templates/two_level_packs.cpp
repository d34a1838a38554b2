// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <type_traits>
#include <utility>
#include <tuple>
#define SAME(...) static_assert(std::is_same_v<__VA_ARGS__>)

template <class... Ts> struct Z {
    template <class... Us> static auto f(std::pair<Ts, Us>...) -> std::tuple<Us...>;
};
SAME(decltype(Z<int, char>::f(std::pair<int, long>{}, std::pair<char, float>{})),
     std::tuple<long, float>);
