// RUN: . "$TESTS/windows/env"; mixed
// Hardware faults, unwound through frames from both compilers. Each fault is in a function that the __try calls.
#include <stdio.h>
#include <winlite.h>
int load(volatile int *), divide(int, int), deep(int, volatile int *);
void store(volatile int *, int), trap(void);

#ifdef LIB_HALF
int load(volatile int *p) { return *p; }
void store(volatile int *p, int n) { *p = n; }
int divide(int a, int b) { return a / b; }
void trap(void) { __builtin_trap(); }
/* Overwrites callee-saved registers and moves the stack pointer, so the unwind data must be right. */
int deep(int n, volatile int *p) {
    volatile char *room = __builtin_alloca(5000 * n + 1);
    room[0] = (char)n;
    __asm__ volatile("xorl %%ebx, %%ebx; xorl %%esi, %%esi; xorl %%edi, %%edi; xorl %%r12d, %%r12d; xorl %%r14d, %%r14d;"
                     "xorps %%xmm6, %%xmm6; xorps %%xmm7, %%xmm7" ::: "rbx", "rsi", "rdi", "r12", "r14", "xmm6", "xmm7", "cc");
    return (n ? deep(n - 1, p) : *p) + room[0];
}
#else
static int report(EXCEPTION_POINTERS *info) {
    EXCEPTION_RECORD *r = info->ExceptionRecord;
    printf("%lx", r->ExceptionCode);
    if (r->ExceptionCode == 0xC0000005) printf(" write %llu address %llu", r->ExceptionInformation[0], r->ExceptionInformation[1]);
    return EXCEPTION_EXECUTE_HANDLER;
}
__declspec(noinline) static int guarded_deep(void) { __try { return deep(3, 0); } __except (1) { return -1; } }

int main(int argc, char **argv) {
    __try { load((int *)16); } __except (report(GetExceptionInformation())) { puts(" load"); }
    __try { store((int *)32, 1); } __except (report(GetExceptionInformation())) { puts(" store"); }
    __try { divide(1, argc - 1); } __except (report(GetExceptionInformation())) { puts(" divide"); }
    __try { trap(); } __except (report(GetExceptionInformation())) { puts(" trap"); }

    enum { COMMIT_AND_RESERVE = 0x3000, READ_ONLY = 2, READ_WRITE = 4 };
    int *page = VirtualAlloc(0, 4096, COMMIT_AND_RESERVE, READ_ONLY), repairs = 0;
    DWORD old;
    __try { store(page, 77); }
    __except (repairs++, VirtualProtect(page, 4096, READ_WRITE, &old), EXCEPTION_CONTINUE_EXECUTION) {}
    printf("stored %d after %d repair\n", *page, repairs);

    int a = divide(10, 1), b = divide(40, 2), c = divide(90, 3);
    volatile double half = 0.5;
    double x = a * half, y = b * half;
    int result = guarded_deep();
    printf("%d: kept %d %d %d %g %g\n", result, a, b, c, x, y);
}
#endif
