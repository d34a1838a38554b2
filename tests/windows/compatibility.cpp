// RUN: . "$TESTS/windows/env"; solo /w /std:c++14
// RUN: not $CL /Zs /EHsc /permissive- -fno-ms-compatibility -- "$SRC" 2>/dev/null
// Mistakes that Microsoft's compiler accepts, and real code relies on.
#include <stdio.h>

template <class T> struct Base {
    typedef T Number;
    template <class U> static U convert(T value) { return U(value); }
    T field = 1;
    virtual T method() { return 2; }
};
template <class T> struct Derived : Base<T> {
    Number own = 4;
    Number sum(Number extra)
    {
        Number *place = &own;
        return field + method() + *place + convert<int>(extra);
    }
};
struct Overrider : Derived<int> { int method() { return 20; } };
template <class T> struct Mixin : T { int get() { return field + method(); } };

template <class T> int late(T value)
{
    T::Number typed = 1;
    return pick(1.5) + Later::constant + typed + (value + 1.0);
}
template <class T> void never_used() { this is never parsed; }
static int pick(double) { return 10; }
struct Later { enum { constant = 100 }; };
static int operator+(const Base<int> &, double) { return 1000; }

enum Forward;
static Forward early;
enum Forward { first = 5 };
int becomes_static();
static int becomes_static() { return 6; }
void relaxed() throw();
void relaxed() {}
void throws_anything() throw(...) {}

struct Old {
    Old::Old() {}
    int Old::qualified() { return 7; }
    virtual int pure() = 0 { return 8; }
    virtual void nothing() abstract;
};
struct New : Old { int pure() { return Old::pure(); } void nothing() {} };

struct Befriended;
namespace inner { class Secret { friend struct Befriended; int value = 9; }; }
struct Befriended { static int read() { return inner::Secret().value; } };

struct Root { int value; };
struct Branch : Root {};
struct Twice : Branch, Root {};

static int skips(bool jumps)
{
    if (jumps)
        goto end;
    int initialized = 1;
    return initialized;
end:
    return 2;
}

const type_info *known_from_the_start;
struct Closed sealed {};
static_assert(__is_sealed(Closed) && !__is_sealed(Root), "");

// The second call's terminator lies in the stack slot that the first has filled.
static long long last_of(int count, ...)
{
    __builtin_va_list args;
    __builtin_va_start(args, count);
    long long last = 0;
    while (count--)
        last = __builtin_va_arg(args, long long);
    return last;
}

int main()
{
    last_of(4, 1LL, 2LL, 3LL, -1LL);
    printf("%lld\n", last_of(4, 1LL, 2LL, 3LL, 0));
    printf("%d %d %d\n", Overrider().sum(8), Mixin<Base<int>>().get(), late(Base<int>()));
    early = first;
    printf("%d %d %d %d %d\n", early, becomes_static(), New().qualified(), New().pure(), Befriended::read());
    void *function = skips;
    Twice twice;
    Root *direct = &twice;
    __unaligned int *loose = &direct->value;
    int *plain = loose;
    printf("%d %d %d\n", ((int (*)(bool))function)(true), (int)((char *)plain - (char *)&twice),
           (short)(char *)0x12345);
}
