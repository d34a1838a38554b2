// RUN: "$DIR/compare.sh" -Wall -Wextra -Wno-unused-parameter -Wno-unused-but-set-parameter
enum Small { ONE = 1 };
struct Packet { int head[2]; unsigned flag : 2; char tail[1]; };
int get(void);
#define EITHER(a, b, c) (a && b || c)

int signs(int i, unsigned u, unsigned char c, short s, long l, enum Small e)
{
    i += i < u; // warning: sign-compare
    i += i < sizeof l; // warning: sign-compare
    i += u == -1; // warning: sign-compare
    i += s != u; // warning: sign-compare
    i += u < 1 || c < u || l < u || (i & 7) < u || (unsigned)i < u || u > ONE || e == ONE;
    i += i == (u >> 1) || (i > 0) == u;
    return sizeof(int) > 8 ? i < u : 0;
}

int precedence(int a, int b, int c)
{
    if (a = b) // warning: parentheses
        c++;
    while ((a = get()))
        c++;
    if ((a == b)) // warning: parentheses-equality
        c++;
    c += a && b || c; // warning: logical-op-parentheses
    c += a || b && "why";
    c += EITHER(a, b, c);
    c += a & b | c; // warning: bitwise-op-parentheses
    c += a << b + 1; // warning: shift-op-parentheses
    c += a & b == 1; // warning: parentheses
    c += a + (b > 1) ? 1 : 2; // warning: parentheses
    c += a < b < c; // warning: parentheses
    c += !a == b; // warning: logical-not-parentheses
    return !a == !b;
}

int constants(int a, unsigned char c, struct Packet *p, const char *text, char letter, int row[4]) {
    int array[4] = {0};
    a /= 0; // warning: division-by-zero
    a += a % (1 - 1); // warning: division-by-zero
    a += a << 32; // warning: shift-count-overflow
    a += a >> -1; // warning: shift-count-negative
    if (sizeof a > 4)
        a <<= 32;
    a += array[4]; // warning: array-bounds
    a += array[-1]; // warning: array-bounds
    a += p->head[2]; // warning: array-bounds
    a += &array[4] - &array[0] + p->tail[5];
    a += array[letter]; // warning: char-subscripts
    a += sizeof(row); // warning: sizeof-array-argument
    a += c == 256; // warning: tautological-constant-out-of-range-compare
    a += c != -1; // warning: tautological-constant-out-of-range-compare
    a += c == 255;
    a += a == a; // warning: tautological-compare
    a += text == "text"; // warning: string-compare
    a += !get; // warning: pointer-bool-conversion
    a += array != 0; // warning: tautological-pointer-compare
    a = a; // warning: self-assign
    c = 256; // warning: constant-conversion
    c = -1;
    letter = 200; // warning: constant-conversion
    letter = 0xC8;
    c = (unsigned char)256;
    p->flag = 4; // warning: bitfield-constant-conversion
    a = 1.5; // warning: literal-conversion
    a = 1e3;
    return a + letter;
}

void layout(int a, int b)
{
    if (a); // warning: empty-body
    while (get());
    for (; get();); // warning: empty-body
        get();
    if (a)
        if (b)
            get();
        else // warning: dangling-else
            get();
    if (a)
        get();
        get(); // warning: misleading-indentation
}

struct Pair { int first, second; };
struct Nested { struct Pair pair; int last; };
struct Pair short_pair = {1}; // warning: missing-field-initializers
struct Pair zero = {0}, designated = {.first = 1};
struct Nested nested = {{1, 2}}; // warning: missing-field-initializers

enum Other { TWO = 2 };
void *memset(void *, int, __SIZE_TYPE__);

long others(int a, int *p, enum Small small, enum Other other)
{
    long big = 1024 * 1024 * 1024 * 4; // warning: integer-overflow
    p[a] = a++; // warning: unsequenced
    a = a++; // warning: unsequenced
    *p++ = a++;
    a = (a++, a);
    a += a != 1 || a != 2; // warning: tautological-overlap-compare
    a += a > 5 && a < 3; // warning: tautological-overlap-compare
    a += a > 1 && a < 3;
    a += small == other; // warning: enum-compare
    a += *("digit " + a); // warning: string-plus-int
    a += (int)p; // warning: pointer-to-int-cast
    p = (int *)a; // warning: int-to-pointer-cast
    p = (int *)(long)a + (long)(int *)4;
    memset(p, 0, sizeof p); // warning: sizeof-pointer-memaccess
    memset(p, 0, sizeof *p);
    return big;
}

static int passed_over(void) { return 0; }
struct Pair hexadecimal = {0x0};
int choose(int a)
{
    int other = 0;
    return _Generic(a, int: 1, long: other, default: passed_over());
}
