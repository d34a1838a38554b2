// Intrinsics and assembly take no unwind edge from the call that they are inlined into.
#include <emmintrin.h>
extern "C" int printf(const char *, ...);

struct Guard {
    ~Guard() { printf("done\n"); }
};

inline __attribute__((always_inline)) int twice(int value)
{
    __asm__("addl %0, %0" : "+r"(value));
    return value;
}

int main()
{
    Guard guard;
    printf("%d\n", twice(_mm_movemask_pd(_mm_set_pd(-1, -2))));
}
