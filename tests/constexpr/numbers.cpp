// Arithmetic in constant evaluation rounds and wraps as the machine does.
extern "C" int printf(const char *, ...);

static_assert(-7 / 2 == -3 && -7 % 2 == -1 && -7 >> 1 == -4 && (1 << 31) < 0);
static_assert(0u - 1 == 4294967295u && ~0ul * ~0ul == 1 && (unsigned char)300 == 44);
static_assert(~(unsigned __int128)0 > 1 && ~(unsigned __int128)0 / 3 >> 126 == 1);
static_assert(((__int128)1 << 100) % 1000 == 376);
static_assert(0.1f + 0.2f == 0.3f && 0.1 + 0.2 != 0.3 && (float)16777217 == 16777216.0f);
static_assert((int)-2.9 == -2 && (unsigned long)1.8e19 == 18000000000000000000ul);
static_assert(__builtin_nan("") != __builtin_nan("") && 1e308 < __builtin_inf());
static_assert(__builtin_bit_cast(unsigned, 1.0f) == 0x3F800000);
static_assert(__builtin_bit_cast(double, 1ul) == 4.9406564584124654e-324);
static_assert(__builtin_bit_cast(unsigned, __builtin_nansf("")) == 0x7FA00000);

struct Halves { unsigned short low, high; };
static_assert(__builtin_bit_cast(Halves, 0x12345678).high == 0x1234);

typedef _Complex double Complex;
constexpr Complex product = Complex{1, 2} * Complex{3, 4};
static_assert(__real__ product == -5 && __imag__ product == 10);

typedef int Quad __attribute__((vector_size(16)));
constexpr Quad quad = Quad{1, 2, 3} * 2 + (Quad{1, 5, 1, 5} > 2);

template <int N> char (&probe(char (*)[100 / N > 0]))[1];
template <int N> char (&probe(...))[2];
static_assert(sizeof probe<5>(0) == 1 && sizeof probe<0>(0) == 2);

struct Record { char tag; long value; };
enum { VALUE_OFFSET = (unsigned long)&((Record *)0)->value };

constexpr int mode() { return __builtin_is_constant_evaluated() ? 1 : 2; }
int static_mode = mode();

int main()
{
    constexpr long double third = 1.0L / 3;
    constexpr double negative_zero = -0.0 * 5;
    const int constant_mode = mode();
    int run_time_mode = mode();
    printf("%La %g %d\n", third, negative_zero, VALUE_OFFSET);
    printf("%d %d %d %d\n", quad[0], quad[1], quad[2], quad[3]);
    printf("%d %d %d\n", static_mode, constant_mode, run_time_mode);
}
