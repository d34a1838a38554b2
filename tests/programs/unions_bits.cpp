#include <cstdio>
#include <cstring>
#include <cstddef>
#include <bitset>
#include <string>
enum class K : unsigned char { none, text, num };
struct V {
    K k : 2;
    bool flag : 1;
    signed wide : 13;
    unsigned long long big : 40;
    union {
        std::string s;
        double d;
        struct {
            short lo, hi;
        };
    };
    V() : k(K::none), flag(true), wide(-5), big(1ull << 39), lo(1), hi(2) {}
    V(const char *t) : V() {
        new (&s) std::string(t);
        k = K::text;
    }
    V(const V &o) : V() {
        if (o.k == K::text)
            new (this) V(o.s.c_str());
    }
    ~V() {
        if (k == K::text)
            s.~basic_string();
    }
};
struct [[gnu::packed]] Pk {
    char c;
    int i;
    short b : 5;
};
struct alignas(64) Big {
    char c = 1;
};
int main() {
    V a, b("hello"), c = b;
    a.wide <<= 10;
    a.big += a.big + 3;
    auto [x, y, z] = Pk{1, 2, -3};
    std::byte by{0x5a};
    by |= std::byte{1} << 7;
    Big *p = new Big[3];
    printf("%d %llu %d %s %zu %d %d %s %d %zu\n", a.wide, (unsigned long long)a.big, a.hi,
           c.s.c_str(), sizeof(V), x + y + z, std::to_integer<int>(by),
           (~std::bitset<70>("101") << 65).to_string().substr(0, 8).c_str(),
           int((std::size_t)p % 64), offsetof(V, hi));
    delete[] p;
}
