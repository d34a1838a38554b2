// RUN: . "$TESTS/windows/env"; mixed
// The destructor's one vftable slot takes a flag word. Array cookies follow Microsoft's rule.
#include <new>
#include <stdio.h>
#include <stdlib.h>
struct First { virtual ~First() { puts("~First"); } int f = 1; };
struct Second { virtual void pad() {} virtual ~Second() { puts("~Second"); } int s = 2; };
struct Shared { virtual ~Shared() { puts("~Shared"); } };
inline char *block;
struct Whole : First, Second, virtual Shared {
    ~Whole() { printf("~Whole %d %d\n", f, s); }
    static void *operator new(size_t n) { return block = (char *)malloc(n); }
    static void operator delete(void *p, size_t n) { printf("delete at %d size %d\n", int((char *)p - block), int(n)); free(p); }
};
struct Arrays {
    static void *operator new[](size_t n) { printf("new[] %d\n", int(n)); return block = (char *)malloc(n); }
    static void operator delete[](void *p, size_t) { printf("delete[] at %d\n", int((char *)p - block)); free(p); }
};
struct Trivial : Arrays { int n; };
struct alignas(16) Counted : Arrays { static inline int next; int n = ++next; ~Counted() { printf("~Counted %d\n", n); } };
Whole *make();
Trivial *make_trivial();
Counted *make_counted();

#ifdef LIB_HALF
Whole *make() { return new Whole; }
Trivial *make_trivial() { return new Trivial[5]; }
Counted *make_counted() { return new Counted[3]; }
#else
int main() {
    delete (First *)make();
    delete (Second *)make();
    delete (Shared *)make();
    puts("explicit call");
    ((Second *)make())->~Second();
    puts("slot 0 by hand, flag 0 then 1");
    for (unsigned flag = 0; flag < 2; flag++) {
        void *object = make();
        void *result = (*(void *(***)(void *, unsigned))object)[0](object, flag);
        printf("returns this %d\n", result == block);
    }
    puts("global delete");
    ::delete (Second *)make();
    delete[] make_trivial();
    Counted *array = make_counted();
    printf("cookie of %d bytes holds %d\n", int((char *)array - block), int(*(size_t *)block));
    delete[] array;
}
#endif
