// The types and values of literals.
extern "C" int printf(const char *, ...);

template <class T, unsigned long N> void show(const T (&units)[N])
{
    printf("%zu:", sizeof(T));
    for (T unit : units)
        printf(" %x", sizeof(T) == 1 ? unit & 0xFFU : static_cast<unsigned>(unit));
    printf("\n");
}

int main()
{
    printf("%d %d %d %d %llu\n", 0'17, 0xF'F, 0b1'01, 1'000, 18446744073709551615ULL);
    printf("%zu %zu %zu %zu\n", sizeof 2147483648, sizeof 0x80000000, sizeof 1lu, sizeof 1.f);
    printf("%a %a %a %La %a\n", 0x1.8p1, .1e-1, 0.1f, 0.1L, 09.5);
    // Just above the midpoint of two floats: rounding twice would go down.
    printf("%a\n", 1.00000005960464477539062500000000000001f);
    printf("%d %d %d %x %x %x\n", '\377', '\0', '\'', 'abcd', u'é', U'\U0001F600');
    show("a\tb\x41\1012\?é\u00e9");
    show(u8"\u20ac" "x");
    show("\xff" u"é\U0001F600");
    show(U"€" R"(\n)");
    show(L"\x12345678" "é");
    show(R"fence()"
)fence");
    show("\x1" "2");
}
