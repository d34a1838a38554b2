// RUN: $CXX $OPT -std=c++20 -w "$SRC" -o program && ./program
#include <cassert>
#include <compare>
#include <string>
#include <vector>

template <class T> concept ordered = requires(T t) { t < t; };
template <class T> concept comparable = requires(T t) { t == t; };

struct Point {
    int id;
    double place[2];
    auto operator<=>(const Point &) const = default;
};
static_assert(Point{1, {1, 2}} < Point{1, {1, 3}} && Point{} == Point{} && Point{1} != Point{2});
static_assert(__is_same(decltype(Point{} <=> Point{}), std::partial_ordering));
static_assert(noexcept(Point{} == Point{}));

template <class T> struct Named {
    T value;
    std::string name;
    friend auto operator<=>(const Named &, const Named &) = default;
};
struct Listed : Named<int> {
    std::vector<int> list;
    auto operator<=>(const Listed &) const = default;
};

struct Old {
    int value;
    bool operator==(Old other) const { return value == other.value; }
    bool operator<(Old other) const { return value < other.value; }
};
struct Synthesised {
    Old old;
    std::weak_ordering operator<=>(const Synthesised &) const = default;
    bool operator<(const Synthesised &) const = default;
};
struct Undeducible { Old old; auto operator<=>(const Undeducible &) const = default; };
struct Reference { int &target; bool operator==(const Reference &) const = default; };
static_assert(ordered<Synthesised> && !ordered<Undeducible> && comparable<Undeducible>);
static_assert(!comparable<Reference> && !noexcept(Synthesised{} == Synthesised{}));

struct Tree { std::vector<Tree> children; bool operator==(const Tree &) const; };
bool Tree::operator==(const Tree &) const = default;

int main()
{
    Point near{1, {2, 3}}, far{1, {2, 4}};
    assert(near < far && far >= near && near != far && near == near);
    Listed a{{1, "a"}, {1}}, b = a;
    assert(a == b);
    b.list[0] = 2;
    assert(a < b);
    a.name = "b";
    assert(a > b);
    assert(Synthesised{1} < Synthesised{2} && Synthesised{3} > Synthesised{2});
    assert(Tree{} == Tree{} && Tree{} != Tree{{Tree{}}});
}
