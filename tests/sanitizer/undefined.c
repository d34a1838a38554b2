// Each line marked CHECK draws a report, and no other line does.
// RUN: for level in -O0 -O2; do \
// RUN:   $CC $OPT $level -w -fsanitize=undefined -fno-sanitize=object-size "$SRC" -o t && \
// RUN:   UBSAN_OPTIONS=symbolize=0 ./t 2>&1 | FileCheck --dump-input=never --implicit-check-not=error: "$SRC"; done
#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

static volatile int one = 1, zero;
static volatile long sink;
static volatile double large = 1e10;
static void *volatile null;

static void arithmetic(void)
{
    int most = INT_MAX * one, least = INT_MIN * one;
    sink = most + 1; // CHECK: [[@LINE]]:17: runtime error: signed integer overflow: 2147483647 + 1 cannot be represented in type 'int'
    sink = least - 1; // CHECK: [[@LINE]]:18: runtime error: signed integer overflow: -2147483648 - 1
    sink = LONG_MAX * (one + 1L); // CHECK: [[@LINE]]:21: runtime error: signed integer overflow: 9223372036854775807 * 2
    sink = -least; // CHECK: [[@LINE]]:12: runtime error: negation of -2147483648
    most++; // CHECK: [[@LINE]]:9: runtime error: signed integer overflow: 2147483647 + 1
    most *= 2; // CHECK: [[@LINE]]:10: runtime error: signed integer overflow: -2147483648 * 2
    __int128 wide = (__int128)one << 126;
    wide += wide; // CHECK: [[@LINE]]:10: runtime error: signed integer overflow: 0x40000000000000000000000000000000 +
    _BitInt(7) tiny = 63 * one;
    sink = tiny + (_BitInt(7))1; // CHECK: [[@LINE]]:17: runtime error: signed integer overflow: 63 + 1
    sink = (_BitInt(40))one << 38;
    short narrow = SHRT_MAX * one;
    narrow++;
    sink = UINT_MAX + one + narrow;
    _Atomic int counter = INT_MAX;
    counter++;

    sink = one << (31 + one); // CHECK: [[@LINE]]:16: runtime error: shift exponent 32 is too large for 32-bit type 'int'
    sink = one >> -one; // CHECK: [[@LINE]]:16: runtime error: shift exponent -1 is negative
    sink = one << (1L << 32) * one; // CHECK: [[@LINE]]:16: runtime error: shift exponent 4294967296
    sink = one << 31; // CHECK: [[@LINE]]:16: runtime error: left shift of 1 by 31 places cannot be represented in type 'int'
    sink = -one << 1; // CHECK: [[@LINE]]:17: runtime error: left shift of negative value -1
    sink = (one << 30) + ((unsigned)one << 31) + (-one >> 1);

    sink = (int)large; // CHECK: [[@LINE]]:{{.*}} 1e+10 is outside the range of representable values of type 'int'
    sink = (unsigned)(float)-one; // CHECK: [[@LINE]]:{{.*}} -1 is outside the range of representable values of type 'unsigned int'
    sink = (char)(128.0L * one); // CHECK: [[@LINE]]:{{.*}} 128 is outside the range
    narrow += large; // CHECK: [[@LINE]]:{{.*}} is outside the range of representable values of type 'short'
    sink = (unsigned)(-0.5 * one) + (int)(-2147483648.0f * one) + (char)(-128.9 * one) + (bool)large;

    sink = __builtin_clz(zero); // CHECK: [[@LINE]]:26: runtime error: passing zero to clz()
    sink = __builtin_ctzll(zero); // CHECK: [[@LINE]]:28: runtime error: passing zero to ctz()
    sink = __builtin_ffs(zero) + __builtin_clrsb(zero) + __builtin_clzg((unsigned)zero, 1);
    char room[zero]; // CHECK: [[@LINE]]:15: runtime error: variable length array bound evaluates to non-positive value 0
}

