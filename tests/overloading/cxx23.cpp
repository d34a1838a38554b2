// Explicit object parameters, static and multidimensional operators, `auto(x)` and `if consteval`.
// RUN: $CXX $OPT -std=c++23 "$SRC" -o t && ./t
#include <assert.h>

struct Base {
    int value = 1;
    template <class Self> auto &&get(this Self &&self) { return static_cast<Self &&>(self).value; }
    int which(this Base &) { return 1; }
    int which(this const Base &) { return 2; }
    int by_value(this Base copy, int more) { return copy.value += more; }
    int from_method() { return which(); }
    bool operator==(this const Base &self, int n) { return self.value == n; }
    operator long(this const Base &self) { return self.value * 10; }
};
struct Derived : Base { double value = 2.5; };
struct Grid {
    int operator[](int row, int column) const { return row * 10 + column; }
    int operator[]() const { return -1; }
    static int operator[](int n) { return n; }
    static int operator()(int n) { return -n; }
};
consteval int early(int n) { return n + 1; }
constexpr int when(int n)
{
    if consteval {
        return early(n);
    }
    if !consteval {
        return 0;
    }
}
static_assert(when(1) == 2);
int &&forwarded(int &&n) { return n; }

int main()
{
    Base base;
    const Base fixed;
    static_assert(__is_same(decltype(fixed.get()), const int &) && __is_same(decltype(Base().get()), int &&));
    assert(Derived().get() == 2.5 && base.which() == 1 && fixed.which() == 2 && base.from_method() == 1);
    assert(base.by_value(4) == 5 && 1 == base && long(base) == 10);
    int (*pointer)(Base, int) = &Base::by_value;
    assert(pointer(base, 1) == 2);

    int one = 1;
    auto factorial = [one](this auto &&self, int n) -> int { return n ? n * self(n - 1) : one; };
    int (*negate)(int) = [](int n) static { return -n; };
    assert(factorial(4) == 24 && negate(1) == -1);
    Grid grid;
    assert((grid[1, 2] == 12 && grid[] == -1 && grid[3] == 3 && grid(3) == -3));
    static_assert(__is_same(decltype(auto(fixed)), Base) && __is_same(decltype(auto{"a"}), const char *));
    assert(when(one) == 0 && forwarded(2) == 2);
}
