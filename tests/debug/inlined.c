// always_inline at -O0: every copy is a frame with its own variables, and the chain of call sites is kept.
// RUN: $CC $OPT -O0 -g -fno-pie -c "$SRC" -o t.o
// RUN: $CC -no-pie t.o -o t
// RUN: bash "$TESTS/debug/gdb.sh" ./t
// RUN: ./t | addr2line -f -i -s -p -e t | sed "s/ (discriminator.*//"
// RUN: llvm-dwarfdump-19 --verify --quiet t.o
// GDB: break @inner ; run ; bt ; info locals ; print v ; up ; info locals ; print v ; up ; print v ; print scaled
// GDB: continue ; bt ; print scaled ; continue ; bt ; print scaled
// GDB: delete ; break outer ; run ; print v ; advance @leave ; print first ; print second
#include <stdio.h>
#define INLINE static inline __attribute__((always_inline))

__attribute__((noinline)) int report(int v) {
  printf("%p\n", (char *)__builtin_return_address(0) - 1);
  return v;
}

INLINE int inner(int v) {
  int scaled = v * 10;
  {
    int bonus = scaled + 1;
    return report(bonus) + 1; // @inner
  }
}

INLINE int outer(int v) {
  int first = 0, second = 0; // @enter
  first = inner(v + 1); // @first
  second = inner(v + 2); // @second
  return first + second; // @leave
}

int main(void) {
  int v = 5;
  v = outer(v + 1); // @main
  return inner(v) == 0; // @direct
}
