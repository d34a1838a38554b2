// RUN: for flags in -fshort-enums -fshort-wchar -fpack-struct "-fpack-struct=4 -fpack-struct" "-fshort-enums -fno-short-enums"; do for language in c c++; do $CC -x $language $flags "$SRC" -o own && $REF_CC -w -x $language $flags "$SRC" -o reference && ./own > own.txt && ./reference | diff - own.txt; done; done
// RUN: $CL --target=x86_64-pc-windows-msvc /Zp /DPACKED_SIZE=11 /Zs -- "$SRC"
// RUN: $CL --target=x86_64-pc-windows-msvc /Zp4 /DPACKED_SIZE=16 /Zs -- "$SRC"
// RUN: not $CC -fpack-struct=3 -c "$SRC" 2>&1 | grep 'not 3'
// Flags that change the sizes of types.
#include <stddef.h>
#ifdef __cplusplus
extern "C"
#endif
int printf(const char *, ...);

enum Small { SMALL = 200 };
enum Signed { SIGNED = -200 };
enum Large { LARGE = 70000 };
struct Mixed { char c; double d; short s; };
#pragma pack(2)
struct Chosen { char c; int i; };
#pragma pack()
struct Restored { char c; long long l; enum Small e : 8; unsigned bits : 30; };

#ifdef PACKED_SIZE
_Static_assert(sizeof(struct Mixed) == PACKED_SIZE && sizeof(struct Chosen) == 6, "");
#endif

int main(void)
{
    static const wchar_t text[] = L"a\U0001F600";
    printf("%d %d %d %d\n", (int)sizeof(enum Small), (int)sizeof(enum Signed), (int)sizeof(enum Large), (int)sizeof(SMALL));
    printf("%d %d %d\n", (int)sizeof(struct Mixed), (int)sizeof(struct Chosen), (int)sizeof(struct Restored));
    printf("%d %x %d %d %d\n", (int)sizeof text, text[1], (wchar_t)-1 < 0, __WCHAR_MAX__, __SIZEOF_WINT_T__);
}
