// On Windows an inline function of C is emitted where it is used, or where it is declared extern.
// RUN: $CC $OPT --target=x86_64-pc-windows-msvc -c "$SRC" -o t.obj
// RUN: llvm-nm-19 -j --defined-only t.obj | FileCheck "$SRC" --implicit-check-not=unused
int unused(void);
inline int unused(void) { return 0; }
extern inline int declared_extern(void) { return 0; } // CHECK: declared_extern
inline int needed(void) { return 0; }                 // CHECK: needed
int user(void) { return needed(); }
