// Variable-length arrays, label addresses and old-style definitions.
int printf(const char *, ...);

struct Tail { int count; short items[]; };
static struct Tail tail = {3, {7, 8, 9}};

static int corner(int rows, int columns, int grid[rows][columns])
{
    columns = 1;
    return grid[rows - 1][2] + (int)sizeof *grid;
}

static double old_style(a, b, c) char a; float b; short c; { return a + b * c; }

static int interpret(const char *code)
{
    static void *const actions[] = {&&stop, &&add, &&twice};
    static const int distances[] = {0, &&twice - &&add};
    int value = 0;
    goto *actions[*code++ - '0'];
add:
    value++;
    goto *actions[*code++ - '0'];
twice:
    value *= 2;
    if (value < 5)
        goto *(&&add + distances[1]);
    goto *actions[*code++ - '0'];
stop:
    return value;
}

int main(void)
{
    int n = 3;
    typedef int Row[n++];
    Row grid[n];
    for (int i = 0; i < 12; i++)
        grid[i / 3][i % 3] = i;
    Row *last = grid + 3;
    printf("%zu %d %d %d\n", sizeof grid, corner(4, 3, grid), (*--last)[1], (int)(last - grid));

    volatile long first = 0;
    int turns = 0, moved = 0;
again:
    if (turns < 100000) {
        char buffer[1000 + n];
        moved += first && first != (long)buffer;
        first = (long)buffer;
        if (++turns % 2)
            goto again;
    }
    if (turns < 100000)
        goto again;
    printf("%d %g %d %d\n", moved, old_style(1, 2.5, -2), interpret("11210"), tail.items[2]);
}
