// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"

template <class T> struct A {
    template <class U> struct B;
    template <class U> struct B<U *> {
        static constexpr int v = 1;
    };
    struct N;
    enum class E : int;
    template <class U> static int f(U);
    template <class U> static const int vt;
    static const int k;
    template <class U, class = void> struct S {
        static constexpr int v = 0;
    };
    template <class D> struct S<int, D> {
        static constexpr int v = 5;
    };
};
template <class T> template <class U> struct A<T>::B {
    static constexpr int v = 0;
    template <class V> int g(V);
};
template <class T> template <class U> struct A<T>::B<U &> {
    static constexpr int v = 2;
};
template <class T> struct A<T>::N {
    T x;
    int h();
};
template <class T> int A<T>::N::h() { return sizeof(T); }
template <class T> template <class U> template <class V> int A<T>::B<U>::g(V) {
    return sizeof(T) + sizeof(U) + sizeof(V);
}
template <class T> template <class U> int A<T>::f(U) { return 1; }
template <> template <class U> int A<char>::f(U) { return 2; }
template <> template <> int A<long>::f(int) { return 3; }
template <class T> const int A<T>::k = sizeof(T);
static_assert(A<int>::B<int>::v == 0 && A<int>::B<int *>::v == 1 && A<int>::B<int &>::v == 2 &&
              A<long>::k == 8 && A<int>::S<int>::v == 5);
int use() { return A<int>::N().h() + A<int>::B<char>().g(1.0) + A<char>::f(1) + A<long>::f(1); }
