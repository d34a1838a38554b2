// Dividing by a constant gives what dividing by a variable gives.
#include <stdio.h>

static int checked, wrong;

#define CHECK(T, divisor) { \
    volatile T variable = divisor; \
    T top = (T)bits, near = top - top % variable; \
    T dividends[] = {top, near, (T)((unsigned long)near - 1), (T)((unsigned long)near + 1)}; \
    for (int i = 0; i < 4; i++, checked++) \
        wrong += dividends[i] / divisor != dividends[i] / variable || \
                 dividends[i] % divisor != dividends[i] % variable; }
#define DIVISORS(T) CHECK(T, 1) CHECK(T, 3) CHECK(T, 7) CHECK(T, 10) CHECK(T, 24) CHECK(T, 64) CHECK(T, 641) \
    CHECK(T, 1000003) CHECK(T, 0x40000001) CHECK(T, 0x7FFFFFFF)

static void check(unsigned long bits)
{
    DIVISORS(int) DIVISORS(unsigned) DIVISORS(long) DIVISORS(unsigned long)
}

int main(void)
{
    unsigned long random = 1;
    for (int shift = 0; shift < 64; shift++) {
        unsigned long power = 1UL << shift;
        random = random * 6364136223846793005 + 1442695040888963407;
        check(power), check(power - 1), check(-power), check(random), check(random >> shift);
    }
    printf("%d wrong of %d\n", wrong, checked);
}
