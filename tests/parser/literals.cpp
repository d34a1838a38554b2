// The types of literals, literal operators and `offsetof`.
extern "C" int printf(const char *, ...);

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;
#define IS(expression, ...) static_assert(same<decltype(expression), __VA_ARGS__>)
IS(2147483647, int);
IS(2147483648, long);
IS(0x80000000, unsigned);
IS(0xffffffffffffffff, unsigned long);
IS(1ull, unsigned long long);
IS(1ll, long long);
IS(1.f, float);
IS('a', char);
IS(u8'a', char);
IS(U'a', char32_t);
IS(L"ab" "c", const wchar_t (&)[4]);
IS(u"\U0001F600", const char16_t (&)[3]);
static_assert('\xff' == -1);

int operator""_n(unsigned long long n) { return n + 1; }
int operator""_n(long double) { return -1; }
int operator""_n(char c) { return c; }
int operator"" _n(const char *, decltype(sizeof 0) length) { return length; }
int operator""_n(const char16_t *, decltype(sizeof 0) length) { return -(int)length; }
const char *operator""_raw(const char *digits) { return digits; }
template <char... C> int operator""_digits() { return sizeof...(C); }

struct Base { int first; };
struct Record : Base {
    struct { char tag; long values[4]; } inner;
    union { short a; struct { char b, c; }; };
    Record() { printf("%s\n", __func__); }
    template <class T> void show() { printf("%s %s\n", __func__, __PRETTY_FUNCTION__); }
};

int main()
{
    printf("%d %d %d %d %d\n", 4_n, 4.0_n, 'a'_n, "abc"_n, u"ab"_n);
    printf("%s %d %d\n", 0x1F_raw, 123456789012345678901234567890_digits, operator""_n(1ull));
    Record().show<int>();
    int i = 2;
    printf("%zu %zu %zu %zu\n", __builtin_offsetof(Record, first), __builtin_offsetof(Record, inner.values[1]),
           __builtin_offsetof(Record, inner.values[i]), __builtin_offsetof(Record, c));
}
