// `ms_struct` places bit-fields as Microsoft's compiler does.
// RUN: $CC $OPT "$SRC" -o program && ./program
#define MS __attribute__((ms_struct))

struct MS Mixed { char low : 3, high : 5; int wide : 4; char last; };
struct MS Breaks { char first; int : 0; char second : 1; short : 0; char third; };
union MS Either { int bits : 3; char byte; };
#pragma pack(2)
struct MS Packed { char first; int bits : 20, more : 20; };

_Static_assert(sizeof(struct Mixed) == 12 && __builtin_offsetof(struct Mixed, last) == 8, "");
_Static_assert(sizeof(struct Breaks) == 4 && __builtin_offsetof(struct Breaks, third) == 2, "");
_Static_assert(sizeof(union Either) == 4 && _Alignof(union Either) == 1, "");
_Static_assert(sizeof(struct Packed) == 10, "");

int main(void)
{
    static struct Mixed mixed;
    mixed.high = 1, mixed.wide = 5;
    const unsigned char *bytes = (const unsigned char *)&mixed;
    return !(bytes[0] == 8 && bytes[4] == 5);
}
