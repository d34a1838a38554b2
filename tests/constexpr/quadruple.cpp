// RUN: $CXX $OPT -std=gnu++20 "$SRC" -o t && ./t
// RUN: $CXX $OPT -std=gnu++20 --target=aarch64-linux-gnu -fsyntax-only "$SRC"
// Constants of 128-bit real types keep all 113 bits.
extern "C" int printf(const char *, ...);

#ifdef __aarch64__
using Quad = long double;
#define Q(digits) digits##L
#else
using Quad = __float128;
#define Q(digits) digits##Q
#endif

constexpr Quad pi = Q(3.14159265358979323846264338327950288), third = Quad(1) / 3;
constexpr auto bits(Quad value) { return __builtin_bit_cast(unsigned __int128, value); }
static_assert((unsigned long)bits(pi) == 0x8469898cc51701b8 && (unsigned long)bits(third) == 0x5555555555555555);
static_assert(Quad((__int128(1) << 112) + 1) - Q(0x1p112) == 1 && __int128(Q(1e30)) % 1000000 == 0);
static_assert(bits(Q(0x1p-16494)) == 1 && (double)pi == 3.141592653589793 && 1 + Q(1e-30) > 1);

template <Quad value> Quad same() { return value; }

void show(Quad value) { printf("%016lx%016lx\n", long(bits(value) >> 64), long(bits(value))); }

int main()
{
    show(pi * third), show(same<pi>()), show(same<Quad((long double)pi)>()), show(1.0L / 3 + 0.1f);
    show(Q(1.18973149535723176508575932662800702e4932));
}
