#include <utility>
#include <cstdio>
#include <initializer_list>
#include <type_traits>
struct B {};
struct D : B {};
struct E : D {};
int f(B *) { return 1; }
int f(D *) { return 2; }
int f(void *) { return 3; }
int f(bool) { return 4; }
int f(std::nullptr_t) { return 5; }
int g(long) { return 1; }
int g(int) { return 2; }
int g(unsigned) { return 3; }
int g(double) { return 4; }
int g(...) { return 5; }
enum U : unsigned char { u };
enum Big { big = 0xffffffff };
struct C {
    operator int() const { return 1; }
    operator double() && { return 2; }
    explicit operator bool() const { return false; }
};
int h(std::initializer_list<int>) { return 1; }
int h(std::initializer_list<double>) { return 2; }
int h(const char (&)[3]) { return 3; }
struct P {
    int a;
    const char *b;
};
int h(P) { return 4; }
struct Q {
    int m() & { return 1; }
    int m() && { return 2; }
    int m() const & { return 3; }
    static int m(int) { return 4; }
};
using Fp = int (*)(long);
struct S {
    operator Fp() const { return g; }
};
int main() {
    E e;
    const Q q{};
    C c;
    printf("%d%d%d%d ", f(&e), f((int *)0), f(&P::a), f(nullptr));
    printf("%d%d%d%d%d%d ", g('a'), g(u), g(big), g(1.f), g(u'x'), g(U'x'));
    printf("%d%d%d%d ", h({1, 2}), h({1.f}), h("ab"), h({1, "x"}));
    double d = C();
    double d2 = c;
    printf("%g%g%d ", d, d2, c ? 1 : 0);
    printf("%d%d%d%d%d ", Q().m(), q.m(), std::move(q).m(), q.m(0), S()(1));
    printf("%d%d%d\n", std::is_same_v<decltype(true ? e : (const B &)e), const B &>,
           std::is_same_v<decltype(true ? 1 : 'a'), int>,
           std::is_same_v<decltype(&puts), void (*)()>);
}
