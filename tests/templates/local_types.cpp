// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"

template <class T> int f() {
    struct L {
        T v;
        int g() { return sizeof(v); }
        struct M {
            enum { z = 3 };
        };
    };
    enum E { a = sizeof(T), b };
    union {
        int i;
        T t;
    };
    i = b;
    using P = L *;
    L l;
    P p = &l;
    static int n = L::M::z;
    return p->g() + i + n;
}
int u = f<long>();
