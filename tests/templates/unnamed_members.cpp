// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"

template <class T> struct S {
    union {
        T a;
        struct {
            char b, c;
        };
    };
    enum { X = 2, Y = X * sizeof(T) };
    typedef struct {
        T q;
    } In;
    In in;
    int f() { return a + b + Y + in.q; }
};
int u = S<int>().f();
