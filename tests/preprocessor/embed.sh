# `#embed` and `__has_embed`, in C and C++, also through preprocessed text.
mkdir data
printf 'a\r\n\0\377' >data/bytes
: >empty
cat >embed.c <<'END'
int printf(const char *, ...) __asm__("printf");
#define NAME "empty"
#define TWO 2
#define LAST 9
static const char all[] = {
#embed <bytes>
};
static const int part[] = {
#embed "data/bytes" __limit__(TWO + 1) clang::offset(2) prefix(7, (8), ) suffix(, LAST) if_empty(1)
};
static const int none =
#embed NAME prefix(1 +) if_empty(5)
    ;
#if __has_embed(<bytes>) != __STDC_EMBED_FOUND__ || __has_embed(NAME) != __STDC_EMBED_EMPTY__ || \
    __has_embed(<bytes> limit(0)) != 2 || __has_embed(<empty>) || __has_embed(<bytes> other::x(1))
#error
#endif
int main(void)
{
    for (unsigned i = 0; i < sizeof all; i++)
        printf("%d ", (unsigned char)all[i]);
    for (unsigned i = 0; i < sizeof part / sizeof *part; i++)
        printf("%d ", part[i]);
    return printf("%d line %d\n", none, __LINE__) < 0;
}
END
$CC -std=c23 -Wall -Werror --embed-dir=data -MD embed.c -o program && ./program
grep -o 'data/bytes\|empty' program.d
$CC -E --embed-dir=data embed.c -o embed.i && $CC embed.i -o program && ./program
$CXX -x c++ --embed-dir=data embed.c -o program && ./program
for line in '"missing"' '"empty" limit(-1)' '"empty" limit' '"empty" prefix() prefix()' \
    '"empty" other' '"empty" suffix((' '"empty" 1'; do
    echo "#embed $line" >bad.c
    not $CC -fsyntax-only -fno-caret-diagnostics bad.c 2>&1
done
