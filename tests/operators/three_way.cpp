// The built-in `<=>`, and comparisons that are rewritten or reversed.
// RUN: $CXX $OPT -std=c++20 -w "$SRC" -o t && ./t
#include <compare>
#include <optional>

template <class A, class B> concept Ordered = requires(A a, B b) { a <=> b; };
template <class A, class B> concept Equal = requires(A a, B b) { a == b; };
enum Plain {};
enum class Scoped { first, second };
struct Base {};
struct Derived : Base {};
struct Number { constexpr operator int() const { return 2; } };

static_assert(Ordered<int, long> && !Ordered<int, unsigned> && Ordered<unsigned char, int>);
static_assert(Ordered<bool, bool> && !Ordered<bool, int> && !Ordered<Plain, double>);
static_assert(!Ordered<Scoped, int> && Ordered<Base *, Derived *> && !Ordered<void (*)(), void (*)()>);
static_assert(__is_same(decltype(1 <=> 2.0), std::partial_ordering));
static_assert((1 <=> 2u) < 0 && (Scoped::second <=> Scoped::first) > 0 && (Number() <=> 2) == 0);
static_assert((1.0 <=> __builtin_nan("")) == std::partial_ordering::unordered);

struct Metres {
    int n;
    constexpr int operator<=>(int other) const { return n - other; }
    constexpr bool operator==(int other) const { return n == other; }
};
static_assert(3 < Metres{5} && Metres{5} >= 5 && 5 == Metres{5} && 4 != Metres{5});
struct Paired { bool operator==(int) const; bool operator!=(int) const; };
static_assert(Equal<Paired, int> && !Equal<int, Paired>);
template <class Self> struct Comparable { constexpr bool operator==(const Self &) const { return true; } };
struct Old : Comparable<Old> {};
static_assert(Old() == Old());
static_assert(std::nullopt == std::optional<int>() && std::nullopt < std::optional<int>(1));

int main()
{
    int left = 0, right = 1;
    bool is_less = (left++ <=> right++) < 0;
    return !(is_less && left == 1 && right == 2);
}
