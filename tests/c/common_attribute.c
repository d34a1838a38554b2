// RUN: $CC $OPT -c "$SRC" -o plain.o && nm plain.o | FileCheck "$SRC"
// RUN: $CC $OPT -fcommon -c "$SRC" -o common.o && nm common.o | FileCheck "$SRC"
int given __attribute__((common)) = 1; // CHECK: D given
int own __attribute__((nocommon));     // CHECK: B own
int shared __attribute__((common));    // CHECK: C shared
