// always_inline functions keep their meaning: cleanups, handlers, by-value copies and alloca.
// RUN: $CXX $OPT -std=c++17 -c "$SRC" -o t.o && $CXX t.o -o t && ./t
// RUN: nm t.o | not grep -E 'guarded|filtered|both|changed|scratch'
extern "C" int printf(const char *, ...);
#define INLINE inline __attribute__((always_inline))

struct Guard {
    int id;
    INLINE ~Guard() { printf("guard %d\n", id); }
};
struct Large { long items[4]; };

void fail(int kind)
{
    if (kind == 1) throw 1;
    if (kind == 2) throw 'c';
    if (kind == 3) throw 2.5;
}

INLINE int guarded(int kind) { Guard guard{1}; fail(kind); return kind + 10; }
INLINE int filtered(int kind) { try { return guarded(kind); } catch (char) { return 20; } }
INLINE int both(int kind) { Guard guard{2}; return filtered(0) + filtered(kind); }
INLINE long changed(Large large) { return large.items[0] += 5; }
INLINE int scratch(int size) { char *room = (char *)__builtin_alloca(size); return room[size - 1] = 1; }
INLINE int countdown(int n) { return n ? 1 + countdown(n - 1) : 0; }

int main()
{
    for (int kind = 0; kind < 4; kind++) {
        try {
            Guard guard{3};
            printf("result %d\n", both(kind));
        } catch (double) {
            printf("double\n");
        } catch (int) {
            printf("int, then %d\n", filtered(2));
        }
    }
    Large large{{1}};
    long sum = changed(large);
    for (int i = 0; i < 10000; i++)
        sum += scratch(100000);
    printf("%ld %ld %d\n", sum, large.items[0], countdown(5));
}
