// Packs of init-captures, template lambdas, and closures that are default-constructed.
// RUN: $CXX $OPT -std=c++20 "$SRC" -o t && ./t
#include <assert.h>

template <class... T> auto doubled(T... t)
{
    return [... twice = t * 2](auto start) { return (start + ... + twice); };
}
template <class... T> auto nested(T... t)
{
    return [=](auto... u) { return (0 + ... + [&](auto x) { return (x + ... + u); }(t)); };
}
template <class T> concept Pointer = requires(T t) { []<class U>(U *) {}(t); };
static_assert(Pointer<int *> && !Pointer<int>);

int main()
{
    assert(doubled(1, 2)(1) == 7 && doubled()(1) == 1 && nested(1, 2)(3, 4) == 17);
    int array[3];
    assert(([]<class T, int N>(T(&)[N], auto more) { return N + more; }(array, 1) == 4));
    using Greater = decltype([](int a, int b) { return a > b; });
    Greater greater;
    greater = Greater();
    assert(greater(2, 1));
    struct { int x, y; } point{1, 2};
    auto [x, y] = point;
    assert([=] { return x; }() + [&y] { return y; }() == 3);
}
