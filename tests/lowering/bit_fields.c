// Bit-fields of every width and position keep their values and leave their neighbours alone.
int printf(const char *, ...);

struct Mixed { char before; int a : 3; unsigned b : 13; long c : 41; _Bool d : 1; char after; };
struct __attribute__((packed)) Packed {
    unsigned char a : 3;
    long long b : 63;
    unsigned __int128 c : 127;
    short d : 9;
};
static struct Mixed mixed = {'x', -3, 8000, -1099511627000, 1, 'y'};
static struct Packed packed = {5, -77, ((unsigned __int128)3 << 125) + 9, -200};

static void show(struct Mixed m, struct Packed p)
{
    printf("%c %d %d %ld %d %c | %d %lld %llx %llx %d\n", m.before, m.a, m.b, (long)m.c, m.d, m.after,
           p.a, (long long)p.b, (long long)(p.c >> 64), (long long)p.c, p.d);
}

int main(void)
{
    show(mixed, packed);
    printf("%d ", mixed.a = 5);
    printf("%d ", mixed.b += 500);
    printf("%d ", mixed.a--);
    printf("%d ", --mixed.a);
    printf("%d ", mixed.d--);
    printf("%d\n", packed.d *= 3.5);
    mixed.c <<= 3;
    packed.b = -packed.b << 50;
    packed.c = ~packed.c;
    show(mixed, packed);
    int three = 3;
    show((struct Mixed){'p', three, three * 4000, .after = 'q'}, (struct Packed){.c = -three});
    printf("%d\n", three > 2 ? mixed.a : packed.d);
}
