// RUN: "$DIR/compare.sh" -std=gnu++14 -Wpedantic -Wextra-semi
namespace outer::inner {} // warning: c++17-extensions
inline int counter; // warning: c++17-extensions
[[nodiscard]] int result(); // warning: c++17-attribute-extensions
void defined() {}; // warning: c++98-compat-extra-semi

struct Point {
    int x, y;
    void method() {}; // warning: extra-semi
};
struct Packet { int size; char bytes[]; }; // warning: c99-extensions
union Word {
    struct { short low, high; }; // warning: gnu-anonymous-struct
    int whole;
};
struct Nested { union { struct { int i; } part; }; }; // warning: nested-anon-types

void take(Point);
void expressions(int n)
{
    auto [x, y] = Point{.x = 1}; // warning: c++17-extensions c++20-designator
    if constexpr (true) {} // warning: c++17-extensions
    if (int copy = n; copy) {} // warning: c++17-extensions
    static_assert(true); // warning: c++17-extensions
    int sized[n]; // warning: vla-cxx-extension
    take((Point){1, 2}); // warning: c99-extensions
    take({1, 2});
    take(({ Point(); })); // warning: gnu-statement-expression
}
