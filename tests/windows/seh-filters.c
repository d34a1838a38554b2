// RUN: . "$TESTS/windows/env"; solo
// Filters run on top of the raising frame, before any unwinding, and use their parent's locals.
#include <stdio.h>
#include <winlite.h>
static void raise_code(DWORD code) { ULONG_PTR arguments[] = {11, 22}; RaiseException(code, 0, 2, arguments); }

static void locals(int in_register, double real, const int *pointer, int fourth, int on_stack) {
    int array[3] = {1, 2, 3};
    int written = 0;
    __try {
        written = 5;
        raise_code(0xE0000001);
    } __except (written += in_register + (int)real + *pointer + fourth + on_stack + array[2], on_stack = -1, 1) {
        printf("code %lx written %d on_stack %d\n", GetExceptionCode(), written, on_stack);
    }
}

static void nested(void) {
    EXCEPTION_RECORD seen;
    __try {
        __try {
            __try { raise_code(0xE0000002); } __except (puts("inner filter declines"), EXCEPTION_CONTINUE_SEARCH) { puts("wrong"); }
        } __finally { puts("finally runs after both filters"); }
    } __except (seen = *GetExceptionInformation()->ExceptionRecord, puts("outer filter"), GetExceptionCode() == 0xE0000002) {
        printf("%lu arguments, second %llu\n", seen.NumberParameters, seen.ExceptionInformation[1]);
        __try { raise_code(0xE0000003); } __except (EXCEPTION_EXECUTE_HANDLER) { printf("inner code %lx\n", GetExceptionCode()); }
        printf("outer code is still %lx\n", GetExceptionCode());
    }
}

static void filter_inside_finally(int depth) {
    int outermost = 100;
    __try { outermost += depth; } __finally {
        __try { raise_code(0xE0000004); } __except (outermost += 20 * depth, 1) { printf("handled inside, "); }
    }
    printf("outermost %d\n", outermost);
}

static void resume(void) {
    int resumed = 0;
    signed char narrow = EXCEPTION_CONTINUE_EXECUTION; /* must widen to -1 */
    __try {
        for (int i = 0; i < 3; i++) raise_code(0xE0000005);
        printf("resumed %d times\n", resumed);
    } __except (resumed++, narrow) { puts("wrong"); }
}

static int recurse(int level) {
    __try { return level ? recurse(level - 1) : (raise_code(2), 0); }
    __except (printf("level %d, ", level), GetExceptionCode() == (DWORD)level) { return level * 7; }
}

int main(void) {
    locals(10, 200.0, &(int){3000}, 40000, 500000);
    nested();
    filter_inside_finally(3);
    resume();
    printf("result %d\n", recurse(4));
}
