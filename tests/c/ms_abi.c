// The convention of Windows, between halves that chime and Clang compile.
// RUN: $REF_CC -DCALLEE -c "$SRC" && $CC $OPT "$SRC" ms_abi.o -o t && ./t
// RUN: $CC $OPT -DCALLEE -c "$SRC" && $REF_CC "$SRC" ms_abi.o -o t && ./t | diff - "$DIR/ms_abi.out"
#define WINAPI __attribute__((ms_abi))
int printf(const char *, ...);

typedef struct { float x, y; } Small;
typedef struct { long a, b; } Pair;
typedef Pair (WINAPI *Mixer)(int, double, Small, char, float, Pair);

Pair WINAPI mix(int, double, Small, char, float, Pair);
Small flip(Small) WINAPI;

#ifdef CALLEE
Pair mix(int a, double b, Small c, char d, float e, Pair f)
{
    f.a += a + b + c.y;
    return (Pair){f.a, d + e + f.b};
}
WINAPI Small flip(Small s) { return (Small){s.y, s.x}; }
#else
int main(void)
{
    Mixer mixer = mix;
    Pair given = {1000, 2000}, made = mixer(1, 20, flip((Small){300, 0}), 4, 50, given);
    printf("%ld %ld %ld\n", made.a, made.b, given.a);
}
#endif
