// The syntax of old C and of GNU C.
// RUN: $CC $OPT -std=gnu89 -w "$SRC" -o gnu && ./gnu
int printf(const char *, ...);

typedef int T;
static implicit = 4;
old(a, b, c) char *b; register c; { return a + *b + c; }
int last(int n, int a[static const n]) { return a[n - 1]; }
int shadow(T T) { return T * T; }

struct __attribute__((packed)) Packed { char c; int i; };
struct Point { int x, y; __extension__ union { int z; }; } __attribute__((aligned(16)));
enum { A __attribute__((unused)) = 1, B, };
typedef unsigned __attribute__((mode(HI))) half;
typedef int vector __attribute__((vector_size(16)));
int *__attribute__((unused)) __restrict pointer, __attribute__((aligned(32))) aligned;

static int kind(int c)
{
    switch (c) {
    case 0 ... 9: return 1;
    case 10: __attribute__((fallthrough));
    case 11:
    default: return 2;
    }
}

main()
{
    int table[6] = {[1 ... 3] = 7, [5] 9};
    struct Point p = {y: 2, .z = 3}, points[] = {[1].x = 5};
    __typeof__(table[0]) sum = ({ __label__ done; int s = 1; goto done; s = 2; done:; s + 1; });
    __auto_type copy = sum ?: 9;
    void *target = &&T;
    goto *target;
    printf("skipped\n");
T:
    printf("%d %d %d %d\n", implicit, old(1, "a", 2), last(6, table), shadow(3));
    printf("%d %d %d %d %d\n", table[2], p.y, p.z, points[1].x, copy);
    printf("%d %d %d\n", kind(5), kind(10), B);
    printf("%zu %zu %zu %zu\n", sizeof(struct Packed), sizeof p, sizeof(half), sizeof(vector));
    printf("%zu %d %zu\n", sizeof(int[]){1, 2, 3}, (struct Point){1, 2}.y, __alignof__ aligned);
    {
        T *T = &sum;
        printf("%d\n", (*T) * 2);
    }
    return 0;
}
