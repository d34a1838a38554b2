// What a debugger finds by name: anonymous members, bindings, captures, typedefs and enumerators.
// RUN: $CXX $OPT -g -std=c++17 "$SRC" -o t
// RUN: $CXX $OPT -g -std=c++17 -c "$SRC" -o t.o && llvm-dwarfdump-19 --verify --quiet t.o
// RUN: sed -n 's|^// GDB: ||p' "$SRC" > commands
// RUN: gdb -batch -nx -iex 'set debuginfod enabled off' -x commands ./t | FileCheck "$SRC"
typedef unsigned short Port;
struct Pair { int first, second; };
struct Derived : Pair {};
enum { unused = 77 };
static union { int word; char letter; };
auto [left, right] = Pair{1, 2};

void stop() {}

int main()
{
    word = 66;
    union { long wide; char narrow; };
    wide = 67;
    int numbers[2] = {3, 4};
    auto &[low, high] = numbers;
    auto [x, y] = Derived{{5, 6}};
    const Port *ports[2] = {};
    [&, copy = y] { stop(); }();
}

// GDB: break stop
// GDB: run
// GDB: up
// GDB: print copy
// CHECK: $1 = 6
// GDB: up
// GDB: printf "%c %c %d %d %d %d\n", letter, narrow, right, high, y, unused
// CHECK: B C 2 4 6 77
// GDB: whatis ports
// CHECK: type = const Port *[2]
