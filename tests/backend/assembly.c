// The usual forms of inline assembly need no LLVM, and mean the same with it.
// RUN: . "$DIR/own.sh"; own $CC $OPT "$SRC" -o t && ./t
// RUN: $CC $OPT -O2 "$SRC" -o t && ./t | diff - "$DIR/assembly.out"
#include <cpuid.h>
#include <stdio.h>

typedef float Floats __attribute__((vector_size(16)));
struct Large { long items[5]; };

static void barriers(void)
{
    struct Large large = {{1, 2, 3, 4, 5}};
    Floats floats = {1, 2, 3, 4};
    double real = 2.5;
    char letter = 'x';
    __asm__ volatile("" : "+m,r"(large), "+m,r"(real) : "r,m"(letter) : "memory");
    __asm__("# a comment" : "+x"(floats), "+r"(real) : "X"(&large), "g"(7));
    printf("%ld %g %g\n", large.items[4], floats[2], real);
}

static void arithmetic(unsigned long a, unsigned long b)
{
    unsigned long low, high, quotient, rest;
    unsigned word = 0x11223344;
    unsigned short half = 0x1234;
    _Bool carry;
    int is_less;
    __asm__("mulq %3" : "=a"(low), "=d"(high) : "%0"(a), "rm"(b) : "cc");
    __asm__("div{q %4| %4}" : "=a"(quotient), "=d"(rest) : "0"(low + 5), "1"(high), "rm"(b));
    __asm__("bswap %0; roll %1, %0; rorl %%cl, %0" : "+r"(word) : "I"(12), "c"(4));
    __asm__("rorw $8, %w0" : "+r"(half));
    __asm__("addq %2, %0" : "+r"(a), "=@ccc"(carry) : "er"(-1L));
    __asm__("cmpl %k1, %k2" : "=@ccl"(is_less) : "r"(3L), "r"(2L));
    __asm__("leaq 2*4+%c[more](%1,%1,4), %0" : "=r"(b) : "r"(10L), [more] "i"(100));
    printf("%lx %lx %lx %lx %x %x %d %d %lu\n", low, high, quotient, rest, word, half, carry,
           is_less, b);
}

static int counter = 5;

static void memory(long *cell)
{
    int added = 3;
    char was_set, text[8] = "";
    void *cursor = text;
    unsigned long count = 5, self;
    unsigned short control;
    unsigned state;
    __asm__ volatile("lock; xaddl %0, %1" : "+r"(added), "+m"(counter));
    __asm__ volatile("lock btsq %2, %0\n\tsetc %1" : "+m"(*cell), "=q"(was_set) : "Jr"(40L));
    __asm__ volatile("rep stosb" : "+D"(cursor), "+c"(count) : "a"('z') : "memory");
    __asm__("movq %%fs:0, %0" : "=r"(self));
    __asm__ volatile("fnstcw %0; fldcw %0; stmxcsr %1" : "=m"(control), "=m"(state));
    printf("%d %d %lx %d %s %d %x %x\n", added, counter, *cell, was_set, text,
           *(unsigned long *)self == self, control, state & ~63);
}

static int sum_to(int limit)
{
    int sum;
    __asm__("xorl %0, %0; testl %1, %1; jz .Ldone%=\n"
            "1: addl %1, %0; decl %1; jnz 1b\n.Ldone%=:"
            : "=&r"(sum), "+r"(limit) : : "rbx", "r12");
    return sum;
}

static void announce(int *value) { printf("leaving %d\n", *value); }

static int sign(int value)
{
    __attribute__((cleanup(announce))) int doubled = value;
    __asm__ goto("addl %0, %0; js %l[negative]; cmpl %1, %0; je %l4"
                 : "+r"(doubled) : "r"(0) : "cc" : negative, zero);
    return 1;
negative:
    return -1;
zero:
    return 0;
}

int main(void)
{
    long cell = 1;
    unsigned a, b, c, d;
    barriers();
    arithmetic(0xfedcba9876543210, 0x123456789);
    memory(&cell);
    printf("%d %d\n", sum_to(10), sum_to(0));
    for (int value = -4; value <= 4; value += 4)
        printf("%d\n", sign(value));
    __get_cpuid(1, &a, &b, &c, &d);
    __asm__ volatile("lfence; .byte 0x0f, 0x31" : "=a"(a), "=d"(b));
    printf("%d %d\n", !!(d & bit_SSE2), a || b);
}
