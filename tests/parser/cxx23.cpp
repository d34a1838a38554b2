// The syntax that C++23 adds.
// RUN: $CXX $OPT -std=c++23 "$SRC" -o t && ./t
extern "C" int printf(const char *, ...);

struct Grid {
    int base = 100;
    int operator[]() const { return base; }
    int operator[](int x, int y) const { return 10 * x + y; }
    int own(this const Grid &self, int n) { return self.base + n; }
    int outside(this Grid);
    const Grid *operator->() const { return this; }
};
int Grid::outside(this Grid self) { return -self.base; }

constexpr int when()
{
    if consteval {
        return 1;
    } else {
        return 2;
    }
}

template <class... I> int at(Grid grid, I... i) { return grid[i...]; }

int main()
{
    Grid grid;
    printf("%d %d %d %d %d\n", grid[], grid[1, 2], at(grid, 3, 4), grid.own(1), grid.outside());
    constexpr int early = when();
    printf("%d %d\n", early, when());
    auto(grid).base;
    auto(grid)->base;
    auto (*chosen)() -> int = when;
    auto factorial = [](this auto self, int n) -> int { return n ? n * self(n - 1) : 1; };
    printf("%d %d %d %d\n", auto{early} + auto(2), chosen(), factorial(4), [] static { return 5; }());
}
