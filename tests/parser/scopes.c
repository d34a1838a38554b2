// A statement's tags and enumerators stay inside it, and `[*]` is a variable bound.
// RUN: $CC $OPT -fsyntax-only "$SRC"
void matrix(int n, int cells[n][*]);
void matrix(int n, int cells[n][n]) {}

void statements(void)
{
    if (sizeof(enum { a, b }))
        ;
    int a;
    while ((struct S { int x; }){0}.x)
        ;
    struct S { char c; };
}
