// Pack indexing, `_`, reasons for deletion, computed messages, and smaller things.
// RUN: $CXX $OPT -std=c++26 -Wall -Werror "$SRC" -o program && ./program
template <class A, class B> constexpr bool same = __is_same(A, B);

template <int I, class... T> using Nth = T...[I];
static_assert(same<Nth<1, int, char &, long>, char &>);
template <int I, auto... V> constexpr auto nth = V...[I];
static_assert(nth<2, 1, 'a', 3L> == 3 && same<decltype(nth<1, 1, 'a'>), const char>);

template <class... T> constexpr T...[sizeof...(T) - 1] last(T... values)
{
    return values...[sizeof...(T) - 1];
}
template <int I, class... T> auto pick(T &&...values) -> decltype(values...[I]);
template <int I, class... U> auto pick(U &&...others) -> decltype(others...[I])
{
    return static_cast<U...[I] &&>(others...[I]);
}
template <int I, class... T> concept Picks = requires(T... values) { pick<I>(values...); };
static_assert(Picks<1, int, int> && !Picks<2, int, int>);

template <int... I> constexpr int digits(auto... values)
{
    int result = 0;
    ((result = result * 10 + values...[I]), ...);
    return result;
}
static_assert(digits<2, 0, 0>(1, 2, 3) == 311);

struct Base {
    using Inner = short;
    static constexpr int size = 7;
    int value;
};
template <class... T> struct Derived : T...[1] {
    typename T...[1]::Inner inner = T...[1]::size;
    Derived() : T...[1]{T...[0](4)} {}
    static void destroy(T...[1] *object) { object->~T...[1](); }
    static int count(T...[]) { return sizeof...(T); }
};
template <class... T> int captured(T... values)
{
    return [=](auto extra) { return values...[1] + extra; }(1) + [&] { return values...[0]; }();
}

int destroyed;
struct Guard {
    ~Guard() { destroyed++; }
};
struct Padded {
    char _;
    int value;
    char _;
};
template <class T> int placeholders(T _)
{
    Guard _;
    Guard _;
    auto [_, value, _] = Padded{1, 2, 3};
    return [_ = 1, _ = 2, value] { return value; }();
}

void retired(int) = delete("use the other one");
void retired(long) {}

struct Message {
    constexpr int size() const { return 2; }
    constexpr const char *data() const { return "abc"; }
};
static_assert(true, Message());

constexpr int through_void(int value)
{
    void *erased = &value;
    return *static_cast<int *>(erased);
}
static_assert(through_void(3) == 3);

int main()
{
    int a = 1, b = 2;
    pick<1>(a, b) = 5;
    Derived<int, Base> derived;
    Base base;
    derived.destroy(&base);
    retired(1L);
    auto [first [[maybe_unused]], second, _] = Padded{1, 2, 3};
    int _ = placeholders(0);
    return !(b == 5 && last(1, 2.5) == 2.5 && derived.value == 4 && derived.inner == 7 &&
             derived.count(&a, &base) == 2 && captured(10, 20) == 31 && destroyed == 2 &&
             second == 2 && placeholders(0) == 2);
}
