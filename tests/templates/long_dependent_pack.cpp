// Only the last of these 71 elements stands for a pack.
// RUN: $CXX $OPT -std=c++17 -fsyntax-only "$SRC"
#define TEN int, int, int, int, int, int, int, int, int, int
#define SEVENTY TEN, TEN, TEN, TEN, TEN, TEN, TEN
template <class...> struct List {};
template <class... T> using Pointers = List<T *...>;
template <class... U> constexpr int count(Pointers<SEVENTY, U...>) { return sizeof...(U); }
static_assert(count(Pointers<SEVENTY, char, long>{}) == 2);
static_assert(count(Pointers<SEVENTY>{}) == 0);
