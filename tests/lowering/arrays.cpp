// Arrays are built front to back and unwound back to front, however they are initialised.
#include "noisy.h"

using size_t = decltype(sizeof 0);
extern "C" void *malloc(size_t);
extern "C" void free(void *);

static int next;
struct Counted : Noisy { Counted(const Noisy & = Noisy(50)) : Noisy(++next) {} };
struct Row { Noisy cells[2][2]; };
struct Sized {
    int value = 7;
    static void *operator new[](size_t size) { printf("new %zu ", size); return malloc(size); }
    static void operator delete[](void *p, size_t size) { printf("delete %zu ", size); free(p); }
};
struct Placed : Noisy {
    using Noisy::Noisy;
    static void *operator new(size_t size, int tag) noexcept { return tag ? malloc(size) : nullptr; }
    static void operator delete(void *p, int tag) { printf("undo%d ", tag); free(p); }
    static void operator delete(void *p) { free(p); }
};
struct alignas(32) Wide { char c = 1; ~Wide() {} };

int main()
{
    attempt("plain", [] { next = 0; Counted all[2][2]; }, 1, 3);
    attempt("filler", [] { next = 1; Counted all[4] = {Noisy(60)}; }, 2, 4);
    attempt("nested", [] { Noisy all[3][2] = {{1, 2}, {3}}; }, 2, 3, 0);
    attempt("copy", [] { Row a{{{1, 2}, {3, 4}}}; Row b = a; }, 101, 103, 104);
    attempt("capture", [] { Noisy all[2] = {1, 2}; [all] {}(); }, 102);
    attempt("binding", [] { Noisy all[2] = {1, 2}; auto [a, b] = all; printf("=%d ", b.id); }, 102);
    for (int n = 2; n < 4; n++) {
        attempt("new", [n] { delete[] new Noisy[n]{1, 2}; }, 2, 0);
        attempt("rows", [n] { next = 0; delete[] new Counted[n - 2][2]; }, 2);
        attempt("sized", [n] { delete[] new Sized[n]; });
        int *numbers = new int[n + 2]{5, 6};
        char *text = new char[n + 2]{"ab"};
        long *zeros = new long[n]();
        printf("%d %d %s %d %ld\n", numbers[1], numbers[n + 1], text, text[n + 1], zeros[n - 1]);
        delete[] numbers;
        delete[] text;
        delete[] zeros;
    }
    attempt("placed", [] { delete new (4) Placed(Noisy(1).id + 1); }, 2);
    attempt("null", [] { printf("%d ", !new (0) Placed(Noisy(1).id)); });
    Wide *wide = new Wide[3];
    printf("%zu %zu %d\n", (size_t)wide % 32, ((size_t *)wide)[-1], wide[2].c);
    delete[] wide;
}
