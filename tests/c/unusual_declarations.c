// RUN: $CC $OPT -std=gnu23 -w "$SRC" -o program && ./program
typedef short Small;
_Static_assert(_Generic(const Small, const short: 1, short: 0));

int main(void)
{
    auto int a = 1;
    long auto b = 2;
    auto Small c = 3;
    auto deduced = c;
    struct {
        typeof(({ long local; &local; })) pointer;
        unsigned bits : 2 // the last semicolon may be missing
    } record = {&b};
    return !(a + *record.pointer + c == 6 && sizeof deduced == 2 && (0, record.bits) - 1 < 0);
}
