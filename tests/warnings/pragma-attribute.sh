# `#pragma clang attribute` applies `target`, and warns only of an attribute whose loss matters.
cat >a.c <<'END'
#pragma clang attribute push(__attribute__((annotate("x"), no_sanitize("address"))), apply_to = function)
#pragma clang attribute fast.push(__attribute__((target("avx2"))), apply_to = any(function))
int inside(void) { return 1; }
#pragma clang attribute fast.pop
#pragma clang attribute(__attribute__((weak)), apply_to = function)
int outside(void) { return 2; }
#pragma clang attribute pop
__attribute__((ns_returns_retained)) void *foreign(void);
END
$CC --target=x86_64-linux-gnu -Wall -S -emit-llvm a.c -o a.ll 2>&1 | sed -nE 's/^a.c:([0-9]+):.*\[-W(.*)\]$/\1 \2/p'
grep -c avx2 a.ll
