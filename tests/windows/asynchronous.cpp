// RUN: . "$TESTS/windows/env"; solo /EHa
// Under /EHa a fault runs destructors and reaches `catch (...)`, wherever it happens.
#include <stdio.h>

static int *volatile nowhere;
static volatile int zero;

struct Noisy {
    int number;
    ~Noisy() { printf("~%d ", number); }
    virtual int get() { return number; }
};

static int read(int *place) noexcept { return *place; }

static int fault(int way)
{
    if (way == 0)
        return *nowhere;
    Noisy first;
    first.number = 1;
    if (way == 1)
        *nowhere = 1;
    {
        Noisy second;
        second.number = 2;
        if (way == 2)
            return 5 / zero;
        if (way == 3)
            return read(nowhere);
    }
    if (way == 4)
        return ((Noisy *)nowhere)->get();
    try {
        throw 1;
    } catch (int) {
        Noisy third;
        third.number = 3;
        if (way == 5)
            *nowhere = 1;
    }
    return way == 6 ? *nowhere : 0;
}

static void after_the_scopes()
{
    {
        Noisy outer;
        outer.number = 4;
        try {
            *nowhere = 1;
        } catch (int) {
            printf("wrong handler ");
        } catch (...) {
            printf("own ");
        }
    }
    *nowhere = 1;
}

int main()
{
    for (int way = 0; way < 9; way++) {
        int progress = 0;
        try {
            progress = 1;
            way == 8 ? after_the_scopes() : (void)(zero = fault(way));
            progress = 2;
        } catch (...) {
            printf("caught ");
        }
        printf("%d\n", progress);
    }
}
