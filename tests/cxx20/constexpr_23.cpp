// What a constexpr function may hold since C++23.
// RUN: $CXX $OPT -std=c++23 -w -c "$SRC"
struct N {
    N() {}
};
constexpr int f(int x) {
    if (x) {
        static int s;
        N n;
        thread_local int t;
        goto l;
    l:
        return s;
    }
    static constexpr int k = 3;
    return k;
}
static_assert(f(0) == 3);
constexpr void g(N) {}
constexpr N h() { return N(); }
static_assert(5);
void k() {
    if constexpr (5) {
    }
}
