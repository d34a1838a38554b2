// Brace elision, designators and overriding, for static and automatic objects alike.
#include <stdio.h>

struct point { int x, y; };
struct shape {
    char name[4];
    struct point corners[2];
    int : 3;
    unsigned flag : 1;
    union { int whole; struct { short low, high; }; };
};
struct tail { int count; int items[]; };
static struct tail flexible = {2, {7, 8}};
typedef union { int *number; char *text; } __attribute__((transparent_union)) either;
static int first_byte(either e) { return *e.text; }

static void show(const struct shape *s, int count)
{
    for (; count--; s++)
        printf("%.4s %d,%d %d,%d %d %x\n", s->name, s->corners[0].x, s->corners[0].y,
               s->corners[1].x, s->corners[1].y, s->flag, s->whole);
}

#define SHAPES { \
    "full", 1, 2, 3, 4, 1, 5, \
    {.corners[0].y = 6, 7, .high = 8}, \
    {.corners = {{1, 2}, {3, 4}}, .corners[1].x = 9, .name = "abc", .name[1] = 'X'}, \
    [4].low = 1, 2, {"z"}, \
    [3] = {.corners[0 ... 1] = {5, 5}, .corners[1].y = 0, .whole = 3, .low = 4}, \
}
static struct shape global[] = SHAPES;

int main(void)
{
    struct shape local[] = SHAPES;
    show(global, sizeof global / sizeof *global);
    show(local, sizeof local / sizeof *local);
    struct point p = {1, 2}, pair[] = {p, 3, 4, p};
    int grid[][3] = {{1}, 2, 3, 4, [3][1] = 5, 6}, scalar = {7};
    char text[] = {"hi"}, padded[5] = "a";
    printf("%zu %d %zu %d %d %d\n", sizeof pair, pair[2].y, sizeof grid, grid[1][2], grid[3][2], scalar);
    printf("%zu %d %d %d %d\n", sizeof text, padded[4], flexible.items[1], first_byte(text), first_byte(&scalar));
    return 0;
}
