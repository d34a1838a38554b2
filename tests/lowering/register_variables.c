// A local variable with an `asm` label is in that register when it is an operand.
// RUN: $CC $OPT "$SRC" -o plain && ./plain
// RUN: $CC $OPT -O2 "$SRC" -o optimized && ./optimized
int main(void)
{
    register long a __asm__("r10") = 1;
    register long b __asm__("%r8") = 20;
    register int c __asm__("r12") = 300;
    register double d __asm__("xmm3") = 4000;
    register long sum __asm__("r13");
    __asm__("cvttsd2si %%xmm3, %%r13; add %%r10, %%r13; add %%r8, %%r13; add %%r12d, %%r13d"
            : "=&r"(sum)
            : "r"(a), "r"(b), "r"(c), "x"(d));
    return sum != 4321;
}
