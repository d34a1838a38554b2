# Warnings go on after an error, but for those that a lost statement could cause.
cat >a.c <<'END'
int printf(const char *, ...);
static int helper(void) { return 1; }
int broken(long l) { printf("%d", l); return helper() + undeclared; }
int after(int i, unsigned u) { int unused; return i < u; }
END
{ $CC -fsyntax-only -Wall -Wextra a.c 2>&1 || true; } | sed -nE 's/^a.c:([0-9]+):.*\[-W(.*)\]$/\1 \2/p' | sort
printf '#pragma nonsense\nint f(int x) { if (x) return 1; }\n' >b.c
{ $CC -fsyntax-only -Wall -Werror b.c 2>&1 || true; } | sed -nE 's/^b.c:([0-9]+):.*\[-W(.*)\]$/\1 \2/p'
