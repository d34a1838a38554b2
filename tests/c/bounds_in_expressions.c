// A variable bound, or an operand of `typeof` that has one, is
// computed where it stands, and as often.
// RUN: $CC $OPT "$SRC" -o program && ./program
struct Matrix {
    int width;
    int *cells;
};

static int corner(const struct Matrix *m)
{
    return m ? ((int(*)[m->width])m->cells)[1][0] : -1;
}

static int calls;

static int next(void)
{
    return ++calls;
}

static int in_parameters(int outer[next()], int inner[][next()])
{
    return calls;
}

static int in_operands(int n)
{
    char rows[4][n], (*row)[n] = rows;
    calls = 0;
    __typeof__(rows[next()]) copy;
    __typeof__(row + next()) pointer;
    if (calls != 2 || sizeof copy != n || sizeof *pointer != n)
        return 0;
    if (sizeof(*(char(*)[next()])row) != 3 || sizeof(__typeof__(*(char(*)[next()])row)) != 4)
        return 0;
    (void)sizeof((char(*)[next()])row);
    if (sizeof(char[({ goto last; last: n; })]) != n)
        return 0;
    (void)_Alignof(char[next()]);
    (void)_Generic((char(*)[next()])row, default: 0);
    __typeof__(**(char(*)[next()])row) element;
    (void)(n || (__typeof__((char(*)[next()])row))row);
    return calls == 4 && sizeof *(__typeof__((char(*)[next()])row))row == 5;
}

int main(void)
{
    if (in_parameters(0, 0) != 2 || !in_operands(3))
        return 1;
    int cells[] = {1, 2, 3, 4}, n = 0, total = 0;
    while (sizeof(char[++n]) < 4)
        total += n;
    __auto_type pairs = (int(*)[n / 2]) cells;
    int(*fixed)[2] = pairs;
    _Static_assert(sizeof *(0 ? pairs : fixed) == sizeof(int[2]), "the bound that is known wins");
    return !(corner(0) == -1 && corner(&(struct Matrix){3, cells}) == 4 && total == 6 &&
             pairs[1][1] == 4);
}
