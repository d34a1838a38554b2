// Functions the optimiser inlines remain frames. Each argument is needed after the call, so it has a location.
// RUN: $CC $OPT -O2 -g -fno-pie -no-pie "$SRC" -o t
// RUN: bash "$TESTS/debug/gdb.sh" ./t
// RUN: ./t | addr2line -f -i -s -p -e t | sed "s/ (discriminator.*//"
// GDB: break report ; run ; up ; print v ; up ; print v ; up ; print v ; up
// GDB: continue ; up ; print v ; up ; print v ; up
#include <stdio.h>

volatile int input[] = {5, 15, 25, 35}, output;

// Weak, so that callers can assume nothing about it.
__attribute__((weak)) void report(void) {
  printf("%p\n", (char *)__builtin_return_address(0) - 1); // @report
}

static inline void leaf(int v) {
  report(); // @leaf
  output = v;
}

static inline void middle(int v) {
  leaf(input[2]); // @middle
  output = v;
}

__attribute__((noinline)) void top(int v) {
  middle(input[1]); // @first
  leaf(input[3]); // @second
  output = v;
}

int main(void) {
  top(input[0]); // @main
  return output - 5;
}
