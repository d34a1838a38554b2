// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"

template <class T> void f(T, typename T::t * = 0);
template <class T> void f(T, typename T::t *) {}
template <class T> auto g(T t) -> decltype(t + 1);
template <class U> auto g(U u) -> decltype(u + 1) { return u; }
int u = g(1);
template int g<int>(int);
template <class T> struct X {
    void a() {}
    static T v;
    struct N {
        void b() {}
    };
};
template <class T> T X<T>::v;
template struct X<int>;
