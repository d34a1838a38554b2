// Arithmetic on complex numbers, vectors, half floats, wide integers and atomic objects.
int printf(const char *, ...);

typedef short Shorts __attribute__((vector_size(8)));
typedef float Floats __attribute__((vector_size(16)));
typedef int Ints __attribute__((vector_size(16)));
struct Pair { short a, b; };

static const double reals[] = {4.9e-324, 2.2250738585072014e-308, 1.7976931348623157e308, -0.0, 0.1};
static const long double extended[] = {3.6451995318824746e-4951L, -1.5L, 1e4000L};
static const _Float16 halves[] = {65504, 6e-8, 0.333, -2};
static const _Complex float rotation = 1.5f - 2.0if;

static Floats scale(Floats v, Shorts by) { return v * (float)by[1] - 1; }
static _Complex long double square(_Complex long double z) { return z * z; }
static _Float16 mean(_Float16 a, _Float16 b) { return (a + b) / 2; }

static const char *classify(__int128 value)
{
    switch (value) {
    case -3 ... 3: return "small";
    case (__int128)1 << 100: return "huge";
    default: return "other";
    }
}

int main(void)
{
    for (int i = 0; i < 5; i++)
        printf("%a %La %a\n", reals[i], extended[i % 3], (double)halves[i % 4]);
    _Float16 h = mean(halves[2], 3);
    h += 1;
    printf("%a %d %d\n", (double)-h, h > halves[3], (int)h);

    _Complex double z = rotation;
    z *= z + 1;
    z /= 2 - 1.0i;
    z = square(~z);
    double real = 2;
    real += z;
    __imag__ z += 1;
    _Complex int n = 7 + 3i;
    n = n * n / (1 + 2i);
    printf("%g %g %g %d %d %d %d\n", __real__ z, __imag__ z, real, __real__ n, __imag__ n, z == z, !z);

    Shorts s = {1, 2, 3};
    s <<= 2;
    s = -s + ~s;
    Floats f = scale((Floats){1, 2, 3, 4}, s);
    Ints mask = f < -40;
    for (int i = 0; i < 4; i++)
        printf("%d %g %d %llx\n", s[i], f[i], mask[i], (long long)s);
    printf("%s %s %s\n", classify(-2), classify((__int128)1 << 100), classify((__int128)1 << 64));

    _Atomic float weight = 1.5f;
    _Atomic(struct Pair) pair = (struct Pair){1, 2};
    _Atomic unsigned char small = 250;
    const double *_Atomic cursor = reals;
    weight *= 3;
    small += 10;
    cursor++;
    struct Pair copy = pair;
    copy.b++;
    pair = copy;
    copy = pair;
    printf("%g %d %d %d\n", weight += 1, small--, (int)(++cursor - reals), copy.b);
    printf("%g %d\n", (float)weight, small);
}
