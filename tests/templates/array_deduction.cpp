// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <cstddef>

template <class T> struct X {
    static int f(T);
    static char f(...);
    template <class U> static auto g(U u) -> decltype(f(u));
};
static_assert(sizeof(X<int>::g(1)) == 4);
template <class T> T max(T a, T) { return a; }
template <> const char *max(const char *a, const char *) { return a; }
template <class T> T *max(T *a, T *) { return a; }
int i;
int *p = max(&i, &i);
template <class T, std::size_t N> constexpr int len(const T (&)[N]) { return N; }
static_assert(len({1, 2, 3}) == 3 && len("ab") == 3);
template <int M, int N> constexpr int dim(const int (&)[M][N]) { return M * 10 + N; }
static_assert(dim({{1, 2}, {3, 4}, {5, 6}}) == 32);
