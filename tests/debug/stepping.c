// Line tables and frames: where breakpoints land, the order of steps, backtraces with arguments.
// RUN: $CC $OPT -O0 -g "$SRC" -o t
// RUN: bash "$TESTS/debug/gdb.sh" ./t
// GDB: break main ; run ; next ; next ; step ; bt ; finish ; print $ ; next ; next ; next ; next ; next ; next ; next ; next
// GDB: break @base ; continue ; bt ; up 2 ; print n ; print label
// GDB: delete ; break @many ; continue ; bt 1 ; finish ; print $
// GDB: watch -l total ; continue ; print total ; delete ; continue
struct Pair { long a; double b; };
int total;

static int square(int x) {
  int result = x * x; // @square
  return result;
}

static int factorial(int n, const char *label) {
  if (n <= 1)
    return 1; // @base
  return n * factorial(n - 1, label + 1); // @recurse
}

static struct Pair many(char a, short b, int c, long d, _Bool e, unsigned f, int on_stack, float g, long double h) {
  struct Pair p = {a + b + c + d + e + f + on_stack, g + h}; // @many
  return p;
}

int main(void) {
  int i = 1; // @first
  while (i < 3) { // @while
    total += square(i + 1); // @call
    if (i == 1) // @if
      total += 100; // @then
    else
      total += 1000; // @else
    i++; // @increment
  }
  total += factorial(3, "abc"); // @factorial
  total += many('a', -2, 3, 4, 1, 6, 7, 0.5f, 8.25L).a; // @use_many
  return total == 0; // @return
}
