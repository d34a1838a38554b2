// Each builtin gives the same result folded and at run time.
extern "C" int printf(const char *, ...);

template <class T> constexpr T hide(T value) { return value; }

#define SHOW(call)                                                                                 \
    do {                                                                                           \
        constexpr long long folded = call;                                                         \
        printf("%s = %llx %llx\n", #call, folded, (long long)call);                                \
    } while (0)

template <class R, class A, class B> constexpr long long checked(char op, A a, B b)
{
    R result = 0;
    bool overflows = op == '+'   ? __builtin_add_overflow(a, b, &result)
                     : op == '-' ? __builtin_sub_overflow(a, b, &result)
                                 : __builtin_mul_overflow(a, b, &result);
    return (unsigned long long)result << 4 | overflows;
}

constexpr unsigned long carried(unsigned long a, unsigned long b)
{
    unsigned long carry = 0, borrow = 0;
    unsigned long sum = __builtin_addcl(a, b, 1, &carry);
    return __builtin_subcl(sum, b, carry, &borrow) * 4 + carry * 2 + borrow;
}

int main()
{
    SHOW(__builtin_clz(hide(1)));
    SHOW(__builtin_clzll(hide(0x100)));
    SHOW(__builtin_clzs(hide(2)));
    SHOW(__builtin_ctzl(hide(1L << 40)));
    SHOW(__builtin_clzg(hide<unsigned char>(0), -1));
    SHOW(__builtin_ctzg(hide((unsigned __int128)1 << 100)));
    SHOW(__builtin_popcount(hide(-1)));
    SHOW(__builtin_parityll(hide(7)));
    SHOW(__builtin_ffs(hide(0)));
    SHOW(__builtin_ffsl(hide(-8)));
    SHOW(__builtin_clrsb(hide(-2)));
    SHOW(__builtin_clrsbll(hide(0)));
    SHOW(__builtin_bswap16(hide(0x1234)));
    SHOW(__builtin_bswap64(hide(0x0102030405060708)));
    SHOW(__builtin_bitreverse8(hide(0x13)));
    SHOW(__builtin_bitreverse32(hide(0x12345678)));
    SHOW(__builtin_rotateleft8(hide(0x81), hide(9)));
    SHOW(__builtin_rotateright64(hide(3), hide(1)));
    SHOW(__builtin_expect(hide(5), 0));
    SHOW(checked<int>('+', 2147483647, 1));
    SHOW(checked<unsigned>('-', 1, 2));
    SHOW(checked<signed char>('*', 16, -8));
    SHOW(checked<signed char>('*', 16, 8));
    SHOW(checked<unsigned long>('*', 1ul << 32, 1ul << 32));
    SHOW(checked<unsigned long>('*', ~0ul, -1));
    SHOW(checked<long>('+', ~0ul, -9223372036854775807L - 1));
    SHOW(carried(~0ul, 5));
    printf("%d %ld\n", __builtin_abs(hide(-4)), __builtin_labs(hide(9)));
}
