// RUN: $CC -fsyntax-only -DEXPECTED=1 "$SRC"
// RUN: $CC -fsyntax-only -DEXPECTED=0 --target=aarch64-linux-gnu "$SRC"
_Static_assert(__has_builtin(__builtin_ia32_pause) == EXPECTED, "only on x86");
_Static_assert(__has_builtin(__builtin_cpu_supports) == EXPECTED, "only on x86");
_Static_assert(__has_builtin(__builtin_clz), "everywhere");
