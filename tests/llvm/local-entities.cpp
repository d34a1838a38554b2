// Statics and types in nested blocks, and an empty exception filter, with optimised debug information.
// RUN: $CXX $OPT -std=c++14 -O2 -g -c "$SRC" -o t.o && llvm-dwarfdump-19 --verify --quiet t.o
// RUN: llvm-dwarfdump-19 --debug-info t.o | FileCheck "$SRC"
// CHECK-DAG: DW_AT_name ("calls")
// CHECK-DAG: DW_AT_name ("Local")
void use(void *);

void count(bool wanted) throw()
{
    if (wanted) {
        static int calls;
        struct Local { int *place; } local = {&calls};
        use(&local);
    }
}
