// More temporaries than registers, temporaries across calls, and arguments that trade places.
int printf(const char *, ...);

long seeds[] = {3, 5, 7, 11};
double weights[] = {0.5, 1.25, 2, 3.5};

static long same(long value) { return value; }

#define FOUR(v, rest) (v[0] + 1) - ((v[1] + 2) - ((v[2] * 3) - ((v[3] + 4) - (rest))))
#define TWENTY(v, rest) FOUR(v, FOUR(v, FOUR(v, FOUR(v, FOUR(v, rest)))))

static void six(long a, long b, long c, long d, long e, long f)
{
    printf("%ld %ld %ld %ld %ld %ld\n", a, b, c, d, e, f);
}

struct Large { long items[40]; };

static long after_large(long a, long b, struct Large large, long c, long d)
{
    return a + 10 * b + 100 * c + 1000 * d + large.items[39];
}

int main(void)
{
    printf("%ld\n", TWENTY(seeds, seeds[3] / seeds[0] << seeds[1]));
    printf("%ld\n", TWENTY(seeds, same(9)));
    printf("%g\n", TWENTY(weights, weights[1] * same(2)));

    void (*indirect)(long, long, long, long, long, long) = six;
    indirect(seeds[0] << seeds[1], seeds[3] % seeds[1], seeds[2] / seeds[0], same(4), seeds[1] - 1,
             seeds[0] * seeds[3]);

    struct Large large = {{[39] = 500000}};
    printf("%ld\n", after_large(seeds[0] + 1, seeds[1] + 1, large, seeds[2] + 1, seeds[3] - 2));

    // The old value is read before the slot changes.
    long counter = 1;
    long old = counter++;
    printf("%ld %ld\n", old, counter);
}
