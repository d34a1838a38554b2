// RUN: $CXX $OPT -w -std=c++20 "$SRC" -o test && ./test | sed "s|$SRC|FILE|"
// Libraries read the names of types, values and members from this text, so it is Clang's exactly.
#include <cstddef>
#include <cstdio>
#include <initializer_list>
#include <source_location>
#define SHOW std::puts(__PRETTY_FUNCTION__)

namespace outer {
inline namespace v1 {
struct Plain { int first; int items[3]; };
template <class T, class U = int> struct Box {};
}
enum class Color { red, green = 5 };
enum Loose { loose };
using Number = long;
}
namespace { struct Hidden {}; }
using namespace outer;
typedef int (*Callback)(int);
struct Derived : Plain { char last; };
Derived object;
template <std::size_t N> struct Text {
    char bytes[N];
    constexpr Text(const char (&text)[N]) { for (std::size_t i = 0; i < N; i++) bytes[i] = text[i]; }
};
struct Pair { int a; unsigned b; };

unsigned written(std::size_t, const Number, outer::Plain *const, Callback, struct Plain &, ...) { return SHOW; }
void adjusted(int[3], int(char), const char *const *, int (&)[2], int Plain::*, long long unsigned) { SHOW; }
int (*returns_pointer(void (Plain::*)(int) const))(char) { SHOW; return nullptr; }
auto trailing(Box<Number>, std::initializer_list<const char *>) -> Number { return SHOW; }
auto deduced() { SHOW; }
decltype(sizeof 0) by_decltype(decltype(object)) { return SHOW; }
static constexpr const auto &reference() { return __PRETTY_FUNCTION__; }

template <class T> void type() { SHOW; }
template <auto V> void value() { SHOW; }
template <unsigned N, Color C, bool B, char L> void values() { SHOW; }
template <class... T> void pack(T &&...) { SHOW; }
template <template <class, class> class C> void holder() { SHOW; }
template <Pair P> void pair() { SHOW; }
template <Text S> void text() { SHOW; }
template <class T, int N> typename T::type member(const T (&)[N], Box<T, T *> * = nullptr) { return SHOW; }
template <class T, int N> Text<N + 1> *sum(decltype(T() * 2)) { SHOW; return nullptr; }
template <> void type<void>() { SHOW; }
void abbreviated(auto x, const auto &...) { SHOW; }
struct Typed { using type = int; };

template <class T, int N = 2> struct Array {
    using value_type = T;
    Array(const T &) { SHOW; }
    ~Array() { SHOW; }
    Array &operator+=(const Array &) & { SHOW; return *this; }
    operator T() const { return SHOW; }
    static value_type at(value_type, std::size_t) noexcept { return SHOW; }
    virtual void run() volatile && { SHOW; }
    template <class U> U outside(T, U);
    void declared(T);
    struct Inner { void f(T) { SHOW; } };
    void local() { [](int) { SHOW; }(1); struct Local { static void g() { SHOW; } }; Local::g(); }
    friend void greet(Array *) { SHOW; }
};
template <class V, int M> template <class W> W Array<V, M>::outside(V, W) { return SHOW; }
template <class V, int M> void Array<V, M>::declared(const V) { SHOW; }
template <class P> struct Array<P *, 1> { static void partial(P) { SHOW; } };
template <> struct Array<char> { static void special(char) { SHOW; } };
template <class T> const char *site(T, Number) { return std::source_location::current().function_name(); }

int main()
{
    Plain plain;
    int two[2];
    written(0, 0, 0, 0, plain);
    adjusted(0, 0, 0, two, 0, 0);
    returns_pointer(0);
    trailing({}, {});
    deduced();
    by_decltype({});
    std::puts(reference());
    struct Local {};
    auto lambda = [](Number) mutable -> int { return SHOW; };
    lambda(1);
    [](auto, Plain *) { SHOW; }(1, nullptr);
    type<Box<Box<char>, int>>(), type<Hidden>(), type<Local>(), type<decltype(lambda)>(), type<void>();
    type<const int *const (&)[3]>(), type<int (*)(char, ...) noexcept>(), type<int (Plain::*)() const &>();
    type<decltype(nullptr)>(), type<int[2][3]>(), type<void()>(), type<Text<3>>(), type<Array<int, 2>::Inner>();
    value<1>(), value<-1L>(), value<2U>(), value<3ULL>(), value<short(4)>(), value<'a'>(), value<'\n'>();
    value<(unsigned char)200>(), value<L'x'>(), value<u'y'>(), value<U'\x1234'>(), value<u8'z'>(), value<true>();
    value<Color::green>(), value<Color(7)>(), value<loose>(), value<nullptr>(), value<1.5>();
    value<&object>(), value<&object.last>(), value<&object.items[1]>(), value<&object.last + 1>();
    value<&Plain::first>(), value<&deduced>(), value<Pair{1, 2}>(), value<Pair{}>(), value<(int *)nullptr>();
    values<1, Color(2), false, 0>();
    pack(), pack(1, plain), holder<Box>(), pair<Pair{3, 0}>(), text<"ab">();
    const Typed typed[1];
    member(typed), sum<int, 1>(0), abbreviated(1, 'c');
    Array<int> array(1);
    array += array;
    Array<int>::at(array, 0), static_cast<Array<int> &&>(array).run();
    array.outside(1, 2L), array.declared(1), array.local(), greet(&array), Array<int>::Inner().f(1);
    Array<int *, 1>::partial(1), Array<char>::special(1);
    std::puts(site(1, 2));
}
