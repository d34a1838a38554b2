// Operands and constraints of inline assembly.
int printf(const char *, ...);

typedef int Ints __attribute__((vector_size(16)));
struct Flags { unsigned low : 4, high : 4; };

__asm__(".text\n.globl forty\nforty: movl $40, %eax\n ret");
int forty(void);

static long system_call(long number)
{
    register long result __asm__("rax") = number;
    __asm__ volatile("syscall" : "+r"(result) : : "rcx", "%r11", "memory");
    return result;
}

int main(void)
{
    int memory = 5, sum;
    struct Flags flags = {1, 2};
    _Bool is_less;
    Ints v = {1, 2, 3, 4};
    long double root = 81;
    __asm__("addl %[step], %0; lea %c2(%q3), %1" : "+m"(memory), "=&r"(sum) : [step] "i"(1 + 2), "r"(10L));
    __asm__("{incl %0|inc %0}" : "+r"(sum));
    __asm__("movl $9, %0" : "=r"(flags.high));
    __asm__("cmpl %2, %1" : "=@ccl"(is_less) : "r"(memory), "g"(sum));
    __asm__("paddd %0, %0" : "+x"(v));
    __asm__("" : "+g,x"(v));
    __asm__("fsqrt" : "+t"(root));
    __asm__("jmp .Lskip%=; ud2; .Lskip%=: xorl %%ecx, %%ecx" : : : "ecx");
    printf("%d %d %d %d %d %d %Lg %d %d\n", memory, sum, flags.low, flags.high, is_less, v[3], root,
           forty(), system_call(39) > 0);
}
