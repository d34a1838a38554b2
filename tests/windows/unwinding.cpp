// RUN: . "$TESTS/windows/env"; mixed
// Cleanups and handlers in frames from both compilers, and values that must survive a catch.
#include <exception>
#include <stdio.h>
#include <stdlib.h>
struct Noisy {
    int id;
    Noisy(int id) : id(id) { if (id < 0) throw id; }
    ~Noisy() { printf("~%d%s ", id, std::uncaught_exceptions() ? "!" : ""); }
};
void through(void (*)());
void fail(int);
double mix(double, long long);

#ifdef LIB_HALF
void through(void (*f)()) {
    Noisy a(90);
    try { Noisy b(91); f(); } catch (char) { printf("library caught char "); }
}
void fail(int n) { Noisy last(99); throw n; }
double mix(double d, long long n) { return d * 2 + n; }
#else
struct Parts : Noisy {
    Noisy m[3];
    Parts() try : Noisy(1), m{2, 3, -4} {} catch (int n) { printf("constructor saw %d ", n); }
    static void *operator new(size_t n) { return malloc(n); }
    static void operator delete(void *p) { printf("freed "); free(p); }
};
int leave_a_handler() {
    for (int i = 0;; i++) {
        Noisy loop(10 + i);
        try { fail(i); } catch (int n) {
            Noisy inside(20 + i);
            if (n == 0) continue;
            try { fail(7); } catch (int m) { return n * 100 + m; }
        }
    }
}
void big_frame(int n) {
    alignas(64) volatile char page[20000];
    page[0] = 3, page[19999] = 4;
    try { fail(n); } catch (int caught) { printf("big %d %d %d ", page[0] + page[19999], caught, int((size_t)page % 64)); }
}
int main() {
    try { through([] { Noisy x(1); through([] { fail(5); }); }); } catch (int n) { printf("caught %d\n", n); }
    through([] { try { fail(1); } catch (int) { Noisy x(2); throw 'c'; } });
    puts("");
    try { new Parts; } catch (int n) { printf("caught %d\n", n); }
    for (volatile int i = 0; i < 2; i++)
        try { fail(i ? Noisy(30).id : 0); } catch (int n) { printf("temporary %d\n", n); }
    printf("left with %d\n", leave_a_handler());
    big_frame(6);
    double a = mix(1, 1), b = mix(a, 2), c = mix(b, 3);
    long long stage = (long long)mix(c, 4);
    try { stage += 1; mix(0, 0); stage *= 2; fail(0); stage = 0; } catch (...) { a += 0.5; }
    printf("%g %g %g %lld\n", a, b, c, stage);
}
#endif
