// C's rules for operands, with the GNU additions.
#include <stdio.h>

#define TYPE(e) _Generic((e), char: "char", int: "int", unsigned: "unsigned", long: "long", \
    double: "double", int *: "int *", const int *: "const int *", void *: "void *", const void *: "const void *")
struct point { int x, y; };
union number { int integer; double real; };
enum color { red, green };
static int *primes = (int[]){2, 3, 5};
static struct point *origin = &(struct point){.y = 7};
typedef int four __attribute__((vector_size(16)));

static int rows(int n, int m, int grid[n][m]) { return sizeof *grid / sizeof **grid + grid[1][1]; }

int main(void)
{
    char c = 1;
    int i = 2, *p = &i;
    const int *cp = p;
    void *vp = p;
    printf("%s %s %s %s\n", TYPE(c < c), TYPE(!c), TYPE(c = 1), TYPE(c ? c : c));
    printf("%s %s %s %s\n", TYPE(c ? p : cp), TYPE(c ? vp : cp), TYPE(c ? p : (void *)0), TYPE(c ? p : vp));
    printf("%ld %zu %d\n", (char *)(vp + 3) - (char *)vp, sizeof(void), vp == p);
    enum color color = red;
    color++;
    color |= 2;
    _Bool flag = 0;
    flag--;
    printf("%d %d %d %d\n", color, flag, i++ ?: 9, 0 ?: 9);
    primes[0]++;
    struct point a = {1, 2}, b, *literal = &(struct point){8, 9};
    literal->x++;
    printf("%d %d %d %d %d\n", primes[0], origin->y, literal->x, (b = a).y, (c ? a : *literal).x);
    printf("%.1f %zu\n", ((union number)2.5).real, sizeof (char[]){1, 2, 3});
    int n = 3, grid[2][n];
    grid[1][1] = 10;
    n = 100;
    printf("%zu %zu %d\n", sizeof grid, sizeof(char[n + 1]), rows(2, 3, grid));
    four v = {1, 2, 3, 4};
    v += 1;
    v = (v << 1) * v;
    printf("%d %d %d\n", v[3], (v > 10)[0], (v > 10)[1]);
    _Complex double z = 1 + 2.0i;
    z *= z;
    __imag__ z += 1;
    printf("%.1f %.1f %d\n", __real__ z, __imag__ ~z, z == 0);
    c ? (void)0 : puts("not reached");
    return 0;
}
