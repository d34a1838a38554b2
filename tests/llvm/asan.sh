# AddressSanitizer reports each bug, and stays quiet when the same code is given a safe index.
. "$TESTS/driver/lib.sh"
cat >main.cpp <<'END'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static_assert(__has_feature(address_sanitizer), "");
int table[8];
__attribute__((noinline)) int peek(volatile int *items, int index) { return items[index]; }
int main(int, char **argv) {
  int bug = atoi(argv[2]), local[8] = {}, *heap = new int[8](), *volatile kept = heap;
  if (!strcmp(argv[1], "heap")) peek(heap, 7 + bug);
  if (!strcmp(argv[1], "stack")) peek(local, 7 + bug);
  if (!strcmp(argv[1], "global")) peek(table, 7 + bug);
  if (!strcmp(argv[1], "scope")) {
    { int inner[8] = {}; kept = bug ? inner : local; }
    peek(kept, 0);
  }
  delete[] heap;
  if (!strcmp(argv[1], "freed")) peek(bug ? kept : local, 0);
}
END
# The leak checker needs ptrace, which containers often deny.
unset UBSAN_OPTIONS
export ASAN_OPTIONS=detect_leaks=0:symbolize=0
for level in -O0 -O2; do
  $CXX $level -fsanitize=address main.cpp -o t
  for place in heap stack global scope freed; do
    outcome "$level $place, fixed" ./t $place 0
    outcome "$level $place, bug" ./t $place 1
    sed -nE 's/.*ERROR: AddressSanitizer: ([a-z-]+).*/  \1/p' stderr.txt
  done
done
outcome "with the thread sanitizer" $CXX -fsanitize=address,thread -c main.cpp
$CXX -g -fsanitize=address main.cpp -o t
not ./t stack 1 2>report.txt
grep -o "'local' (line [0-9]*) <== Memory access" report.txt
