// A long overload set is indexed by parameter types. Every way to reach a candidate still works.
// RUN: $CXX $OPT -fsyntax-only "$SRC"
template <int N> struct Tag {};
template <int N> struct Pick { static constexpr int value = N; };
#define FOUR(m, n) m(n##0) m(n##1) m(n##2) m(n##3)
#define MANY(m) FOUR(m, 1) FOUR(m, 2) FOUR(m, 3) FOUR(m, 4) FOUR(m, 5)
#define PICKS(n, ...) static_assert(decltype(__VA_ARGS__)::value == n)

struct Plain {};
struct Derived : Plain {};
struct FromLong { FromLong(long, int = 0); };
struct ToPlain { operator Plain() const; };
struct Late;
struct Pointee {};
struct DerivedPointee : Pointee {};
struct Pair { int a, b; };
enum class Colour { red };
template <class T> struct Box { Box(); Box(Tag<0>); };
struct BoxChild : Box<char> {};

Pick<1> f(Plain);
Pick<2> f(FromLong);
Pick<3> f(const Late &);
Pick<4> f(Pointee *, int);
Pick<5> f(Colour);
template <class T> Pick<6> f(const Box<T> &);
Pick<7> f(Pair, char, Plain = {});
#define FUNCTION(n) Pick<n> f(Tag<n>);
MANY(FUNCTION)
MANY(FUNCTION)

PICKS(1, f(Derived()));
PICKS(1, f(ToPlain()));
PICKS(2, f(1L));
PICKS(4, f((DerivedPointee *)0, 1));
PICKS(4, f(0, 1));
PICKS(4, f(nullptr, 1));
PICKS(5, f(Colour::red));
PICKS(6, f(BoxChild()));
PICKS(6, f<int>(Tag<0>()));
PICKS(7, f({1, 2}, 'c'));
PICKS(31, f(Tag<31>()));

// A class that is completed, and a function that is declared, after the first call.
struct Late { Late(const char *); };
PICKS(3, f("text"));
template <class T> auto early() { return f(Derived()); }
Pick<8> f(Derived);
PICKS(8, f(Derived()));
PICKS(1, early<int>());

struct Members {
#define MEMBER(n) Members(Tag<n>); template <class T> Pick<n> get(Tag<n>, T) const;
    MANY(MEMBER)
};
PICKS(42, Members(Tag<11>()).get(Tag<42>(), 0));

// Choosing among many does not by itself instantiate an argument's class.
template <class T> struct Holder { T value; };
struct Incomplete;
namespace many {
template <class T> Pick<1> g(T *);
#define TWO_PARAMETERS(n) Pick<n> g(Tag<n> *, int);
MANY(TWO_PARAMETERS)
}
PICKS(1, many::g((Holder<Incomplete> *)0));
