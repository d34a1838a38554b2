// RUN: . "$TESTS/windows/env"; mixed
// __try in C++: `this` and captures in filters, and structured and C++ exceptions passing each other's frames.
#include <stdio.h>
#include <winlite.h>
struct Noisy { const char *name; ~Noisy() { printf("~%s ", name); } };
void fault(), throw_int(), with_finally(void (*)()), with_ellipsis(void (*)());

#ifdef LIB_HALF
void fault() { *(volatile int *)8 = 0; }
void throw_int() { Noisy n{"thrower"}; throw 5; }
void with_finally(void (*f)()) { __try { f(); } __finally { printf("finally(%d) ", AbnormalTermination() != 0); } }
void with_ellipsis(void (*f)()) { try { f(); } catch (...) { printf("ellipsis "); } }
#else
struct Base { virtual int run(int &) = 0; };
struct Guard : Base {
    int seen = 40;
    int accept(DWORD code) { seen += 2; return code == 0xC0000005; }
    int run(int &reference) override {
        __try { fault(); } __except (reference++, accept(GetExceptionCode())) { return seen; }
        return 0;
    }
    void in_lambda(int by_value) {
        int by_reference = 1;
        [this, by_value, &by_reference] {
            __try { fault(); } __except (by_reference += by_value + seen, 1) {}
        }();
        printf("lambda %d\n", by_reference);
    }
};
template <class T> T in_template(T value) {
    __try { __try { fault(); } __finally { value *= 2; } } __except (value += 1, 1) {}
    return value;
}
void guarded(void (*f)()) { __try { f(); puts("no exception"); } __except (1) { printf("__except %lx\n", GetExceptionCode()); } }

int main() {
    Guard g;
    int count = 0, seen = static_cast<Base &>(g).run(count);
    printf("member %d %d\n", seen, count);
    g.in_lambda(100);
    printf("template %d %g\n", in_template(3), in_template(0.25));
    try { with_finally(throw_int); } catch (int n) { printf("catch %d\n", n); }
    guarded([] { with_finally(throw_int); });
    guarded([] { with_ellipsis(throw_int); });
    guarded([] { with_ellipsis(fault); }); // under /EHsc, catch (...) lets a fault pass
}
#endif
