// -gline-tables-only: lines and inlined frames, and nothing about data.
// RUN: $CXX $OPT -O0 -gline-tables-only -c "$SRC" -o t.o
// RUN: $CXX t.o -o t
// RUN: bash "$TESTS/debug/gdb.sh" ./t
// RUN: llvm-dwarfdump-19 --verify --quiet t.o
// RUN: llvm-dwarfdump-19 --debug-info t > info
// RUN: grep -E "DW_TAG_(variable|formal_parameter|base_type|structure_type)" info || echo "no variables or types"
// GDB: break @leaf ; run ; next ; print local ; up ; up
struct Data { int v; };

extern "C" int leaf(Data data) {
  int local = data.v + 1; // @leaf
  return local; // @next
}

extern "C" inline __attribute__((always_inline)) int middle(int v) {
  return leaf(Data{v}) + 1; // @middle
}

int main() {
  return middle(1) - 3; // @main
}
