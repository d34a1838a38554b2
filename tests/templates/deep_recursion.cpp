// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"

template <int N> struct Fib {
    static constexpr long v = Fib<N - 1>::v + 1;
};
template <> struct Fib<0> {
    static constexpr long v = 0;
};
static_assert(Fib<900>::v == 900);
template <int N> struct B : B<N - 1> {};
template <> struct B<0> {};
B<500> b;
