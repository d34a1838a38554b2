// RUN: for level in 0 2; do $CC $OPT -O$level "$SRC" -o program && ./program || exit; done
// RUN: $CC $OPT -m32 -c "$SRC" -o program.o
// No general register holds a long double, so the operand takes its other choice.
int main(void)
{
    long double value = 1.5L;
    __asm__ volatile("" : "+r,m"(value) : : "memory");
    __asm__ volatile("" : : "g"(value));
    __asm__("fldt %0; fadd %%st(0), %%st(0); fstpt %0" : "+rm"(value));
    return value != 3;
}
