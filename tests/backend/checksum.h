// Folds many results into one line of output.
int printf(const char *, ...);

typedef __int128 i128;
typedef unsigned __int128 u128;

static unsigned long checksum;

static void add(u128 value)
{
    checksum = (checksum ^ (unsigned long)value) * 0x100000001B3 + (unsigned long)(value >> 64);
    checksum ^= checksum >> 29;
}

static void report(const char *name)
{
    printf("%s %016lx\n", name, checksum);
    checksum = 0;
}

#define BIT(n) ((u128)1 << (n))
static u128 edges[] = {0, 1, 2, 3, 7, 64, 127, 128, 255, 32767, 32768, BIT(31) - 1, BIT(31), BIT(32),
                       BIT(53) + 1, BIT(63) - 1, BIT(63), BIT(63) + 1025, BIT(64) - 1, BIT(64),
                       BIT(100) + 12345, BIT(127) - 1, BIT(127), -(u128)1, -(u128)2, -(u128)1000};
#define EACH_EDGE(type, name)                                                                      \
    for (unsigned name##_index = 0; name##_index < sizeof edges / sizeof *edges; name##_index++)   \
        for (type name = (type)edges[name##_index], name##_once = 1; name##_once; name##_once = 0)
