// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"

template <class T> struct A {
    struct B {
        struct C;
    };
    friend void f(B) {}
    template <class U> friend struct A;
    template <class U> friend U k(A<U>);

  private:
    static const int p = 1;
};
template <class T> struct A<T>::B::C {
    static const int v = A::p + A<char>::p;
};
template <class U> U k(A<U>) { return A<long>::p; }
int u = A<int>::B::C::v + k(A<int>());
void w() { f(A<int>::B()); }
