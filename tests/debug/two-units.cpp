// Two compile units: a type completed in the other one, same-named statics, and functions the linker drops.
// RUN: $CXX $OPT -O0 -g -std=c++17 -ffunction-sections -DOTHER -c "$SRC" -o other.o
// RUN: $CXX $OPT -O0 -g -std=c++17 -ffunction-sections "$SRC" other.o -Wl,--gc-sections -o t
// RUN: bash "$TESTS/debug/gdb.sh" ./t
// GDB: break @shared ; run ; bt ; continue ; bt ; up ; print level ; delete
// GDB: break @stop ; continue ; print level ; print *handle ; print keyed.value ; print late->back->late->size ; print defined_there
struct Handle;
struct Late;
struct Early { Late *late; };
struct Keyed { int value = 4; virtual void key(); };
Handle *open_handle();
extern long defined_there;

inline int shared(int v) {
  return v + 1; // @shared
}

#ifdef OTHER
struct Handle { int descriptor; Handle *self; };
static int level = 200;
long defined_there = 5;
void Keyed::key() {}
int never_called(int v) { return v * 3; }
Handle *open_handle() {
  static Handle handle;
  handle.descriptor = shared(level) + defined_there; // @open
  return &handle;
}
#else
static int level = 100;
Early early;
struct Late { Early *back; int size; };

int main() {
  int first = shared(level); // @first
  Handle *handle = open_handle(); // @second
  Keyed keyed;
  Late object{&early, 6}, *late = early.late = &object;
  return first == 0; // @stop
}
#endif
