// The corners of C++17 constant expressions and static initialisation.
#include <cstddef>
#include <cstdio>
#include <initializer_list>
#include <typeinfo>
#include <utility>
template <const char *P> constexpr char second()
{
    return P[1];
}
constexpr char txt[] = "abc";
static_assert(second<txt>() == 'b');
constexpr int nf(int x) noexcept
{
    return x + 1;
}
template <int (*F)(int)> constexpr int ap()
{
    return F(1);
}
static_assert(ap<nf>() == 2);
template <int (&F)(int)> constexpr int apr()
{
    return F(2);
}
static_assert(apr<nf>() == 3);
template <const int &R> constexpr int rd()
{
    return R;
}
constexpr int k = 4;
static_assert(rd<k>() == 4);
struct A {
    int x;
    constexpr A(int v) : x(v)
    {
    }
    constexpr A() : A(7)
    {
    }
    constexpr A &operator+=(int n)
    {
        x += n;
        return *this;
    }
    static constexpr int s = 3;
};
struct B : A {
    using A::A;
    int y = x * 2;
};
static_assert(B(4).y == 8 && B().y == 14 && (A(1) += 2).x == 3 && A().s == 3);
struct Agg : A, std::pair<int, int> {
    int z[2][2];
};
constexpr Agg ag{{1}, {2, 3}, {{4}, {5, 6}}};
static_assert(ag.second == 3 && ag.z[1][1] == 6 && !ag.z[0][1]);
constexpr int sum(std::initializer_list<int> l)
{
    int s = 0;
    for (int v : l)
        s += v;
    return s;
}
static_assert(sum({1, 2, 3}) == 6 && sum({}) == 0);
constexpr std::initializer_list<const char *> names = {"a", "bc"};
static_assert(names.begin()[1][1] == 'c');
struct Cp {
    int n;
    constexpr Cp(int v = 0) : n(v)
    {
    }
    constexpr Cp(const Cp &o) : n(o.n + 1)
    {
    }
    constexpr Cp &operator=(const Cp &o)
    {
        n = o.n + 10;
        return *this;
    }
};
struct Arr {
    Cp c[2][2];
    union {
        int u;
        char w;
    };
    int bf : 5;
};
constexpr int cp()
{
    Arr a{};
    a.u = 4;
    a.bf = 17;
    Arr b = a;
    a = b;
    return a.c[1][1].n + a.u + a.bf;
}
static_assert(cp() == 11 + 4 - 15);
struct This {
    int v;
    constexpr auto get() const
    {
        return [*this] { return v; };
    }
    constexpr int twice() const
    {
        return [this] { return [&] { return v * 2; }(); }();
    }
};
static_assert(This{3}.get()() == 3 && This{4}.twice() == 8);
constexpr auto fix = [](auto self, int n) -> int { return n ? n * self(self, n - 1) : 1; };
static_assert(fix(fix, 5) == 120);
constexpr int arrcap()
{
    int a[3] = {1, 2, 3};
    auto l = [a]() mutable { return ++a[1]; };
    l();
    return l() + a[1];
}
static_assert(arrcap() == 6);
enum class Color : unsigned char {
    R,
    G = 200
};
static_assert(Color(int(Color::G) + 56) == Color::R);
constexpr const std::type_info *ti = &typeid(int);
constexpr std::nullptr_t np = nullptr;
static_assert(np == nullptr && !static_cast<int *>(np));
struct Node {
    const Node *next;
    int v;
};
extern const Node n2;
constexpr Node n1{&n2, 1};
constexpr Node n2{&n1, 2};
static_assert(n1.next->next->v == 1);
constexpr int &pick(int &a, int &b, bool c)
{
    return c ? a : b;
}
constexpr int lv()
{
    int a = 1, b = 2;
    pick(a, b, false) += 5;
    (a, b)++;
    (a > b ? a : b) *= 2;
    return b;
}
static_assert(lv() == 16);
struct VB {
    int a = 1;
};
struct VD : virtual VB {
    int b = 2;
};
VD vd;
VB *vbp = &vd;
int *vip = &vd.a;
struct Poly {
    virtual int f() const
    {
        return 1;
    }
    int m = 5;
};
struct P2 {
    virtual int g() const
    {
        return 2;
    }
};
struct PD : Poly, P2 {
    int g() const override
    {
        return m;
    }
};
constexpr PD pd;
PD pds[2];
constexpr const P2 &p2 = pd;
struct MP {
    int MP::*p;
    int (MP::*f)();
    int v;
};
MP mp{};
MP mps[3] = {{&MP::v}};
union UM {
    int MP::*p;
    long l;
} um{};
constexpr char16_t u[] = u"a\U0001F600";
static_assert(u[1] == 0xD83D && sizeof u == 8);
int odr(bool c)
{
    constexpr int a = 1, b = 2;
    const int d = 5;
    struct L {
        int f(bool c)
        {
            return (c ? a : b) + d;
        }
    };
    return L().f(c) + [](int x) { return x * a + d; }(1);
}
struct NoDef {
    static const int a = 1, b = 2;
};
int nodef(bool c)
{
    return c ? NoDef::a : NoDef::b;
}
struct Off {
    char c;
    int i[4];
};
static_assert(offsetof(Off, i[2]) == 12);
static_assert(noexcept(nf(1)));
thread_local int tl = nf(1);
thread_local const int &tlr = 5;
const int &&rr = 6;
int &&mut = 7;
constexpr long ptrd()
{
    int a[4][3] = {};
    return &a[3] - &a[1] + (&a[1][3] - a[1]) + (&a[0][0] < &a[2][1]);
}
static_assert(ptrd() == 6);
struct E {
};
struct EH {
    E e;
    [[no_unique_address]] E f;
    int i;
    constexpr EH() : i(1)
    {
    }
};
constexpr EH eh;
constexpr E ec = eh.e;
int main()
{
    mut++;
    printf("%d %d %d %d %d %d %d %d %d %d %d %d %s\n", vbp->a, *vip, p2.g(), pds[1].g(), !mp.p,
           !mps[2].p, !um.p, odr(true), nodef(false), tl + tlr, rr, mut, ti->name());
}
