// RUN: . "$TESTS/windows/env"; mixed
// Pointers to member functions in the four inheritance models.
#include <stdio.h>
#include <string.h>
struct Unknown;
using UnknownFn = int (Unknown::*)(int);
static_assert(sizeof(UnknownFn) == 24);
struct Single { int a = 1; int plain(int n) { return a + n; } virtual int slot0(int) { return 0; } virtual int slot1(int n) { return a * 10 + n; } };
struct Other { int o = 2; virtual int other(int n) { return o + n; } };
struct Multiple : Other, Single { int m = 3; int slot1(int n) override { return m * 100 + n; } };
struct Shared { int s = 4; virtual int shared(int n) { return s + n; } };
struct Virtual : Multiple, virtual Shared { int v = 5; int own(int n) { return v + n; } int shared(int n) override { return v * 1000 + n; } };
struct Front { virtual void front() {} long long pad = 0; };
struct Unknown : Front, Virtual { int u = 6; int last(int n) { return u + n; } };
using SingleFn = int (Single::*)(int);
using MultipleFn = int (Multiple::*)(int);
using VirtualFn = int (Virtual::*)(int);
SingleFn pick(int);
MultipleFn widen(SingleFn);
SingleFn narrow(MultipleFn);
VirtualFn to_virtual(MultipleFn);
UnknownFn to_unknown(VirtualFn);
int call(Unknown &, UnknownFn);
bool same(MultipleFn, MultipleFn);

#ifdef LIB_HALF
SingleFn pick(int n) { return n ? &Single::slot1 : &Single::plain; }
MultipleFn widen(SingleFn p) { return p; }
SingleFn narrow(MultipleFn p) { return static_cast<SingleFn>(p); }
VirtualFn to_virtual(MultipleFn p) { return p; }
UnknownFn to_unknown(VirtualFn p) { return p; }
int call(Unknown &o, UnknownFn p) { return (o.*p)(7); }
bool same(MultipleFn a, MultipleFn b) { return a == b; }
#else
template <class T> void show(const char *name, T p, int fields) {
    int words[6];
    memcpy(words, &p, sizeof p);
    printf("%s size %zu { %s", name, sizeof p, p ? "code" : "null");
    for (int i = 0; i < fields; i++) printf(" %d", words[2 + i]);
    puts(" }");
}
#define SHOW(e, fields) show(#e, e, fields)
int main() {
    SHOW(pick(0), 0); SHOW(widen(pick(0)), 1); SHOW(widen(nullptr), 1); SHOW(&Multiple::slot1, 1);
    SHOW(to_virtual(widen(pick(0))), 2); SHOW(to_virtual(nullptr), 2); SHOW(&Virtual::own, 2); SHOW(&Virtual::shared, 2);
    SHOW(&Unknown::last, 3); SHOW(to_unknown(&Virtual::own), 3); SHOW(to_unknown(&Virtual::shared), 3); SHOW(to_unknown(nullptr), 3);
    Unknown u;
    Single alone;
    printf("single %d %d %d\n", (alone.*pick(0))(7), (alone.*pick(1))(7), (u.*narrow(&Single::slot1))(7));
    printf("virtual %d %d\n", (u.*to_virtual(&Other::other))(7), (u.*to_virtual(&Multiple::slot1))(7));
    printf("unknown %d %d %d %d\n", call(u, &Unknown::last), call(u, &Single::plain), call(u, &Virtual::shared),
           (u.*to_unknown(&Virtual::shared))(7));
    MultipleFn dirty_null = nullptr;
    ((int *)&dirty_null)[2] = 99; // the other fields of a null pointer take no part in ==
    printf("same %d %d %d %d\n", same(widen(pick(1)), &Single::slot1), same(&Other::other, &Single::slot0),
           same(nullptr, dirty_null), pick(1) == &Single::slot1);
}
#endif
