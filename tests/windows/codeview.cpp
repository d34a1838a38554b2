// RUN: . "$TESTS/windows/env"
// RUN: cp "$SRC" shapes.cpp; win_cl /Od /Z7 /c shapes.cpp; win_link /debug shapes.obj /out:t.exe /pdb:t.pdb; win_run ./t.exe
// RUN: llvm-readobj-19 --sections shapes.obj | grep -oE '\.debug\$[ST]' | sort -u
// RUN: python3 "$TESTS/windows/support/pdb-facts.py" t.pdb Circle Shape Flags Colour Circle::area radius_of total scale circle result
// RUN: for f in 'Circle::area' radius_of; do python3 "$TESTS/windows/support/pdb-facts.py" t.pdb --lines "$f"; done
// Types, symbols and line numbers that reach the PDB.
#include <stdio.h>
enum Colour : short { red = 1, blue = 40 };
struct Flags { unsigned low : 3, high : 9; };
struct Shape { virtual int area(int scale) { return 0; } Colour colour = blue; };
struct Circle : Shape { int area(int scale) override; double radius = 2; Flags flags = {}; const char *names[3] = {}; };
long long total = 5;

int Circle::area(int scale) {
    int result = int(3 * radius * radius);
    result *= scale;
    return result;
}

static double radius_of(const Circle &circle) {
    total++;
    return circle.radius;
}

int main() {
    Circle c;
    printf("%d %g\n", c.area(2), radius_of(c));
}
