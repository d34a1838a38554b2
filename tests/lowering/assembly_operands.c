// Inputs that differ in type from the outputs that they are tied to, and immediates to fold.
int printf(const char *, ...);

enum { STEP = 2 };

int main(void)
{
    int high, bits, sum = 0;
    long wide;
    __asm__("shrq $32, %q0" : "=r"(high) : "0"(7L << 32));
    __asm__("" : "=r"(wide) : "0"(5));
    __asm__("" : "=r"(bits) : "0"(1.0f));
    __asm__("addl %1, %0" : "+r"(sum) : "n"(__builtin_popcount(7) + (STEP && 1)) : "cc", "0", "%r8");
    printf("%d %ld %x %d\n", high, wide, bits, sum);
}
