// A product and a sum in one expression round once, where the processor can do that.
// RUN: $CC -O1 -mfma -S "$SRC" -o - | FileCheck "$SRC"
// RUN: $CC -O1 -mfma -ffp-contract=fast -S "$SRC" -o - | grep -c vfmadd | grep -qx 2
// RUN: $CC -O1 -mfma -ffp-contract=off -S "$SRC" -o - | not grep vf
// RUN: $CC -O1 -mfma -ffp-model=strict -S "$SRC" -o - | not grep vf
// RUN: $CC -O1 -mfma -DFORBIDDEN -S "$SRC" -o - | not grep vf
#ifdef FORBIDDEN
#pragma STDC FP_CONTRACT OFF
#endif
double sum(double a, double b, double c) { return c += a * b; }     // CHECK: vfmadd
float less(float a, float b, float c) { return a * b - c; }         // CHECK: vfmsub
double rest(double a, double b, double c) { return c - a * b; }     // CHECK: vfnmadd
double apart(double a, double b, double c) { a *= b; return a + c; } // CHECK: vmulsd
