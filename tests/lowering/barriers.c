// The forms of `asm` that serve as barriers and hints.
int printf(const char *, ...);

int main(void)
{
    int value = 1, copy;
    __asm__ volatile("" ::: "memory");
    __asm__ volatile("pause");
    __asm__ volatile("rep; nop" ::: "memory");
    __asm__ volatile("" : "+r"(value) : "g"(value + 1));
    __asm__("" : "=r"(copy) : "0"(value + 2));
    __asm__ volatile("" : : "r"(value++));
    printf("%d %d\n", value, copy);
}
