// A variable bound in a cast or `sizeof` is computed where it stands, and as often.
// RUN: $CC $OPT "$SRC" -o program && ./program
struct Matrix {
    int width;
    int *cells;
};

static int corner(const struct Matrix *m)
{
    return m ? ((int(*)[m->width])m->cells)[1][0] : -1;
}

int main(void)
{
    int cells[] = {1, 2, 3, 4}, n = 0, total = 0;
    while (sizeof(char[++n]) < 4)
        total += n;
    __auto_type pairs = (int(*)[n / 2]) cells;
    int(*fixed)[2] = pairs;
    _Static_assert(sizeof *(0 ? pairs : fixed) == sizeof(int[2]), "the bound that is known wins");
    return !(corner(0) == -1 && corner(&(struct Matrix){3, cells}) == 4 && total == 6 &&
             pairs[1][1] == 4);
}
