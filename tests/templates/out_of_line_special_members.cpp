// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"

template <class T> struct S {
    enum E { a, b };
    template <E e> struct K {
        static const int v = e;
    };
    K<b> k;
    struct N {
        N();
        ~N();
        operator T();
    };
    template <class U> operator U *();
    S &operator=(const S &);
};
template <class T> S<T>::N::N() {}
template <class T> S<T>::N::~N() {}
template <class T> S<T>::N::operator T() { return 1; }
template <class T> template <class U> S<T>::operator U *() { return 0; }
template <class T> auto S<T>::operator=(const S &) -> S & { return *this; }
S<int> s;
int u = S<int>::N();
char *p = s;
void w() { s = s; }
