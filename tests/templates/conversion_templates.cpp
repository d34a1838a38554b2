// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"

struct C {
    template <class T> operator T *() const;
    template <class T> operator T() const;
};
int *p = C();
const char *q = C();
double d = C();
struct D {
    template <class T> operator T &() const;
};
int &r = D();
const long &s = D();
