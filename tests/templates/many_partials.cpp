// A template with many partial specialisations indexes them; the best is still found.
// RUN: $CXX $OPT -std=c++20 -w -c "$SRC"
template <class, class = void, int = 0> struct P {
    enum { v = 0 };
};
template <int> struct T {};
template <class> struct Box {};
#define ONE(n)                                                                                     \
    template <class U> struct P<T<n>, U> {                                                         \
        enum { v = n };                                                                            \
    };
ONE(1) ONE(2) ONE(3) ONE(4) ONE(5) ONE(6) ONE(7) ONE(8) template <class X> struct P<Box<X>>;
template <class X> struct P<Box<X>> {
    enum { v = 20 };
};
template <class X> struct P<const Box<X>> {
    enum { v = 21 };
};
template <class X> struct P<X, int, 3> {
    enum { v = 22 };
};
template <class X> struct P<X *, typename X::t> {
    enum { v = 23 };
};
struct H {
    using t = void;
};
static_assert(P<T<5>>::v == 5 && P<T<9>>::v == 0 && P<Box<int>>::v == 20 &&
              P<const Box<int>>::v == 21 && P<char, int, 3>::v == 22 && P<H *>::v == 23);
template <class X> struct P<Box<X *>> {
    enum { v = 24 };
};
static_assert(P<Box<int *>>::v == 24);
