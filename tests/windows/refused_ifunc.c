// RUN: not $CC --target=x86_64-pc-windows-msvc -c "$SRC"
static void *choose(void) { return 0; }
void chosen(void) __attribute__((ifunc("choose"))); // error: not supported for this target
