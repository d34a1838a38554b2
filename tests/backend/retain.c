// `retain` keeps what the linker would collect, and `used` does not.
// RUN: $CC $OPT -ffunction-sections -fdata-sections -Wl,--gc-sections "$SRC" -o plain
// RUN: $CC $OPT -O2 -ffunction-sections -fdata-sections -Wl,--gc-sections "$SRC" -o optimized
// RUN: nm plain | FileCheck --implicit-check-not=dropped "$SRC"
// RUN: nm optimized | FileCheck --implicit-check-not=dropped "$SRC"

// CHECK: kept_data
// CHECK: kept_function
// CHECK: kept_in_section
__attribute__((used, retain)) static int kept_data = 1;
__attribute__((used, retain)) static void kept_function(void) {}
__attribute__((used, retain, section(".notes"))) static const int kept_in_section = 2;
__attribute__((used)) static int dropped = 3;

int main(void) {}
