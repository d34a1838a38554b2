// What the optimiser is told holds for programs that pun types in the permitted ways, wrap around,
// or jump past declarations.
// RUN: $CXX $OPT -O2 "$SRC" -o t && ./t
#include <csetjmp>
#include <cstdio>

#define OPAQUE __attribute__((noinline))

typedef short __attribute__((may_alias)) AnyShort;
struct __attribute__((may_alias)) Overlay { long bits; };
union Pun { float real; int whole; unsigned words[1]; struct { int inner; } nested; };
struct Inner { int value; };
struct Outer : Inner { Inner member; Inner row[2]; };
struct __attribute__((packed)) Packed { char first; __int128 wide[2]; };
typedef float __attribute__((vector_size(16), aligned(4))) LooseFloats;

OPAQUE int by_typedef(int *a, AnyShort *b) { *a = 1; *b = 2; return *a; }
OPAQUE double by_class(double *a, Overlay *b) { *a = 1; b->bits = 0; return *a; }
OPAQUE int by_char(int *a, unsigned char *b) { *a = 1; *b = 3; return *a; }
OPAQUE int by_sign(int *a, unsigned *b) { *a = 1; *b = 4; return *a; }
OPAQUE unsigned by_union(Pun *a, Pun *b, int i) { a->words[i] = 1; b->real = 2; return a->words[i] ^ a->nested.inner / 2; }
OPAQUE int by_part(Outer *a, Inner *b, int i)
{
    a->value = a->member.value = a->row[i].value = 1;
    b->value = 5;
    return a->value * 100 + a->member.value * 10 + a->row[i].value;
}
OPAQUE void unaligned(Packed *p, LooseFloats *v) { p->wide[0] = p->wide[1] = 0; *v += *v; }
OPAQUE bool wraps(int value) { return __atomic_add_fetch(&value, 1, __ATOMIC_RELAXED) < 0; }
OPAQUE void fill(int *numbers, int value) { numbers[0] = numbers[9] = value; }

OPAQUE int bypass(int way)
{
    switch (way) {
        int skipped[10];
    case 0:
        fill(skipped, 6);
        {
            int other[10];
            fill(other, 7);
            return skipped[9] * 10 + other[0];
        }
    }
    return 0;
}

static std::jmp_buf point;
OPAQUE void jump() { std::longjmp(point, 1); }

int main()
{
    int whole;
    double real;
    Pun pun;
    Outer outer;
    std::printf("%d ", by_typedef(&whole, (AnyShort *)&whole));
    std::printf("%g ", by_class(&real, (Overlay *)&real));
    std::printf("%d ", by_char(&whole, (unsigned char *)&whole));
    std::printf("%d %x\n", by_sign(&whole, (unsigned *)&whole), by_union(&pun, &pun, 0));
    Inner *parts[] = {&outer, &outer.member, outer.row + 1};
    for (Inner *part : parts)
        std::printf("%d ", by_part(&outer, part, 1));
    alignas(16) Packed packed;
    alignas(16) float floats[5] = {1, 2, 3, 4, 5};
    unaligned(&packed, (LooseFloats *)(floats + 1));
    std::printf("%g %d %d\n", floats[4], wraps(__INT_MAX__), bypass(0));
    volatile int turns = 0;
    setjmp(point);
    turns = turns + 1;
    if (turns < 3)
        jump();
    std::printf("%d\n", turns);
}
