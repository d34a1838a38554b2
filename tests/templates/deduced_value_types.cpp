// A value deduced for a function from a template argument must have that argument's type.
// RUN: $CXX $OPT -std=c++20 -w -c "$SRC"
template <class T, unsigned long N> struct Array {};
template <class T, int N> constexpr int f(Array<T, N>) { return 1; }
constexpr int f(...) { return 2; }
static_assert(f(Array<int, 3>{}) == 2);
template <class> constexpr int v = 0;
template <int N> constexpr int v<Array<int, N>> = 1;
static_assert(v<Array<int, 3>> == 1);
template <char N> constexpr int g(const int (&)[N]) { return N; }
static_assert(g({1, 2}) == 2);
template <long...> struct L {};
template <int... I> constexpr int h(L<I...>) { return 1; }
constexpr int h(...) { return 2; }
static_assert(h(L<1>{}) == 2);
static_assert(h(L<>{}) == 1);
