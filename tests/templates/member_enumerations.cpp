// A scoped member enumeration gets its enumerators only when one is looked up.
// RUN: $CXX $OPT -std=c++20 -g -c "$SRC"
template <class T> struct Holder {
    enum class Size : short { whole = sizeof(T), twice = whole * 2 };
    Size size;
    static constexpr Size twice() { return Size::twice; }
};
struct Curious : Holder<Curious> {
    char more[6];
};
static_assert(int(Curious::twice()) == 16);
Holder<void> never_asked;

Holder<int>::Size earlier;
template <> enum class Holder<int>::Size : short { other = 9 };
static_assert(int(Holder<int>::Size::other) == 9);

using enum Holder<char>::Size;
static_assert(int(twice) == 2);
