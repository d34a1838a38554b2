// Over-aligned slots and arguments, and alloca together with arguments on the stack.
int printf(const char *, ...);

struct Wide { _Alignas(64) long value; };

static long misalignment(void *address, long align) { return (long)address % align; }

static long take(int a, int b, int c, int d, int e, int f, int g, struct Wide wide)
{
    return a + b + c + d + e + f + g + wide.value + misalignment(&wide, 64);
}

static long grow(int size)
{
    long total = 0;
    char *first = __builtin_alloca(size);
    __builtin_memset(first, 1, size);
    for (int round = 0; round < 100000; round++) {
        char row[size * 100];
        row[0] = 2;
        total += take(1, 2, 3, 4, 5, 6, 7, (struct Wide){8}) + row[0] + misalignment(row, 16);
    }
    for (int i = 0; i < size; i++)
        total += first[i];
    return total;
}

int main(void)
{
    _Alignas(4096) char page[3] = {1, 2, 3};
    char large[1 << 20];
    large[0] = large[sizeof large - 1] = 4;
    printf("%ld %ld\n", misalignment(page, 4096), grow(37));
    printf("%d %d\n", page[2], large[0] + large[sizeof large - 1]);
}
