// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"

template <class T> struct A {
    virtual ~A() = default;
    virtual T f() = 0;
    virtual void g() { T::no; }
};
template <class T> struct B {
    virtual int f(int) { return 1; }
    int f(char) { return 2; }
};
template <class T> struct C : B<T> {
    int f(int) { return 3; }
    int f(long) { return 4; }
};
int u = C<int>().f(1L);
template <class D> struct R {
    auto go() { return static_cast<D *>(this)->impl(); }
};
struct E : R<E> {
    int impl() { return 1; }
};
int v = E().go();
