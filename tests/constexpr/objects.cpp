// Classes, arrays, unions and pointers as constants, and the data that is emitted for them.
extern "C" int printf(const char *, ...);

struct Left { int a = 1; };
struct Right { long b = 2; constexpr long twice() const { return 2 * b; } };
struct Both : Left, Right {
    int c = a + 10;
    unsigned bits : 3;
    int : 4;
    int small : 4;
    constexpr Both(int n) : bits(n), small(n) { b += n; }
};
constexpr Both both(13);
static_assert(both.c == 11 && both.bits == 5 && both.small == -3 && both.twice() == 30);
constexpr const Right *right = &both;
static_assert(static_cast<const Both *>(right) == &both);

constexpr long Both::*member = &Right::b;
constexpr long (Both::*method)() const = &Right::twice;
constexpr int Left::*narrowed = static_cast<int Left::*>(&Both::c);
constexpr int Both::*no_member = nullptr;
static_assert(both.*member == 15 && (both.*method)() == 30 && !no_member);
static_assert(static_cast<const Left &>(both).*narrowed == 11);

struct Self { int value; const int *own = &value; };
constexpr Self selves[3] = {{4}, {5}};
static_assert(selves[1].own == &selves[1].value && *selves[2].own == 0);

union Either {
    int number;
    const char *text;
    constexpr Either(int n) : number(n) {}
    constexpr Either(const char *s) : text(s) {}
};
constexpr Either eithers[] = {7, "seven"};
constexpr Either copied = eithers[1];
static_assert(eithers[0].number == 7 && copied.text[4] == 'n');

struct Tagged {
    int tag;
    union { char letter; double real = 0.5; };
    constexpr Tagged() : tag(0) {}
    constexpr Tagged(char c) : tag(1), letter(c) {}
};
constexpr Tagged tagged[2] = {'x'};
static_assert(tagged[0].letter == 'x' && tagged[1].real == 0.5);

struct Grid { short cells[4][5]; char name[8]; };
constexpr Grid make_grid()
{
    Grid grid{{}, "grid"};
    for (short(*row)[5] = grid.cells; row != grid.cells + 4; ++row)
        for (short *cell = *row; cell < *row + 5; cell++)
            *cell = (row - grid.cells) * 10 + (cell - *row);
    Grid other = grid;
    other.cells[0][0] = 99;
    other.name[5] = other.name[4] = 's';
    grid = other;
    other.cells[0][0] = 1;
    return grid;
}
constexpr Grid grid = make_grid();
static_assert(grid.cells[3][4] == 34 && grid.cells[0][0] == 99);

struct Holder { const int &first; const Left &second; };
constexpr Holder holder = {40 + 2, Left{3}};
static_assert(holder.first == 42 && holder.second.a == 3);

struct Shape {
    int sides;
    constexpr Shape(int n) : sides(n) {}
    virtual int corners() const { return sides; }
};
extern Shape square;
int corners_seen_early = square.corners(); // static initialisation comes first
Shape square(4);

template <class T> constexpr T identity(T value) { return value; }
template <int *P, int (*F)(int), long Right::*M> int use() { return F(*P) + Right{}.*M; }
int global = 8;

struct Empty { constexpr operator int() const { return 3; } };
int from_parameter(Empty empty)
{
    constexpr int n = identity(empty);
    return n;
}

struct Limits { static constexpr int most = 9; static const long least = -9; };
int sparse[100000] = {1, 2};

int main()
{
    const Both *volatile view = &both;
    printf("%d %ld %d %u %d\n", view->a, view->b, view->c, view->bits, view->small);
    printf("%ld %ld %d\n", view->*member, (view->*method)(), &no_member != nullptr && !no_member);
    for (const Self &self : selves)
        printf("%d %d\n", self.value, self.own == &self.value);
    printf("%s %s %g\n", (&copied)->text, grid.name, (tagged + 1)->real);
    printf("%d %d\n", *&holder.first, corners_seen_early);
    printf("%d %d\n", use<&global, identity<int>, &Right::b>(), from_parameter({}));
    printf("%d %ld %d\n", Limits::most, Limits::least, sparse[1] + sparse[99999]);
}
