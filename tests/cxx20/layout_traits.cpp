// RUN: $CXX $OPT -std=c++20 -fsyntax-only "$SRC"
#include <type_traits>

struct Empty {};
struct Point { int x; char y; };
struct Pair : Empty { const int first; char second; };
struct Inherited : Point {};
struct Swapped { char y; int x; };
struct Aligned { int x; alignas(8) char y; };
struct Bits { int x : 3; char y; };
struct Split : Point { int z; };
union Either { int i; char c; };
union Other { char c; int i; };
union Twice { int i, j; };
enum class Small : char {};
enum Tiny : char {};

using std::is_layout_compatible_v, std::is_pointer_interconvertible_base_of_v;
static_assert(is_layout_compatible_v<Point, const Pair> && is_layout_compatible_v<Point, Inherited>);
static_assert(!is_layout_compatible_v<Point, Swapped> && !is_layout_compatible_v<Point, Aligned>);
static_assert(!is_layout_compatible_v<Point, Bits> && !is_layout_compatible_v<Point, Either>);
static_assert(is_layout_compatible_v<Either, Other> && !is_layout_compatible_v<Twice, Other>);
static_assert(is_layout_compatible_v<Small, Tiny> && !is_layout_compatible_v<Small, char>);
static_assert(is_layout_compatible_v<void, const void> && !is_layout_compatible_v<int, unsigned>);

static_assert(is_pointer_interconvertible_base_of_v<Empty, Pair>);
static_assert(is_pointer_interconvertible_base_of_v<Split, Split>);
static_assert(!is_pointer_interconvertible_base_of_v<Point, Split>);
static_assert(!is_pointer_interconvertible_base_of_v<Either, Either>);
