// Attributes that change the code, with both back ends.
// RUN: . "$DIR/own.sh"; own $CXX $OPT -fstack-protector-all "$SRC" -o t && ./t
// RUN: $CXX $OPT -O2 "$SRC" -o t && ./t | diff - "$DIR/attributes.out"
// RUN: $CXX $OPT -DNAKED "$SRC" -o t && ./t | diff - "$DIR/attributes.out"
#include <cstdio>

struct Pair { long first, second; };
struct Large { long items[4]; };

// Each of these would overflow the stack as ordinary calls.
static long count_odd(long left, long sum);
static long count_even(long left, long sum)
{
    if (!left)
        return sum;
    [[clang::musttail]] return count_odd(left - 1, sum + 2);
}
static long (*volatile next_step)(long, long) = count_even;
static long count_odd(long left, long sum) { __attribute__((musttail)) return next_step(left - 1, sum + 1); }

static Pair rotate(int left, long a, long b, long c, long d, long e, long f, long g)
{
    if (!left)
        return {a, g};
    [[clang::musttail]] return rotate(left - 1, b, c, d, e, f, g, a);
}

struct Walker {
    Large walk(int left)
    {
        if (!left)
            return {{1, 2, 3, 4}};
        [[clang::musttail]] return walk(left - 1);
    }
};

extern "C" {
static int doubled(int value) { return 2 * value; }
__attribute__((no_stack_protector)) int (*choose())(int) { return doubled; }
int chosen(int) __attribute__((ifunc("choose")));
static int hidden(int) __attribute__((ifunc("choose")));
}

#ifdef NAKED
__attribute__((naked)) int add(int, int) { __asm__("leal (%rdi,%rsi), %eax; ret"); }
#else
__attribute__((target_clones("avx2", "default"))) int add(int a, int b) { return a + b; }
#endif

struct Noisy {
    const char *name;
    ~Noisy() { std::printf("%s destroyed\n", name); }
};
[[clang::no_destroy]] Noisy kept{"kept"};
Noisy usual{"usual"};

int main()
{
    Pair pair = rotate(7 * 1000000 + 2, 1, 2, 3, 4, 5, 6, 7);
    std::printf("%ld %ld %ld %ld\n", count_even(10000000, 0), pair.first, pair.second,
                Walker().walk(5000000).items[3]);
    int (*volatile pointer)(int) = hidden;
    std::printf("%d %d %d\n", chosen(4), pointer(5), add(20, 22));
}
