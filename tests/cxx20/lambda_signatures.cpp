// Lambdas in the signatures of templates.
// RUN: $CXX $OPT -std=c++20 -w -c "$SRC"
template <class T> auto f(T t) -> decltype([] { return sizeof(T); }()) { return 1; }
auto x = f(1);
template <class T> using V = decltype([]<class U>(U) { return U{}; }(T{}));
template <class T> V<T> g(T t) { return t; }
int y = g(1);
template <class T> struct S {
    template <class U> static auto h(U) -> V<U> { return {}; }
};
int z = S<int>::h(1);
