// Variables in optimised code: in registers, constant, split into pieces, or gone but still listed.
// RUN: $CXX $OPT -O2 -g -std=c++17 "$SRC" -o t
// RUN: bash "$TESTS/debug/gdb.sh" ./t
// GDB: break pause_here ; run ; up ; print range.low ; print range.high ; print factor ; print scaled ; whatis unused ; up ; print round ; print total
// GDB: continue ; up ; print range.low ; print range.high ; print scaled ; up ; print round ; print total
// GDB: continue ; up ; print this->base ; print extra ; up
volatile long input = 3, low = 40, high = 50, output;

// Weak, so that callers can assume nothing about it.
__attribute__((weak)) void pause_here() { output = 0; } // @pause

struct Range { long low, high; };

template <int Factor> static inline long stretch() {
  long from = low, to = high;
  Range range = {from, to};
  const int factor = Factor;
  long scaled = input * factor;
  double unused = scaled * 0.5;
  pause_here(); // @stretch
  output = range.low;
  output = range.high;
  output = scaled;
  return input;
}

struct Meter {
  long base;
  void add(long extra) {
    pause_here(); // @add
    output = extra;
    output = (long)this;
  }
};
Meter meter{70}, *volatile chosen = &meter;

int main() {
  long total = input;
  for (long round = input; round < input + 2; round++) {
    total += stretch<7>(); // @loop
    low = round;
    output = total;
  }
  chosen->add(total); // @meter
}
