// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"

template <class T> struct Base {
    using type = T;
    static constexpr int n = 1;
    void f();
    template <class U> U g();
};
template <class T> struct D : Base<T> {
    using typename Base<T>::type;
    using Base<T>::n;
    using B = Base<T>;
    using B::f;
    type x;
    int a[n];
    int h() {
        f();
        return this->template g<int>() + B::template g<int>() + D::n;
    }
    typename D::type y;
};
int u = D<int>().h();

// A base that is named through a typedef of the template need not be dependent.
struct State {
    struct Lifetime { int end() { return 1; } };
};
template <class T> struct Box { int open() { return 2; } };
template <class T> struct Singleton {
    using Shared = State;
    struct Lifetime : Shared::Lifetime, Box<Shared> {
        int run() { return end() + open(); }
    };
};
template struct Singleton<int>;
