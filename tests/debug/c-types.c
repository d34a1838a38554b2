// C types as the debugger sees them, including types that refer to themselves and to each other.
// RUN: $CC $OPT -O0 -g "$SRC" -o t
// RUN: bash "$TESTS/debug/gdb.sh" ./t
// GDB: break @stop ; run
// GDB: print scalars ; print colour ; print unnamed ; print (int)blue ; print bits ; print sizeof bits
// GDB: print either ; print tagged ; print tagged.y ; print grid ; whatis grid ; whatis grid[1] ; print text
// GDB: whatis count ; whatis Count ; ptype count ; whatis fixed ; whatis callback ; ptype callback ; print callback(20)
// GDB: print head.next->next->value ; ptype struct Node ; print team.lead->team->lead->name ; ptype struct Person
// GDB: print *hidden ; ptype struct Packet ; print z
typedef unsigned int Raw;
typedef Raw Count;
typedef int (*Callback)(int);
enum Colour { red, green = 5, blue = -2 };
struct Scalars { _Bool b; signed char c; unsigned short s; long long l; float f; long double d; __int128 w; };
struct Bits { unsigned a : 3; int b : 5; unsigned : 0; unsigned long long c : 40; enum Colour d : 4; };
union Either { unsigned word; unsigned short half[2]; };
struct Tagged { int kind; union { struct { short x, y; }; int both; }; };
struct Node { int value; struct Node *next; };
struct Team;
struct Person { const char *name; struct Team *team; };
struct Team { struct Person *lead; int size; };
struct Opaque;
struct Packet { int length; char data[]; };

static int twice(int v) { return v * 2; }

int main(void) {
  struct Scalars scalars = {1, -3, 65535, -5000000000, 1.5f, 2.25L, (__int128)1 << 70};
  enum Colour colour = green, unnamed = 3;
  struct Bits bits = {5, -7, 1099511627775, blue};
  union Either either = {0x00020001};
  struct Tagged tagged = {1, {{3, 4}}};
  int grid[2][3] = {{1, 2, 3}, {4, 5, 6}};
  char text[] = "chime";
  Count count = 9;
  const int *const volatile fixed = &grid[1][1];
  Callback callback = twice;
  struct Node third = {3, 0}, second = {2, &third}, head = {1, &second};
  struct Person person = {"lead", 0};
  struct Team team = {&person, 1};
  struct Opaque *hidden = (struct Opaque *)&team;
  struct Packet packet = {0};
  _Complex double z = 1.0 + 2.0i;
  person.team = &team;
  return 0; // @stop
}
