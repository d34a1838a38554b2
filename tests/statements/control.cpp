// Scopes of conditions and loops, in ordinary code and in an instantiation.
#include <initializer_list>
#include <stdio.h>

struct Guard {
    int id;
    Guard(int id) : id(id) { printf("+%d ", id); }
    ~Guard() { printf("-%d ", id); }
    explicit operator bool() const { return id % 10 < 3; }
};
struct End {};
struct Cursor {
    int n;
    int operator*() const { return n; }
    void operator++() { n--; }
    bool operator!=(End) const { return n > 0; }
};
struct Countdown { Guard guard; Cursor begin() { return {guard.id}; } End end() { return {}; } };
namespace library {
struct Bag { int items[2]; };
const int *begin(const Bag &bag) { return bag.items; }
const int *end(const Bag &bag) { return bag.items + 2; }
}
enum class Op : char { add, subtract, other };

#define BODY \
    if (Guard a(1); Guard b = 5) printf("then "); else printf("else%d ", a.id + b.id); \
    int n = 10; \
    while (Guard g = n++) { if (g.id == 11) continue; printf("turn "); } \
    for (Guard g(20); Guard h = g.id; g.id++) if (h.id == 21) break; \
    if (n) Guard lone(30); \
    puts(""); \
    for (int i : Countdown{3}) printf("%d ", i); \
    for (auto i : library::Bag{{4, 5}}) printf("%d ", i); \
    int grid[2][2] = {{1, 2}, {3, 4}}; \
    for (auto &row : grid) for (int &cell : row) cell *= 2; \
    for (int i : {grid[0][1], grid[1][1]}) printf("%d ", i); \
    switch (Guard g(40); Op op = Op::subtract) { \
    case Op::add: printf("add "); \
    case Op::subtract: printf("subtract "); [[fallthrough]]; \
    default: int unset; unset = 1; printf("default%d ", unset); \
    } \
    again: { Guard g(n); if (n++ < 15) goto again; } \
    do printf("%d ", ({ if (n == 17) continue; Guard g(n); n * 2; })); while (++n < 19); \
    puts("");

void ordinary() { BODY }
template <class T> void instantiated() { BODY }

template <class T> auto describe(T value)
{
    if constexpr (sizeof(T) == 1)
        return "byte";
    else if constexpr (constexpr int size = sizeof(T); size == 4)
        return value + size;
    else
        return value.missing;
}
auto discarded()
{
    if constexpr (sizeof(int) == 1)
        return "never";
    else
        return 2.5;
}
auto factorial(int n)
{
    if (n < 2)
        return 1L;
    return n * factorial(n - 1);
}
int global;
decltype(auto) reference() { return (global); }
decltype(auto) copy() { return global; }
auto nothing() {}
static_assert(__is_same(decltype(copy()), int) && __is_same(decltype(nothing()), void));

int main()
{
    ordinary();
    instantiated<int>();
    reference() = 8;
    printf("%s %d %.1f %ld %d\n", describe('c'), describe(3), discarded(), factorial(5), copy());
}
