// RUN: . "$TESTS/windows/env"; mixed
// vbtables, the most-derived flag of constructors, and vtordisp while a base is built or destroyed.
#include <stdio.h>
struct Top { int t; Top(int t); virtual int who() { return t; } virtual ~Top(); };
struct Extra { int e = 5; };
struct Middle : virtual Top { int m = 2; Middle(int); Middle(const char *, ...); ~Middle(); int who() override; };
struct Side : virtual Extra, virtual Top { virtual void own() {} int s = 3; Side(); };
struct Bottom : Side, Middle { long long pad[2] = {}; Bottom(); };
struct Deep : virtual Middle { int d = 4; Deep(); }; // the overrider is itself in a virtual base
int ask(Top *);

#ifdef LIB_HALF
Top::Top(int t) : t(t) { printf("Top %d\n", t); }
Top::~Top() { printf("~Top asks %d\n", ask(this)); }
Middle::Middle(int n) : Top(n) { printf("Middle asks %d\n", ask(this)); }
Middle::Middle(const char *, ...) : Top(77) { printf("variadic Middle asks %d\n", ask(this)); }
Middle::~Middle() { printf("~Middle asks %d\n", ask(this)); }
int Middle::who() { return t * 1000 + m; }
Side::Side() : Top(-1) {}
#else
int ask(Top *t) { return t->who(); }
Bottom::Bottom() : Top(8), Middle(-1) {}
Deep::Deep() : Top(9), Middle("", 1, 2) { printf("Deep asks %d\n", ask(this)); }
struct Deeper : Deep { long long pad[3] = {}; Deeper() : Top(6), Middle(-1) {} };
void table(const char *name, void *object, int vbptr, int entries) {
    printf("%s vbtable", name);
    for (int i = 0; i < entries; i++) printf(" %d", (*(int **)((char *)object + vbptr))[i]);
    puts("");
}
int main() {
    printf("sizes %zu %zu %zu %zu\n", sizeof(Middle), sizeof(Side), sizeof(Bottom), sizeof(Deep));
    { Middle m(1); table("Middle", &m, 0, 2); }
    { Middle m("", 1.0); }
    {
        Bottom b;
        table("Side in Bottom", (Side *)&b, 8, 3);
        table("Middle in Bottom", (Middle *)&b, 0, 2);
        printf("vtordisp %d, asks %d, extra %d\n", ((int *)(Top *)&b)[-1], ask(&b), b.e);
    }
    { Deeper d; table("Deeper", &d, 0, 3); printf("asks %d\n", ask(&d)); }
}
#endif
