// The small features of C++20.
// RUN: $CXX $OPT -std=c++20 -w -c "$SRC"
struct B {
    int a : 3 = 1;
    int b : 4 {2};
};
namespace a::inline b {
int x;
}
int y = a::x;
enum class E { p, q };
struct U {
    using enum E;
};
static_assert(U::q == E::q);
void f(int (&)[]);
void g() {
    int a[3];
    f(a);
    int(*p)[] = &a;
    for (int i = 0; int x : a)
        i += x;
    auto q = new int[]{1, 2};
    auto r = new char[]("ab");
    int z[](1, 2, 3);
    static_assert(sizeof z == 12);
}
struct M {
    void f() const & {}
};
void h() { (M{}.*&M::f)(); }
constexpr int t() {
    try {
        int x;
        x = 1;
        if (x > 3)
            asm("");
        return x;
    } catch (...) {
        return 0;
    }
}
static_assert(t() == 1);
union W {
    int a;
    float b;
};
constexpr float w() {
    W u{1};
    u.b = 2;
    return u.b;
}
static_assert(w() == 2);
#define F(a, ...) a __VA_OPT__(+__VA_ARGS__)
static_assert(F(1, 2) == 3 && F(1) == 1);
constinit int ci = 3;
thread_local constinit int tl = 2;
[[nodiscard("x")]] int nd();
int lk(int x) {
    if (x) [[likely]]
        return 1;
    switch (x) {
    [[unlikely]] case 0:
        return 2;
    }
    return 0;
}
template <class T> struct X {
    explicit(sizeof(T) > 1) X(T);
    explicit(sizeof(T) > 1) operator T();
};
X<char> xc = 'a';
static_assert(!__is_convertible(int, X<int>));
