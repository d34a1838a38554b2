// RUN: $CC $OPT -std=c17 -w "$SRC" -o program && ./program
// An old-style definition takes promoted arguments, unless a prototype came first.
int prototyped(float);
int prototyped(x) float x; { return x == 1.5; }
int promoted(a, b) char a; float b; { return a + b; }
int promoted();
int main(void) { return !(prototyped(1.5) && promoted(1, 2.0f) == 3); }
