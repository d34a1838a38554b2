// RUN: . "$TESTS/windows/env"; solo
// Filters and __finally blocks reach every kind of variable, and a __try catches its own faults.
#include <stdio.h>
#include <winlite.h>

static int *volatile nowhere;
static volatile int zero;
__declspec(noinline) static void fault() { *nowhere = 1; }

struct Large { long long parts[4]; };
static void by_address(Large large)
{
    __try { fault(); } __except (printf("parameter %lld\n", large.parts[3]), 1) {}
}

static void over_aligned()
{
    alignas(64) int aligned = 11;
    int plain = 12;
    __try {
        __try { fault(); } __finally { printf("finally %d %d\n", aligned, plain); }
    } __except (printf("aligned %d %d\n", aligned++, plain++), 1) {
        printf("handler %d %d %d\n", aligned, plain, (int)((size_t)&aligned % 64));
    }
}

struct alignas(64) Wide { int value; };
__declspec(noinline) static int misalignment(const Wide &wide) { return (size_t)&wide % 64; }
static void over_aligned_temporary(int plain)
{
    plain += misalignment(Wide{1});
    __try { fault(); } __except (printf("temporary %d\n", plain), 1) {}
}

static void nested(int outer)
{
    __try {
        outer++;
    } __finally {
        int inner = 21;
        __try {
            __try { fault(); } __finally { printf("nested finally %d %d\n", outer, inner); }
        } __except (printf("nested filter %d %d\n", outer++, inner++), 1) {}
    }
    printf("after %d\n", outer);
}

struct First { virtual void one() {} int first = 1; };
struct Second { virtual void two() {} int second = 2; };
struct Both : First, Second {
    int own = 31;
    void two() override
    {
        __try { fault(); } __except (printf("this %d %d\n", first, own), 1) {}
    }
};

static int own_faults(int way)
{
    int progress = 0;
    __try {
        progress = 1;
        __try {
            if (way == 0)
                progress = *nowhere;
            if (way == 1)
                progress = 7 / zero;
            if (way == 2)
                __leave;
            if (way == 3)
                return -1;
        } __finally {
            progress += 10 + _abnormal_termination();
        }
        if (way == 2)
            *nowhere = 1;
    } __except (1) {
        printf("%lx ", (unsigned long)_exception_code());
    }
    return progress;
}

static int way_out() { return 1; }
static void after_the_block()
{
    __try { zero = 0; } __except (printf("wrong filter\n"), 1) {}
    if (0)
        __try { fault(); } __except (way_out()) {}
    *nowhere = 1;
}

int main()
{
    by_address({{1, 2, 3, 4}});
    over_aligned();
    over_aligned_temporary(13);
    nested(5);
    Both both;
    Second *volatile second = &both;
    second->two();
    for (int way = 0; way < 5; way++)
        printf("%d\n", own_faults(way));
    __try { after_the_block(); } __except (1) { printf("outside\n"); }
}
