// Atomic updates at every width, the 16-byte ones through libatomic.
// RUN: $CC $OPT -w "$SRC" -o t -latomic && ./t
#include "checksum.h"

#define TEST(T)                                                                                    \
    EACH_EDGE(T, a) EACH_EDGE(T, b) {                                                              \
        T cell, expected = b;                                                                      \
        __atomic_store_n(&cell, a, __ATOMIC_SEQ_CST);                                              \
        add(__atomic_compare_exchange_n(&cell, &expected, 5, 0, 5, 5)), add(expected);             \
        add(__atomic_fetch_add(&cell, b, 5)), add(__atomic_fetch_nand(&cell, a, 5));               \
        add(__atomic_fetch_sub(&cell, b, 5)), add(__atomic_fetch_or(&cell, a, 5));                 \
        add(__atomic_fetch_xor(&cell, b, 5)), add(__atomic_fetch_and(&cell, a, 5));                \
        add(__atomic_exchange_n(&cell, b, 5)), add(__atomic_load_n(&cell, __ATOMIC_ACQUIRE));      \
    }                                                                                              \
    report(#T);

int main(void)
{
    TEST(unsigned char) TEST(unsigned short) TEST(unsigned) TEST(unsigned long) TEST(u128)
}
