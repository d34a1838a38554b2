// Which constructor or conversion function each form of initialisation runs.
#include <initializer_list>
#include <stdio.h>

struct Noisy {
    Noisy() { printf("default "); }
    Noisy(int) { printf("int "); }
    explicit Noisy(const char *) { printf("text "); }
    Noisy(int, double) { printf("pair "); }
    Noisy(const Noisy &) { printf("copy "); }
    Noisy(Noisy &&) { printf("move "); }
};
struct Derived : Noisy { using Noisy::Noisy; int extra = 4; };
struct List {
    List() { printf("empty "); }
    List(int, int) { printf("two "); }
    List(std::initializer_list<int> items) { printf("list%zu ", items.size()); }
};
struct Maker { operator Noisy() const { return 1; } };
struct Guarded { explicit operator List() const { return {1}; } };
struct Alias { int *place; operator int &() const { return *place; } };
struct Base { int id; };
struct Aggregate : Base { Noisy noisy; int twice = id * 2; const int &alias = id; char text[3]; };
struct Zeroed { int value; Noisy noisy; };
union Choice { char letter; int number = 9; };
enum class Byte : unsigned char {};
struct Bits { unsigned narrow : 4; };

#define SHOW(...) { __VA_ARGS__; puts(""); }
int main()
{
    SHOW(Noisy a, b{}, c = 1, d("x"), e = {1, 2}, f = Noisy(Noisy(1)), g{Noisy()}, h({1, 2}));
    SHOW(Noisy a; Noisy b = a, c{a}, d = static_cast<Noisy &&>(a), e = Derived(1));
    SHOW(Derived a(1, 2), b = 3; printf("%d", a.extra));
    SHOW(List a{}, b(1, 2), c{1, 2}, d({1, 2, 3}), e{{}});
    SHOW(Noisy a = Maker(); const Noisy &b = Maker(); List c(Guarded{}));
    SHOW(Noisy row[3] = {1, {1, 2}}, grid[2][1]);
    SHOW(Aggregate a{{5}, 1}, b = {6, {}, 7, a.id, "hi"}; printf("%d %d %d %s", a.twice, a.alias, b.alias, b.text));
    SHOW(printf("%d %d %d", Zeroed().value, Choice{}.number, Choice{'a'}.letter));
    SHOW(printf("%d %d", int(Byte{200}), char{Bits{3}.narrow > 1}));
    SHOW(int n = 1; int &a = Alias{&n}; const long &b = n; const int &c{n}; n++; printf("%d %ld %d", a, b, c));
    SHOW(Bits bits{3}; const unsigned &a = bits.narrow; bits.narrow++; printf("%u %d", a, bits.narrow - 5 < 0));
    SHOW(const int (&a)[3] = {1, 2}; std::initializer_list<Noisy> b = {1, {1, 2}}; printf("%d %zu", a[2], b.size()));
}
