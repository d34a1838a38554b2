// Structured bindings of arrays, members and tuple-like types.
#include <stdio.h>

namespace std {
template <class> struct tuple_size;
template <unsigned long, class> struct tuple_element;
}
struct Range {
    int low, high;
    template <int I> int get() const { return I ? high - low : low; }
};
namespace free_get {
struct Box { long value; };
template <int> long &get(Box &box) { return box.value; }
template <int> long &&get(Box &&box) { return printf("moved "), static_cast<long &&>(box.value); }
}
template <> struct std::tuple_size<Range> { static const int value = 2; };
template <unsigned long I> struct std::tuple_element<I, Range> { using type = int; };
template <> struct std::tuple_size<free_get::Box> { enum { value = 1 }; };
template <> struct std::tuple_element<0, free_get::Box> { using type = long; };

struct Fields { int number; mutable char letter; unsigned bits : 3; int &alias; };
struct Inherits : Fields {};
struct Point { int x, y; };
auto [global_x, global_y] = Point{1, 2};
auto [global_low, global_size] = Range{3, 10};

template <class T> int product(const T &pair)
{
    auto [a, b] = pair;
    return a * b;
}

int main()
{
    int array[2] = {1, 2};
    auto [copy0, copy1] = array;
    auto &[ref0, ref1] = array;
    copy0 = 10;
    ref1 = 20;
    printf("%d %d %d %d %d\n", array[0], array[1], copy0, copy1, ref0);

    Inherits fields{{1, 'a', 5, array[0]}};
    const auto &[number, letter, bits, alias] = fields;
    static_assert(__is_same(decltype(number), const int) && __is_same(decltype(letter), char));
    static_assert(__is_same(decltype(alias), int &) && __is_same(decltype((copy0)), int &));
    letter++;
    alias = 7;
    printf("%d %c %d %d\n", number, fields.letter, bits, array[0]);

    free_get::Box box{4};
    auto &[inside] = box;
    auto [taken] = box;
    static_assert(__is_same(decltype(inside), long));
    inside++;
    printf("%ld %ld\n", box.value, taken);

    Point points[] = {{1, 2}, {3, 4}};
    for (auto &[x, y] : points)
        x += y;
    if (auto [x, y] = points[1]; x > y)
        printf("%d %d %d\n", x, product(Range{2, 7}), product(array));
    printf("%d %d %d %d\n", global_x, global_y, global_low, global_size);
}
