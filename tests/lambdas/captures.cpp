// What each kind of capture holds, also through nested and generic lambdas.
#include <stdio.h>

struct Noisy {
    int id;
    Noisy(int id) : id(id) {}
    Noisy(const Noisy &other) : id(other.id + 100) {}
};
const int *address(const int &n) { return &n; }
template <int N> int constant() { return N; }

struct Widget {
    int size = 1;
    int doubled = [this] { return size * 2; }();
    int which() { return 1; }
    int which() const { return 2; }
    static int shared() { return 3; }
    int implicit() { return [=] { return [&] { return ++size + which(); }(); }(); }
    int copied() { return [*this] { return [this] { return which() * 10 + size; }(); }(); }
    int generic() { return [&](auto n) { return size + n + which(); }(5); }
    int none() { return [] { return shared() + int(sizeof size); }(); }
};
template <class T> struct Holder : T {
    int get() { return [&](auto n) { return T::which() + this->size + n; }(10); }
};
int with_default(int n = [] { return 9; }()) { return n; }
auto counter = [n = 0]() mutable { return ++n; };

template <class... T> int packs(T... n)
{
    auto named = [n...] { return (n + ... + 0); };
    auto implicit = [&](auto scale) { return ((n * scale) + ... + 0); };
    return named() + implicit(10) + ([=] { return n * 100; }() + ... + 0);
}

int main()
{
    int a = 1, b = 2;
    int &alias = b;
    auto mixed = [=, &a]() mutable { return a += ++alias; };
    mixed();
    printf("%d %d %zu\n", a, b, sizeof mixed);
    [a]() mutable { [&] { a = 50; }(); printf("%d ", a); }();
    [a] { [a]() mutable { printf("%d\n", ++a); }(); }();
    [=] {
        static_assert(__is_same(decltype(a), int) && __is_same(decltype((a)), const int &));
    }();

    Noisy items[2] = {1, 2};
    printf("%d %d\n", [items] { return items[1].id; }(), [=] { return [=] { return items[0].id; }(); }());
    printf("%d\n", [a = a + 1, &c = a, d{a * 2}] { return c++, a + d; }());

    const int fixed = 4;
    constexpr struct { int x; } record{6};
    auto unneeded = [=] { return fixed + constant<fixed>() + record.x + (b ? fixed : fixed); };
    printf("%d %zu %d\n", unneeded(), sizeof unneeded, [] { char text[fixed]; return int(sizeof text); }());
    printf("%d %d\n", [&] { return address(fixed); }() == &fixed, [=] { return address(fixed) != nullptr; }());
    printf("%d\n", [&](auto n) { return [&] { return *address(fixed) + n + a; }(); }(1));

    Widget widget;
    printf("%d ", widget.doubled);
    printf("%d ", widget.implicit());
    printf("%d %d %d %d\n", widget.copied(), widget.generic(), widget.none(), Holder<Widget>().get());
    counter();
    printf("%d %d %d %d\n", with_default(), counter(), packs(), packs(1, 2));
    static int shared = 3;
    if (int local = 2; [&] { return local + shared; }() == 5)
        for (int i = 0; [&] { return i < local; }(); [&] { i++; }())
            printf("%d;", i);
    int sized[a], grid[a][b];
    grid[1][1] = 3;
    printf("%zu ", [&](auto n) { return [&] { return sizeof grid + grid[n][1]; }(); }(1));
    [&] { sized[1] = 12; }();
    printf("%d\n", sized[1]);
}
