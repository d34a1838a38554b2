int printf(const char *, ...);

static void *buffer[5];

__attribute__((noinline)) static void leave(void)
{
    __builtin_longjmp(buffer, 1);
}

int main(void)
{
    volatile int passes = 0;
    if (__builtin_setjmp(buffer) == 0) {
        passes++;
        leave();
    }
    printf("%d\n", passes);
}
