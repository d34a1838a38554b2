// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <utility>
#include <cstddef>

template <std::size_t... I> constexpr auto sum(std::index_sequence<I...>) { return (I + ... + 0); }
static_assert(sum(std::make_index_sequence<200>()) == 19900);
template <char... c> constexpr int operator""_n() { return sizeof...(c); }
static_assert(123_n == 3);
template <class T> constexpr bool nx = noexcept(T());
template <class T> void f() noexcept(nx<T>);
static_assert(noexcept(f<int>()));
template <bool B> constexpr bool g(void (*)() noexcept(B)) { return B; }
static_assert(g(f<int>));