struct Header {
    int first[2];
    int last[1];
};

struct __attribute__((packed)) Packed {
    char tag;
    long value;
    int items[2];
};

typedef unsigned __attribute__((aligned(1))) Loose;

static void memory(void)
{
    int grid[3][4] = {{0}}, count = 2 * one, varying[3][count];
    sink = grid[0][3 + one]; // CHECK: [[@LINE]]:{{.*}} index 4 out of bounds for type 'int[4]'
    sink = grid[1][-one]; // CHECK: [[@LINE]]:{{.*}} index -1 out of bounds
    sink = (long)&grid[2 + one][0]; // CHECK: [[@LINE]]:{{.*}} index 3 out of bounds for type 'int[3][4]'
    sink = (long)(grid[0] + 4 + one) + (long)&grid[0][3 + one] + (long)(grid + 2 + one);
    sink = (long)(grid[0] + (4 + one)); // CHECK: [[@LINE]]:{{.*}} index 5 out of bounds
    varying[0][count] = 0; // CHECK: [[@LINE]]:{{.*}} index 2 out of bounds
    struct Header *header = calloc(8, sizeof *header);
    sink = header->last[one + 1];
    sink = header->first[one + 1]; // CHECK: [[@LINE]]:{{.*}} index 2 out of bounds for type 'int[2]'

    char *odd = (char *)header + one;
    sink = *(int *)odd; // CHECK: [[@LINE]]:12: runtime error: load of misaligned address {{.*}} for type 'int', which requires 4 byte alignment
    *(short *)odd = 0; // CHECK: [[@LINE]]:5: runtime error: store to misaligned address {{.*}} for type 'short'
    sink = (long)((struct Header *)odd)->last; // CHECK: [[@LINE]]:42: runtime error: member access within misaligned address
    sink = *(Loose *)odd + ((struct Packed *)odd)->value + ((struct Packed *)header)->items[one];
    sink = (long)&((struct Header *)null)->last; // CHECK: [[@LINE]]:44: runtime error: member access within null pointer
    sink = (long)&*(int *)null + offsetof(struct Header, last);

    sink = (long)((char *)null + zero); // CHECK: [[@LINE]]:32: runtime error: applying zero offset to null pointer
    sink = (long)(odd + (size_t)-one); // CHECK: [[@LINE]]:23: runtime error: addition of unsigned offset
    sink = (long)(odd - LONG_MAX * one); // CHECK: [[@LINE]]:23: runtime error: pointer index expression
    sink = (long)(odd + -one) + (long)(odd - (size_t)one) + (long)(odd - -one);

    *odd = 2;
    sink = *(bool *)odd; // CHECK: [[@LINE]]:12: runtime error: load of value 2, which is not a valid value for type
    free(header);
}

__attribute__((returns_nonnull, noinline)) static void *never_null(void *pointer)
{
    return pointer;
}

__attribute__((nonnull(2), noinline)) static void second(void *a, void *b)
{
    sink = a == b;
}

__attribute__((no_sanitize("shift", "signed-integer-overflow"))) static void exempt(void)
{
    sink = (one << 31) - one;
}

static void takes_int(int value)
{
    sink = 0;
}

static void calls(void)
{
    second(null, &calls);
    second(&calls, null); // CHECK: [[@LINE]]:20: runtime error: null pointer passed as argument 2
    // CHECK-NEXT: note: nonnull attribute specified here
    memcpy(null, "", zero); // CHECK: [[@LINE]]:12: runtime error: null pointer passed as argument 1
    never_null(null); // CHECK: runtime error: null pointer returned from function declared to never return null
    void (*volatile right)(int) = takes_int;
    int (*volatile foreign)(int) = abs;
    right(foreign(1));
    ((void (*)(long))right)(1); // CHECK: [[@LINE]]:{{.*}} through pointer to incorrect function type 'void (*)(long)'
    exempt();
}

int main(void)
{
    arithmetic();
    memory();
    calls();
}
