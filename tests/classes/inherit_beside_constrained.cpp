// A constructor that differs only in its constraint does not conflict with an inherited one.
// RUN: $CXX $OPT -std=c++20 -fsyntax-only "$SRC"
template <class T> struct Base {
    Base() requires(sizeof(T) > 1) = default;
    Base(T);
};
struct Derived : Base<int> {
    Derived() = default;
    using Base<int>::Base;
};
Derived plain, given(1);
