// Out-of-line definitions are matched by their constraints.
// RUN: $CXX $OPT -std=c++20 -w "$SRC" -o t && ./t
template <class T>
concept C = sizeof(T) > 1;
template <C T> struct S {
    template <C U>
        requires C<T>
    void f(U)
        requires C<U>;
    void g()
        requires C<T>;
    void g()
        requires(!C<T>);
    template <class> struct I;
    void h(C auto);
};
template <C T> template <C U>
    requires C<T>
void S<T>::f(U)
    requires C<U>
{}
template <C T> void S<T>::g()
    requires C<T>
{}
template <C T> void S<T>::h(C auto) {}
template <class T> struct P;
template <C T> struct P<T> {
    void f();
};
template <class T>
    requires(!C<T>)
struct P<T> {
    void f();
};
template <C T> void P<T>::f() {}
template <class T>
    requires(!C<T>)
void P<T>::f() {}
template struct S<int>;
template <> template <C U>
    requires C<long>
void S<long>::f(U)
    requires C<U>
{}
int main() {
    S<int> s;
    s.f(1);
    s.g();
    s.h(1);
    P<int>{}.f();
    P<char>{}.f();
    S<long>{}.f(1);
}
