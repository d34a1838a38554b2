// RUN: . "$TESTS/windows/env"; mixed
// Pointers to data members in the four inheritance models: fields, null, conversions and comparisons.
#include <stdio.h>
#include <string.h>
struct Unknown;
using UnknownPtr = int Unknown::*;
static_assert(sizeof(UnknownPtr) == 12); // asking fixes the model while the class is incomplete
struct Single { int a = 1, b = 2; };
struct Other { int o = 3; };
struct Multiple : Other, Single { int m = 4; };
struct Poly { virtual void f() {} int p = 5; };
struct Shared { int s = 6; };
struct Virtual : Multiple, virtual Shared { int v = 7; };
struct Unknown : Poly, Virtual { int u = 8; };
int Multiple::*widen(int Single::*);
int Single::*narrow(int Multiple::*);
int Virtual::*to_virtual(int Multiple::*);
UnknownPtr to_unknown(int Virtual::*);
int read(Unknown &, UnknownPtr);
bool same(UnknownPtr, UnknownPtr);
struct Zeroed { int Single::*s; int Poly::*p; int Virtual::*v; UnknownPtr u; };
extern Zeroed zeroed;
extern UnknownPtr constant;

#ifdef LIB_HALF
int Multiple::*widen(int Single::*p) { return p; }
int Single::*narrow(int Multiple::*p) { return static_cast<int Single::*>(p); }
int Virtual::*to_virtual(int Multiple::*p) { return p; }
UnknownPtr to_unknown(int Virtual::*p) { return p; }
int read(Unknown &o, UnknownPtr p) { return o.*p; }
bool same(UnknownPtr a, UnknownPtr b) { return a == b; }
Zeroed zeroed;
UnknownPtr constant = &Single::b;
#else
template <class T> void show(const char *name, T p) {
    int words[3];
    memcpy(words, &p, sizeof p);
    printf("%s {", name);
    for (unsigned i = 0; i < sizeof p / 4; i++) printf(" %d", words[i]);
    printf(" } %s\n", p ? "set" : "null");
}
#define SHOW(e) show(#e, e)
int main() {
    SHOW(&Single::a); SHOW(&Multiple::m); SHOW(&Poly::p); SHOW(&Virtual::v); SHOW(&Unknown::u);
    SHOW(zeroed.s); SHOW(zeroed.p); SHOW(zeroed.v); SHOW(zeroed.u); SHOW(Zeroed().v);
    SHOW(widen(&Single::b)); SHOW(widen(nullptr));
    SHOW(narrow(widen(&Single::a))); SHOW(narrow(nullptr));
    SHOW(to_virtual(&Multiple::m)); SHOW(to_virtual(nullptr));
    SHOW(to_unknown(&Virtual::v)); SHOW(to_unknown(nullptr)); SHOW(constant);
    Unknown u;
    Virtual &v = u;
    printf("read %d %d %d %d %d\n", read(u, &Unknown::u), read(u, &Poly::p), u.*constant, u.*to_unknown(&Virtual::v),
           v.*to_virtual(&Other::o));
    printf("same %d %d %d\n", same(constant, to_unknown(to_virtual(widen(&Single::b)))), same(constant, &Single::a),
           same(nullptr, zeroed.u));
}
#endif
