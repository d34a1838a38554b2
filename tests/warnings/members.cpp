// RUN: "$DIR/compare.sh" -std=c++20 -Wall -Wextra -Wshadow -Wcast-qual
struct Log {
    __attribute__((format(printf, 2, 3))) Log(const char *, ...);
    __attribute__((format(printf, 2, 3))) void write(const char *, ...);
    __attribute__((format(printf, 1, 2))) static void fail(const char *, ...);
    template <class T> __attribute__((format(printf, 3, 4))) void tagged(T, const char *, ...);
    Log &operator<<(int);
    explicit operator bool();
    friend bool operator==(Log &, int);
};

void formats(long l, bool flag)
{
    Log log("%d", l); // warning: format
    log.write("%d", l); // warning: format
    Log::fail("%d", l); // warning: format
    log.tagged(0, "%d", l); // warning: format
    (void)(log << flag ? 1 : 2); // warning: parentheses
    (void)(log << 1 == 1); // warning: overloaded-shift-op-parentheses
}

template <class T> struct Part { Part(int); };
struct Whole : Part<int>, Part<char> {
    using Second = Part<char>;
    Whole() : Part<char>(1), Part<int>(1) {} // warning: reorder-ctor
    Whole(int) : Second(1), Part<int>(1) {} // warning: reorder-ctor
    Whole(char) : Part<int>(1), Second(1) {}
};

struct Shape { virtual void draw() = 0; ~Shape(); };
void destroy(Shape *shape)
{
    shape->~Shape(); // warning: delete-abstract-non-virtual-dtor
    shape->Shape::~Shape();
}

struct Constant { constexpr Constant(int) {} };
struct Lock { Lock(); };
void unused(int hidden) // warning: unused-parameter
{
    Constant constant(1); // warning: unused-variable
    Lock lock;
    { int hidden = 0; (void)hidden; } // warning: shadow
    [](auto generic) {}(1); // warning: unused-parameter
}

template <class T> void never_instantiated()
{
    T *dependent;
    { int inner, array[2]; } // warning: unused-variable unused-variable
}

#define DECLARE int x = 0; (void)x
typedef int Number;
void shadows(int x, Number pair[2])
{
    { DECLARE; } // warning: shadow
    struct { int a, b; } both = {x, *pair};
    { auto [x, y] = both; (void)x, (void)y; } // warning: shadow
    { typedef long Number; (void)Number(); } // warning: shadow
    [x] { (void)x; { int x = 0; (void)x; } }(); // warning: shadow
    [](int x) { (void)x; }(1);
}

enum [[deprecated]] Old { ancient };
namespace [[deprecated]] legacy { extern int count; }
struct Guard { [[deprecated]] ~Guard(); [[deprecated]] void method(); };
[[nodiscard]] int result();
[[noreturn]] void stops(bool early) { if (early) return; throw 1; } // warning: invalid-noreturn

enum Color { red, green };
bool others(Color color, int i, const int &constant)
{
    (void)ancient; // warning: deprecated-declarations
    legacy::count = 1; // warning: deprecated-declarations
    Guard guard; // warning: deprecated-declarations
    (void)&Guard::method; // warning: deprecated-declarations
    static_cast<long>(result()); // warning: unused-result
    switch (color) {
    case -1: // warning: switch
    default: break;
    }
    (void)(void *)&constant;
    return i > 0U; // warning: sign-compare
}
