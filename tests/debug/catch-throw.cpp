// Stopping at a throw, in a destructor run by unwinding, and in the handler.
// RUN: $CXX $OPT -O0 -g -std=c++17 "$SRC" -o t -pthread
// RUN: bash "$TESTS/debug/gdb.sh" ./t
// GDB: break main ; run ; catch throw ; continue ; print $_exception.code ; up ; print depth ; up ; print depth ; print guard
// GDB: delete ; break @destructor ; continue ; print id ; up-silently ; print depth ; print guard
// GDB: delete ; break @handler ; continue ; print failure.code ; print before ; print inside
// GDB: break @second ; continue ; catch catch ; continue ; up-silently ; print before
struct Failure { int code; };
int last;
struct Guard {
  int id;
  ~Guard() {
    last = id; // @destructor
  }
};

void dive(int depth) {
  Guard guard{depth + 50};
  if (depth == 0)
    throw Failure{404}; // @throw
  dive(depth - 1), last++; // @recurse
}

int main() {
  int before = 1; // @start
  try {
    int inside = 2;
    dive(inside);
  } catch (const Failure &failure) {
    before += failure.code; // @handler
  }
  try {
    dive(0); // @second
  } catch (...) {
    before = 0;
  }
  return before;
}
