// In partial ordering, a trailing expansion needs no counterpart.
// RUN: $CXX $OPT -std=c++20 -w -c "$SRC"
template <class T, class... U> struct A {};
template <class T1, class T2, class... U> struct A<T1, T2 *, U...> {
    enum { v = 2 };
};
template <class T1, class T2> struct A<T1, T2> {
    enum { v = 3 };
};
static_assert(A<int, int *>::v == 2 && A<int, int>::v == 3);
template <class...> struct L {};
template <class T, class... U> constexpr int f(L<T *, U...>) { return 1; }
template <class T> constexpr int f(L<T>) { return 2; }
static_assert(f(L<int *>{}) == 1);
