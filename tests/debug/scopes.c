// Lexical blocks: each variable is visible in its own scope only, and the innermost name wins.
// RUN: $CC $OPT -O0 -g "$SRC" -o t
// RUN: bash "$TESTS/debug/gdb.sh" ./t
// GDB: break @inner ; break @sibling ; break @after ; break @vla ; break @aligned
// GDB: run ; print x ; print only_inner ; print i ; print calls ; info args ; print 'scopes.c'::x
// GDB: continue ; print x ; whatis x ; print only_inner ; print i ; print level
// GDB: continue ; info locals ; set var x = 40
// GDB: continue ; print row ; print sizeof row ; print n
// GDB: continue ; print wide ; print n ; up ; info locals ; print x ; print work::calls
int x = 1;

static int work(int start) {
  static int calls = 7;
  int x = start + 1;
  calls++;
  for (int i = 5; i < 6; i++) {
    int x = start + i;
    {
      long only_inner = x * 2;
      calls += only_inner; // @inner
    }
  }
  {
    char level = 1;
    double x = 2.5;
    calls += x + level; // @sibling
  }
  return x; // @after
}

static int variable_length(int n) {
  short row[n];
  for (int i = 0; i < n; i++) row[i] = i * i;
  return row[n - 1]; // @vla
}

static int realigned(int n) {
  _Alignas(128) int wide = n + 1;
  char *room = __builtin_alloca(n);
  room[0] = 1;
  return wide + room[0]; // @aligned
}

int main(void) {
  int returned = work(10);
  int last = variable_length(4);
  return realigned(returned + last) == 0; // @main
}
