// Every integer operation, at every width, on the values where they tend to go wrong.
#include "checksum.h"

#define TEST(name, T, U)                                                                           \
    static void name(void)                                                                         \
    {                                                                                              \
        EACH_EDGE(T, a) {                                                                          \
            add((T)~a), add((T)(0 - (U)a)), add(!a);                                               \
            add(a / 8), add(a % 8), add(a / 10), add(a % 1), add((T)((U)a * 12u));                 \
            EACH_EDGE(T, b) {                                                                      \
                T result;                                                                          \
                int count = (int)((U)b % (8 * sizeof(T)));                                         \
                add(a & b), add(a | b), add(a ^ b), add(a >> count), add((T)((U)a << count));      \
                add(a < b), add(a <= b), add(a > b), add(a >= b), add(a == b), add(a != b);        \
                if (b && b != (T)-1)                                                               \
                    add(a / b), add(a % b);                                                        \
                add(__builtin_add_overflow(a, b, &result)), add(result);                           \
                add(__builtin_sub_overflow(a, b, &result)), add(result);                           \
                add(__builtin_mul_overflow(a, b, &result)), add(result);                           \
            }                                                                                      \
        }                                                                                          \
        report(#T);                                                                                \
    }

TEST(test_i8, signed char, unsigned char)
TEST(test_u8, unsigned char, unsigned char)
TEST(test_i16, short, unsigned short)
TEST(test_u16, unsigned short, unsigned short)
TEST(test_i32, int, unsigned)
TEST(test_u32, unsigned, unsigned)
TEST(test_i64, long, unsigned long)
TEST(test_u64, unsigned long, unsigned long)
TEST(test_i128, i128, u128)
TEST(test_u128, u128, u128)

static void test_bits(void)
{
    EACH_EDGE(unsigned long, a) {
        add(__builtin_popcountl(a)), add(__builtin_popcount((unsigned)a));
        add(__builtin_bswap16((unsigned short)a)), add(__builtin_bswap32((unsigned)a));
        add(__builtin_bswap64(a));
        if (a)
            add(__builtin_clzl(a)), add(__builtin_ctzl(a));
        if ((unsigned)a)
            add(__builtin_clz((unsigned)a)), add(__builtin_ctz((unsigned)a));
    }
    report("bits");
}

int main(void)
{
    test_i8(), test_u8(), test_i16(), test_u16(), test_i32(), test_u32();
    test_i64(), test_u64(), test_i128(), test_u128(), test_bits();
}
