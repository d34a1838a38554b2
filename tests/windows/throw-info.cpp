// RUN: . "$TESTS/windows/env"; solo
// The ThrowInfo and CatchableType records of each throw, read from the exception record by a filter.
#include <new>
#include <stdio.h>
#include <winlite.h>
struct ThrowInfo { int flags, destructor, compat, types; };
struct Catchable { int flags, type, mdisp, pdisp, vdisp, size, copy; };
template <class T> T *at(int rva) { return (T *)(&__ImageBase + rva); }

int dump(EXCEPTION_RECORD *r) {
    auto *info = (ThrowInfo *)r->ExceptionInformation[2];
    int *list = at<int>(info->types);
    printf("code %lx magic %llx flags %d destructor %d compat %d\n", r->ExceptionCode, r->ExceptionInformation[0],
           info->flags, info->destructor != 0, info->compat);
    for (int i = 1; i <= list[0]; i++) {
        auto *c = at<Catchable>(list[i]);
        printf("  %-20s flags %2d at (%d,%d,%d) size %d copy %d\n", at<char>(c->type) + 16, c->flags, c->mdisp, c->pdisp,
               c->vdisp, c->size, c->copy != 0);
    }
    return EXCEPTION_EXECUTE_HANDLER;
}
void inspect(void (*thrower)()) {
    __try { thrower(); } __except (dump(GetExceptionInformation()->ExceptionRecord)) {}
}

struct A { int a; };
struct B { int b[3]; B() {} B(const B &) {} ~B() {} };
struct AB : A, B {};
struct V : virtual AB { int v; };
struct A1 : A {};
struct Awkward : A1, protected AB {}; // A is ambiguous, AB and B are not public

int main() {
    inspect([] { throw 'c'; });
    inspect([] { throw A(); });
    inspect([] { throw AB(); });
    inspect([] { throw V(); });
    inspect([] { throw Awkward(); });
    inspect([] { throw (const AB *)nullptr; });
    inspect([] { throw (const volatile int *)nullptr; });
    inspect([] { throw (const int **)nullptr; });
    inspect([] { throw nullptr; });
    inspect([] { throw std::bad_alloc(); });
}
