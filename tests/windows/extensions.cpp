// RUN: . "$TESTS/windows/env"; mixed /w
// Microsoft's extensions to C++.
#include <stdio.h>

struct _GUID { unsigned long first; unsigned short second, third; unsigned char rest[8]; };
struct __declspec(uuid("0000000A-000b-000C-C000-000000000046")) Unknown;
__interface __declspec(uuid("{12345678-9abc-def0-1234-56789abcdef0}")) Shape { int sides(); };
template <class T, const _GUID *id = &__uuidof(T)> struct Pointer { static const _GUID *get(); };
const _GUID *other_unknown();
int count_sides(Shape *shape);
struct Narrow { int *__ptr32 signed_one; int *__ptr32 __uptr unsigned_one; };
void fill(Narrow *narrow, int *__ptr32 value);

#pragma pointers_to_members(full_generality, multiple_inheritance)
struct Plain {};
static_assert(sizeof(void (Plain::*)()) == 16, "");
#pragma pointers_to_members(best_case)

#ifdef LIB_HALF
const _GUID *other_unknown() { return &__uuidof(Unknown *); }
template <> const _GUID *Pointer<Shape>::get() { return &__uuidof(Pointer<Shape>); }
int count_sides(Shape *shape) { return shape->sides(); }
void fill(Narrow *narrow, int *__ptr32 value) { narrow->signed_one = narrow->unsigned_one = value; }
#else
template <> const _GUID *Pointer<Shape>::get();
struct Square sealed : Shape { int sides() override { return 4; } };
static_assert(__is_abstract(Shape) && sizeof(Narrow) == 8, "");

static void guids()
{
    const _GUID &id = __uuidof(Unknown);
    constexpr unsigned long first = __uuidof(Shape).first;
    printf("%lx %x %x %x %lx %lx\n", id.first, id.third, id.rest[0], id.rest[7], first,
           __uuidof(0).first);
    Square square;
    printf("%d %d %d\n", &id == other_unknown(), Pointer<Shape>::get() == &__uuidof(Shape &),
           count_sides(&square));
    Narrow narrow;
    fill(&narrow, (int *__ptr32)0x80000000);
    printf("%llx %llx\n", (long long)(int *)narrow.signed_one, (long long)(int *)narrow.unsigned_one);
}

template <class T> struct Grid {
    T cells[2][2] = {}, hidden = 1;
    T get_cell(int row, int column) { return cells[row][column]; }
    void put_cell(int row, int column, T value) { cells[row][column] = value; }
    T get_value() const { return hidden; }
    T put_value(T value) { return hidden = value; }
    __declspec(property(get = get_cell, put = put_cell)) T cell[][];
    __declspec(property(get = get_value, put = put_value)) T value;
    void twice() { value *= 2; }
};
static_assert(sizeof(Grid<int>) == 20, "");

static void properties()
{
    Grid<int> grids[2], *next = grids;
    int index = 0;
    next->value = 5;
    (next++)->value += 2;
    grids->twice();
    int old = grids->value++;
    --(grids->value);
    next->cell[1][0] = 7;
    next->cell[++index][0] *= 3;
    printf("%d %d %d %d\n", old, grids->value, next->cell[1][0], index);
}

struct Left { virtual int which(int) { return 1; } typedef int Number; };
struct Right { int which(const char *) { return 2; } };
struct Both : Left, Right {
    int which(int) override
    {
        __super::Number tens = 10 * __super::which(0);
        return tens + __super::which("");
    }
};
template <class Base> struct Over : Base { int which(int n) { return 100 + __super::which(n); } };

__if_exists(Left::Number) { int found = 1; }
__if_not_exists(Left::Nothing) { struct Member { __if_exists(found) { int value = 2; } }; }
__if_exists(nothing) { this is never parsed }
template <class T> int probe()
{
    __if_exists(T::Number) { return sizeof(typename T::Number); }
    __if_not_exists(T::Number) { return 0; }
}

#define WIDEN(x) L##x
#define WIDE(x) WIDEN(x)
#define CHARACTER(x) #@x
#define CALL(f, ...) f("no more\n", __VA_ARGS__)
#define COMMENT /##/
namespace outer { struct Named { const char *get() { return __FUNCTION__; } }; }
void show() { printf("in " __FUNCTION__ " %ls %s %s %c\n", WIDE(__FUNCTION__), __FUNCDNAME__, outer::Named().get(), CHARACTER(q)); }
COMMENT the rest of this line is gone

#pragma section(".mine$a", read, write)
#pragma section(".mine$z", read, write)
__declspec(allocate(".mine$a")) int before = 1;
#pragma data_seg(push, saved, ".mine$m")
int between = 2;
#pragma data_seg(pop, saved)
int elsewhere = 3;
__declspec(allocate(".mine$z")) int after = 4;

int main()
{
    guids();
    properties();
    printf("%d %d\n", Over<Both>().which(0), found + Member().value + probe<Left>() + probe<Right>());
    show();
    CALL(printf);
    int *volatile places[] = {&between, &elsewhere};
    for (int *place : places)
        printf("%d\n", (size_t)place > (size_t)&before && (size_t)place < (size_t)&after);
}
#endif
