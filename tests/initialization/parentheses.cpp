// C++20 initialises aggregates from parentheses too, and lets arrays forget their bounds.
// RUN: $CXX $OPT -std=c++20 -w "$SRC" -o t && ./t
#include <assert.h>

struct Point { int x; double y; const char *name = "default"; };
struct Weighted : Point { int weight; };
struct Explicit { explicit Explicit() {} };
struct Holder { int n; Explicit rest; };
static_assert(__is_constructible(Point, int, int) && !__is_convertible(int, Point));
static_assert(!__is_constructible(Weighted, int, int) && __is_constructible(Holder, int));

int main()
{
    Point point(1.5, 2);
    Weighted weighted(point, 3);
    int counted[](1, 2, 3), padded[4](1);
    assert(point.x == 1 && *point.name == 'd' && weighted.weight == 3);
    assert(sizeof counted == 12 && padded[3] == 0 && static_cast<Point>(7).x == 7);
    int (&unbounded)[] = counted;
    int (*pointer)[] = &counted;
    assert(unbounded[1] == 2 && (*pointer)[2] == 3);
}
