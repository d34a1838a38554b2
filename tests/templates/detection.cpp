// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <type_traits>

template <class T, class = void> struct has : std::false_type {};
template <class T> struct has<T, std::void_t<typename T::a>> : std::true_type {};
template <class T> struct has<T, decltype(void(T::b))> : std::true_type {};
struct A {
    using a = int;
};
struct B {
    static int b;
};
static_assert(has<A>() && has<B>() && !has<int>());
