// Static and thread storage: constant data, order, guards and destruction.
#include "noisy.h"

struct Shape { constexpr Shape(int n) : n(n) {} virtual int sides() const { return n; } int n; };
struct Named { virtual const char *name() const { return "named"; } };
struct Square : Named, Shape {
    constexpr Square() : Shape(4) {}
    int sides() const override { return -n; }
};
struct Pointers { int Shape::*field; int (Square::*method)() const; int Shape::*more[2]; };

constexpr Square square;
static const Shape &shape = square;
static Pointers zeroed[2];
static Pointers set = {&Shape::n, &Shape::sides};
static const struct { mutable int hits; int fixed; } counter = {1, 2};

Noisy late(1);
__attribute__((init_priority(200))) Noisy early(2);
Noisy several[2] = {3, 4};
const Noisy &extended = Noisy(Noisy(5).id + 1);
inline Noisy shared(7);
template <int N> Noisy instance(N);
thread_local Noisy per_thread(9);
thread_local int &alias = per_thread.id;
template <int N> thread_local Noisy lazy(N);

static int local(int id)
{
    static Noisy once(id);
    thread_local Noisy mine(id + 1);
    static const Noisy &kept = Noisy(id + 2);
    return once.id + mine.id + kept.id;
}

extern "C" int target() { return 11; }
int other_name() __attribute__((alias("target")));
extern "C" int missing() __attribute__((weak));
static int maybe() __attribute__((weakref("nowhere")));
__attribute__((constructor(101))) static void before() { printf("before "); }
__attribute__((section("marks"), used)) static const int mark = 12;
extern "C" const int __start_marks[];

int main()
{
    printf("\n%d %s %d\n", shape.sides(), square.name(), ++counter.hits);
    printf("%d %d %d %d %d\n", !zeroed[1].field, !zeroed[1].method, !set.more[1], square.*set.field,
           (square.*set.method)());
    Pointers fresh{};
    printf("%d %d\n", !fresh.more[1], fresh.method == zeroed[0].method);
    attempt("failing", [] { fail_at = 20; local(20); });
    printf("%d\n", local(30));
    printf("%d\n", local(40));
    printf("%d\n", alias + instance<8>.id);
    printf("%d\n", lazy<10>.id);
    printf("%d %d %d %d\n", other_name(), !missing, !maybe, __start_marks[0]);
}
