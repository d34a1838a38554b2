// Switches that become tables, searches and comparisons, at the ends of their types' ranges.
#include "checksum.h"

#define DENSE(base)                                                                                \
    case (base): return 1;                                                                         \
    case (base) + 1: return 2;                                                                     \
    case (base) + 2: return 3;                                                                     \
    case (base) + 4 ... (base) + 6: return 4;                                                      \
    case (base) + 7: return 5;                                                                     \
    case (base) + 9: return 6;

static int narrow(signed char c) { switch (c) { DENSE(-5) DENSE(118) case -128: return 7; } return 0; }
static int plain(int n) { switch (n) { DENSE(-2147483647 - 1) DENSE(60) case 32768: return 7; } return 0; }
static int top(unsigned n) { switch (n) { DENSE(4294967286u) case 1 ... 200: return 7; } return 0; }
static int wide(long n) { switch (n) { DENSE(0x7FFFFFFFFFFFFFF6) DENSE(1L << 32) case -1000: return 7; } return 0; }

int main(void)
{
    EACH_EDGE(unsigned long, edge) {
        for (int step = -12; step <= 12; step++) {
            unsigned long n = edge + step;
            add(narrow((signed char)n)), add(plain((int)n)), add(top((unsigned)n)), add(wide((long)n));
        }
    }
    report("switches");
}
