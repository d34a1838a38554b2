// Closures as types: function pointers, constant evaluation, inheritance and names.
#include <stdio.h>
#include <typeinfo>

struct Noisy {
    Noisy() {}
    Noisy(const Noisy &) { printf("copy "); }
    ~Noisy() { printf("destroy "); }
};
template <class... F> struct Overloaded : F... { using F::operator()...; };
template <class... F> Overloaded(F...) -> Overloaded<F...>;

constexpr auto add = [](int a) { return [a](auto b) { return a + b; }; };
static_assert(add(1)(2) == 3);
constexpr int sum(int n)
{
    int total = 0;
    auto step = [&](int i) { total += i; };
    while (n)
        step(n--);
    return total;
}
static_assert(sum(4) == 10);
constexpr int (*square)(int) = [](int n) { return n * n; };
static_assert(square(5) == 25);

inline void names()
{
    auto a = [] {};
    auto b = [](int) {};
    auto c = [] {};
    auto d = [](auto) {};
    printf("%s %s %s %s\n", typeid(a).name(), typeid(b).name(), typeid(c).name(), typeid(d).name());
}
template <class T> int count() { return [] { static int calls; return ++calls; }(); }

int main()
{
    Noisy (*pass)(Noisy) = [](Noisy) { return Noisy(); };
    pass(Noisy());
    auto quiet = +[](int &n) noexcept -> int & { return n; };
    static_assert(__is_same(decltype(quiet), int &(*)(int &) noexcept));
    int n = 1;
    quiet(n)++;
    auto generic = [](auto a, auto... rest) { return a + sizeof...(rest); };
    unsigned long (*two)(int, char) = generic;
    double (*one)(double) = generic;
    printf("\n%d %lu %.1f\n", n, two(1, 'c'), one(0.5));
    Overloaded visitor{[](int) { return "int"; }, [n](double) { return n ? "double" : ""; }, [](auto) { return "other"; }};
    printf("%s %s %s\n", visitor(1), visitor(1.0), visitor('c'));
    static_assert(__is_empty(decltype(generic)) && __is_trivially_copyable(decltype(generic)));
    static_assert(!__is_constructible(decltype(generic)) && !__is_aggregate(decltype(generic)));
    count<int>();
    printf("%d %d %s\n", count<int>(), count<char>(), [] { return __func__; }());
    names();
}
static_assert([] { return 1; }() == 1);
