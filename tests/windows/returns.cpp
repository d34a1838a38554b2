// RUN: . "$TESTS/windows/env"; mixed
// Which results come back in RAX and which through a hidden pointer. The calls through casts spell the convention out.
#include <stdio.h>
struct Pod { int a, b; };
struct OneFloat { float a; };
struct Odd { char a, b, c; };
struct Large { long long a, b; };
struct Constructed { int a; Constructed(int a) : a(a) {} };
struct Derived : Pod {};
class Private { int b = 0; public: int a; };
struct Assigned { int a; Assigned &operator=(const Assigned &) { return *this; } };
struct Maker { int base; Maker(int); Pod member(int); static Pod shared(int); virtual Large slot(int, int, int); };
Pod pod(int);
OneFloat one_float(int);
Odd odd(int);
Large large(int);
Constructed constructed(int);
Derived derived(int);
Private private_member(int);
Assigned assigned(int);

#ifdef LIB_HALF
Pod pod(int n) { return {n, n + 1}; }
OneFloat one_float(int n) { return {n + 0.5f}; }
Odd odd(int n) { return {char(n), 0, 9}; }
Large large(int n) { return {n, 9}; }
Constructed constructed(int n) { return n; }
Derived derived(int n) { return {{n, 9}}; }
Private private_member(int n) { Private p; p.a = n; return p; }
Assigned assigned(int n) { return {n}; }
Maker::Maker(int base) : base(base) {}
Pod Maker::member(int n) { return {base, n}; }
Pod Maker::shared(int n) { return {n, 2}; }
Large Maker::slot(int a, int b, int c) { return {base + a, b * c}; }
#else
template <class T> void hidden(const char *name, T (*f)(int)) {
    alignas(T) char space[sizeof(T)];
    T *(*volatile raw)(void *, int) = (T * (*)(void *, int))(void *)f;
    T *result = raw(space, 41);
    printf("%s: %d, by hand %d, RAX is the buffer %d\n", name, int(f(40).a), int(result->a), (char *)result == space);
}
unsigned long long in_rax(void *volatile f) { return ((unsigned long long (*)(int))f)(1); }
extern "C" Pod *member_by_hand(Maker *, Pod *, int) __asm__("?member@Maker@@QEAA?AUPod@@H@Z");
extern "C" Maker *constructor_by_hand(void *, int) __asm__("??0Maker@@QEAA@H@Z");
int main() {
    printf("Pod: %d, RAX %llx\n", pod(3).b, in_rax((void *)pod));
    printf("OneFloat: %g, EAX %x\n", one_float(3).a, unsigned(in_rax((void *)one_float)));
    printf("static member: %d, RAX %llx\n", Maker::shared(3).a, in_rax((void *)Maker::shared));
    hidden("Odd", odd); hidden("Large", large); hidden("Constructed", constructed);
    hidden("Derived", derived); hidden("Private", private_member); hidden("Assigned", assigned);
    alignas(Maker) char space[sizeof(Maker)];
    Maker *m = constructor_by_hand(space, 70);
    printf("constructor returns this %d\n", (char *)m == space);
    Pod out;
    printf("member: %d, by hand %d, virtual %lld\n", m->member(5).b, member_by_hand(m, &out, 6)->a, m->slot(2, 3, 4).b);
}
#endif
