// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"

template <class T> struct S {
    template <class U> void f(U);
    template <> void f<int>(int) {}
    template <class U> struct I {
        static const int v = 0;
    };
    template <> struct I<int> {
        static const int v = 1;
    };
};
static_assert(S<char>::I<int>::v == 1);
void u() { S<int>().f(1); }
