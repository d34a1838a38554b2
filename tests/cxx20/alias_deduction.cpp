// Deduction through an alias fixes some arguments and deduces the rest.
// RUN: $CXX $OPT -std=c++20 -w -c "$SRC"
#include "check.h"
template <class T, class U> struct P {
    P(T, U);
};
template <class T> using L = P<long, T>;
L a(1, 2.0);
static_assert(same<decltype(a), P<long, double>>);
template <class T> using Q = P<T *, T *>;
int i;
Q q(&i, &i);
static_assert(same<decltype(q), P<int *, int *>>);
template <class T> using R = L<T>;
R r(1, 'c');
static_assert(same<decltype(r), P<long, char>>);
