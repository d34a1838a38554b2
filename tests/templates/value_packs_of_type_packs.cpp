// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"

template <class... Ts> struct A {
    template <Ts... vs> struct B {
        static constexpr int n = sizeof...(vs);
    };
};
static_assert(A<int, char>::B<1, 'a'>::n == 2);
