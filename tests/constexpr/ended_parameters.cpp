// RUN: not $CXX -std=c++17 -w -fsyntax-only "$SRC"
struct Pair {
    int first, second;
};
constexpr const int &same(int value) { return value; }
constexpr const int *second(Pair pair) { return &pair.second; }
constexpr const int &passed(const int &value) { return value; }
constexpr Pair copied(Pair pair) { return pair; }
static_assert(passed(1) == 1 && copied({1, 2}).second == 2);
static_assert(same(1) == 1);         // error: constant
static_assert(*second({1, 2}) == 2); // error: constant
