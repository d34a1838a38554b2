// Every way out of a scope runs just the cleanups that it crosses.
#include "noisy.h"

static int wander(int way)
{
    Noisy outer(1);
    int turns = 0;
again:
    for (Noisy counter(2); turns++ < 2;) {
        Noisy first(3);
        if (way == 0)
            break;
        try {
            Noisy second(4);
            switch (way) {
            case 1: continue;
            case 2: { Noisy third(5); goto out; }
            case 3: goto again;
            case 4: return second.id;
            case 5: { Noisy third(6); break; }
            default: throw Noisy(7);
            }
        } catch (Noisy copy) {
            Noisy inner(8);
            if (way == 6)
                goto out;
            if (way == 7)
                continue;
            return copy.id;
        }
        Noisy last(9);
    }
    {
        Noisy skipped(10);
        goto out;
    }
out:
    return -1;
}

static Noisy named(bool fails)
{
    Noisy before(1);
    Noisy result(2);
    Noisy after(3);
    if (fails)
        throw 0;
    return result;
}

static Noisy named_in_loop()
{
    for (int i = 1;; i++) {
        Noisy result(i);
        if (i == 3)
            return result;
    }
}

static void report(int *value) { printf("cleanup%d ", *value); }

struct Thrower {
    int id;
    ~Thrower() noexcept(false)
    {
        printf("~%d ", id);
        if (id == 2)
            throw id;
    }
};
struct Members : Noisy { Thrower a{1}, b{2}, c{3}; };

int main()
{
    for (int way = 0; way < 9; way++)
        printf("=%d\n", wander(way));
    attempt("named", [] { Noisy n = named(false); printf("| "); named(true); }, 3);
    attempt("loop", [] { named_in_loop(); }, 2);
    attempt("attribute", [] {
        for (int i = 0; i < 2; i++) {
            __attribute__((cleanup(report))) int guarded = i;
            if (!Noisy(i))
                continue;
        }
    }, 1);
    attempt("array", [] { Thrower all[2][2] = {{{0}, {1}}, {{2}, {3}}}; });
    attempt("members", [] { Members m; });
    attempt("delete", [] { delete[] new Thrower[3]{{1}, {2}, {3}}; });
}
