// RUN: $CC -std=c23 -fsyntax-only "$SRC"
const volatile int fixed;
typeof_unqual(fixed) loose;
__typeof_unqual__(const int[2]) pair;
static_assert(_Generic(&loose, int *: true, default: false));
static_assert(_Generic(&pair[0], int *: true, default: false));
static_assert(_Generic((typeof(fixed) *)0, const volatile int *: true, default: false));
