// Operator functions, and built-in operators reached through conversions.
#include <stdio.h>

struct Number { int value; operator int() const { return value; } };
struct Slot { int *place; operator int &() const { return *place; } };
struct Text { const char *text; operator const char *() const { return text; } };
struct Flag { bool set; explicit operator bool() const { return set; } };
enum Color { red, green, blue };
struct Paint { operator Color() const { return blue; } };
Color &operator++(Color &c) { return c = Color((c + 1) % 3); }
bool operator<(Color a, Color b) { return int(a) > int(b); }
enum class Mode { read = 1, write = 2 };
Mode operator|(Mode a, Mode b) { return Mode(int(a) | int(b)); }

struct Point { int x, y; int sum() const { return x + y; } };
struct Inner { Point *point; Point *operator->() const { return point; } };
struct Outer { Inner inner; Inner operator->() const { return inner; } };

struct Log {
    const char *name;
    Log &operator=(const Log &) { return *this; }
    Log &operator+=(const Log &) { return *this; }
    Log &operator<<(const Log &) { return *this; }
    int operator,(int n) { return -n; }
    int operator&() { return 42; }
    int operator++(int) { return 1; }
    int operator++() { return 2; }
    int operator[](Point p) { return p.sum(); }
};
Log &note(const char *name)
{
    static Log log;
    printf("%s ", name);
    return log;
}

template <class... T> int from_left(T... n) { return (100 - ... - n); }
template <class... T> int from_right(T... n) { return (n - ...); }
template <class... T> bool all(T... n) { return (n && ...); }
template <class... T> void print(T... n) { (printf("%d,", n), ...); }

int main()
{
    Number n{6};
    int stored = 1;
    Slot slot{&stored};
    Text text{"hello"};
    printf("%d %.1f %d %d %d\n", n * n, n / 4.0, -n, 1 << n, n == 6);
    ++slot;
    slot += n;
    slot--;
    stored *= n;
    printf("%d %c %c %s %d\n", stored, text[1], *text, text + 2, text != nullptr);
    Flag yes{true}, no{false};
    printf("%d %d %d %d\n", !yes, yes && no, yes || no, no ? 1 : 2);
    Color color = green;
    ++color;
    printf("%d %d %d %d %d\n", color, red < blue, red > blue, Paint() == blue, int(Mode::read | Mode::write));
    Point point{3, 4};
    Outer outer{{&point}};
    int Point::*member = &Point::y;
    int (Point::*method)() const = &Point::sum;
    printf("%d %d %d %d\n", outer->x, outer->sum(), (&point)->*member, (point.*method)());
    note("left") = note("right");
    note("left") += note("right");
    note("left") << note("right");
    Log log;
    printf("\n%d %d %d %d %d\n", (log, 5), &log, log++, ++log, log[{1, 2}]);
    printf("%ld %d\n", stored ? n : 7L, stored ?: 9);
    printf("%d %d %d %d\n", from_left(1, 2, 3), from_right(1, 2, 3), all(), all(1, 0));
    print();
    print(1, 2, 3);
    stored = {};
    printf("%d\n", stored);
}
