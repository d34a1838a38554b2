// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"

template <class T> struct I {
    using t = T;
};
template <class T> char f(T, typename I<T>::t);
template <class T> int f(T *, T *);
template <class T, class U> struct P {
    static const int v = 0;
};
template <class T> struct P<T, T> {
    static const int v = 1;
};
template <class T> struct P<T *, T *> {
    static const int v = 2;
};
template <class T, int N> struct P<T[N], T> {
    static const int v = 3;
};
template <class T> struct P<const T, int> {
    static const int v = 4;
};
static_assert(P<int *, int *>::v == 2 && P<int[2], int>::v == 3 && P<const char[2], int>::v == 4);
