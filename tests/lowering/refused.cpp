// What lowering cannot compile is refused with its place.
// RUN: not $CXX -c "$SRC" -o t.o 2>errors.txt && FileCheck "$SRC" <errors.txt && test ! -e t.o
int leap()
{
    // CHECK: refused.cpp:[[@LINE+1]]:{{.*}} 'asm goto' is not supported
    asm goto("jmp %l0" : : : : away);
    return 0;
away:
    return 1;
}
