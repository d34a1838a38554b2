// Member initialisers, delegation and inheriting constructors.
extern "C" int printf(const char *, ...);

struct Part {
    int id;
    Part(int id = 0) : id(id) { printf(" +%d", id); }
    Part(const Part &other) : id(other.id + 100) { printf(" +%d", id); }
    ~Part() { printf(" -%d", id); }
};
struct Ordered : Part {
    Part a{1}, b = a.id + 1, c;
    using Base = Part;
    Ordered() : c(3), Base(9) {}
    Ordered(int) : Ordered() { throw 1; }
    Ordered(char) : a(5) {}
};
template <int N> struct Numbered : Part { Numbered(int offset) : Part(N + offset) {} };
template <class... Bases> struct All : Bases... { All() : Bases(10)... {} };
struct Tagged {
    union { int number = 4; Part part; struct { char low, high; }; };
    Tagged() {}
    Tagged(int id) : part(id) {}
    Tagged(char c) : low(c), high(c + 1) {}
    ~Tagged() {}
};
struct Root {
    Root(Part p, int extra = 6) { printf(" root(%d,%d)", p.id, extra); }
    template <class T> Root(T *, T value) { printf(" root<%d>", (int)value); }
};
struct Middle : Root { using Root::Root; Part member{7}; };
struct Leaf : Part, Middle { using Middle::Middle; Leaf(double) : Middle(8) {} };
struct Shared { Shared(int n) { printf(" shared(%d)", n); } };
struct Via : virtual Shared { using Shared::Shared; };
struct Outer : Via { using Via::Via; };
struct Literal { int value; constexpr Literal(int v) : value(v) {} };
struct Heir : Literal { using Literal::Literal; int twice = value * 2; };
static_assert(Heir(4).twice == 8);
template <class T> struct Lazy { T value = T::missing; Lazy(int) : value() {} };

#define LINE(...) { __VA_ARGS__; } printf("\n")
int main()
{
    LINE(Ordered o);
    LINE(Ordered o('x'));
    LINE(try { Ordered o(1); } catch (int) { printf(" caught"); });
    LINE(All<Numbered<1>, Numbered<2>> all);
    LINE(Tagged a, b(5), c('a'); printf(" %d %d %c", a.number, b.part.id, c.high));
    LINE(Leaf leaf(Part(1)));
    LINE(long n = 3; Leaf leaf(&n, n));
    LINE(Leaf leaf(1.0));
    LINE(Outer outer(2); Via via(3));
    LINE(printf(" %d", Lazy<int>(0).value));
}
