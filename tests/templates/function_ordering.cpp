// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <cstddef>

template <class T> char f(T);
template <class T> int f(T *);
template <class T, std::size_t N> long h(T (&)[N]);
template <class T> char h(T &&);
int x[3];
static_assert(sizeof(h(x)) == 8);
template <class... A> char k(A...);
template <class A, class... B> int k(A, B...);
static_assert(sizeof(k(1)) == 4 && sizeof(k()) == 1);
template <class T> char m(T, int = 0);
template <class T> int m(T *, ...);
static_assert(sizeof(m(x)) == 4);
template <class R, class... A> int n(R (*)(A...) noexcept);
template <class R, class... A> char n(R (*)(A...));
void z() noexcept;
static_assert(sizeof(n(z)) == 4);
