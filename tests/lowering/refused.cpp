// What lowering cannot compile is refused with its place.
// RUN: not $CXX -c "$SRC" -o t.o 2>errors.txt && FileCheck "$SRC" <errors.txt && test ! -e t.o
struct Flags { int low : 4, high : 4; };
void set(Flags &flags, bool is_high)
{
    // CHECK: refused.cpp:[[@LINE+1]]:{{.*}} cannot compile a bit-field as the glvalue
    (is_high ? flags.high : flags.low) = 1;
}
