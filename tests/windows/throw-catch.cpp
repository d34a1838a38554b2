// RUN: . "$TESTS/windows/env"; mixed
// One half throws and the other catches.
#include <stdio.h>
struct Base {
    int b;
    Base(int b) : b(b) {}
    Base(const Base &o) : b(o.b + 100) { printf("copy Base %d\n", o.b); }
    ~Base() { printf("~Base %d\n", b); }
};
struct First { long long f = 11; };
struct Shared { int s = 22; };
struct Derived : First, Base, virtual Shared { Derived(int b) : Base(b) {} };
class Secret : First {};
struct Defaulted { int n; Defaulted() : n(1) {} Defaulted(const Defaulted &o, int step = 40) : n(o.n + step) {} };
enum Kind { derived, pointer, const_pointer, secret, number, real, text, null, defaulted };
void raise(Kind);
void touch_and_rethrow();

#ifdef LIB_HALF
void raise(Kind kind) {
    static Derived *kept = new Derived(7);
    switch (kind) {
    case derived: throw Derived(1);
    case pointer: throw kept;
    case const_pointer: throw (const Derived *)kept;
    case secret: throw Secret();
    case number: throw 42L;
    case real: throw 2.5;
    case text: throw "text";
    case null: throw nullptr;
    case defaulted: throw Defaulted();
    }
}
void touch_and_rethrow() { try { throw; } catch (Base &b) { b.b = 9; throw; } }
#else
int main() {
    try { raise(derived); } catch (Base &b) { printf("second base by reference %d\n", b.b); }
    try { raise(derived); } catch (Base b) { printf("second base by value %d\n", b.b); }
    try { raise(derived); } catch (Derived d) { printf("whole by value %d %d\n", d.b, d.s); }
    try { raise(derived); } catch (const Shared &s) { printf("virtual base %d\n", s.s); }
    try { raise(pointer); } catch (Base *b) { printf("base pointer %d\n", b->b); }
    try { raise(pointer); } catch (const Shared *s) { printf("virtual base pointer %d\n", s->s); }
    try { raise(pointer); } catch (int *) { puts("wrong"); } catch (void *p) { printf("void pointer %d\n", ((Derived *)p)->b); }
    try { raise(const_pointer); } catch (Base *) { puts("lost const"); } catch (const Base *b) { printf("const %d\n", b->b); }
    try { raise(secret); } catch (First &) { puts("private base matched"); } catch (...) { puts("ellipsis"); }
    try { raise(number); } catch (int) { puts("long is not int"); } catch (long n) { printf("long %ld\n", n); }
    try { raise(real); } catch (const double &d) { printf("double %g\n", d); }
    try { raise(text); } catch (const char *s) { puts(s); }
    try { raise(null); } catch (void *p) { printf("nullptr %d\n", p == nullptr); }
    try { raise(defaulted); } catch (Defaulted d) { printf("default argument of the copy %d\n", d.n); }
    try {
        try { raise(derived); } catch (...) { touch_and_rethrow(); }
    } catch (Derived &d) { printf("rethrown %d\n", d.b); }
}
#endif
