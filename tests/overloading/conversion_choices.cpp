// RUN: $CXX $OPT -std=c++20 -fsyntax-only "$SRC"
// RUN: $REF_CXX -std=c++20 -fsyntax-only "$SRC"
#include <initializer_list>

template <class T> T make();
template <class A, class B> struct Pair {
    static char first_or_second(A);
    static long first_or_second(B);
};
// 1 or 2 for the parameter type that wins, and 0 if neither does.
#define CHOICE(A, B, ...) []<class P = Pair<A, B>> { \
    if constexpr (requires { P::first_or_second(__VA_ARGS__); }) \
        return sizeof(P::first_or_second(__VA_ARGS__)) == 1 ? 1 : 2; \
    return 0; }()

// A null pointer gains its qualifiers in one step.
static_assert(CHOICE(int *, const int *, nullptr) == 0 && CHOICE(void *, const void *, 0) == 0);
static_assert(CHOICE(int *, const int *, {}) == 0);
struct Handle {
    Handle(int *);
    operator int *() const;
    char operator==(const int *) const;
    long operator==(const Handle &) const;
};
static_assert(sizeof(make<Handle>().operator==(nullptr)) == 1 && sizeof(make<Handle>() == nullptr) == 1);

// A conversion to an lvalue comes first for an lvalue reference.
struct Box {
    int value = 1;
    constexpr operator const int &() const & { return value; }
    constexpr operator int() && { return 2; }
};
constexpr int read(const int &value) { return value; }
static_assert(read(Box()) == 1 && static_cast<int>(Box()) == 2);

enum Switch : bool { off };
static_assert(CHOICE(float, bool, off) == 2 && CHOICE(int, bool, off) == 2 && CHOICE(int, long, off) == 1);

struct Explicit { explicit Explicit(int); };
struct Implicit { Implicit(int); };
struct Point { int x; };
struct Size { int width; };
using Unbounded = const int (&)[];
static_assert(CHOICE(Explicit, Implicit, {1}) == 2);
static_assert(CHOICE(const Point &, Size &&, {1}) == 2 && CHOICE(Point, Size, {1}) == 0);
static_assert(CHOICE(Unbounded, Point, {}) == 2 && CHOICE(Unbounded, Point, {1}) == 1);
static_assert(CHOICE(std::initializer_list<int>, Point, {make<std::initializer_list<int>>()}) == 1);

enum class Byte : unsigned char {};
static_assert([] { Byte byte{}; return byte = {7}; }() == Byte(7));

using Lanes [[gnu::vector_size(16)]] = int;
struct Simd {
    Simd(const Lanes &);
    operator Lanes() const;
};
char operator|(const Simd &, const Simd &);
static_assert(sizeof(make<Simd>() | make<Lanes>()) == 1 && sizeof(make<Simd>() + make<Lanes>()) == 16);

// Direct initialisation takes the argument's own conversion to the class, even an explicit one.
struct View {
    int source;
    constexpr View(const char *) : source(1) {}
    constexpr View(int, int) : source(2) {}
};
struct Name {
    constexpr explicit operator View() const { return {0, 0}; }
    constexpr operator const char *() const { return ""; }
};
static_assert(View(Name()).source == 2 && View{Name()}.source == 2);

struct Table { static constexpr int operator[](int index) { return index; } };
static_assert(Table()[3] == 3);

// It competes with the constructors on the argument, as they do with it for a reference.
struct Json;
struct Any {
    int source;
    constexpr Any(const Json &) : source(1) {}
    constexpr Any(int, int) : source(2) {}
};
struct Json {
    template <class T> constexpr operator T() const & { return T(0, 0); }
    constexpr operator Any() && { return Any(0, 0); }
};
constexpr Json json;
constexpr int source_of(const Any &any) { return any.source; }
static_assert(Any(json).source == 1 && Any(Json()).source == 2 && source_of(json) == 1);
