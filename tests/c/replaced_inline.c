// A GNU `extern inline` definition gives way to the real one.
// RUN: $CC $OPT "$SRC" -o program && ./program
extern inline __attribute__((gnu_inline)) int exported(void) { return 1; }
extern inline __attribute__((gnu_inline)) int local(void) { return 1; }
int early(void) { return exported(); }
int exported(void) { return 2; }
static int local(void) { return 3; }

int main(void) { return !(early() == 2 && local() == 3); }
