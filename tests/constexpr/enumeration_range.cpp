// RUN: $CXX -std=c++17 -Wno-enum-constexpr-conversion -fsyntax-only "$SRC"
// RUN: not $CXX -std=c++17 -fsyntax-only "$SRC"
enum Small { ZERO, FIVE = 5 };
enum Signed { LOW = -3, HIGH = 2 };
enum Empty {};
enum Fixed : int { ONLY };
constexpr Small seven = Small(7);
constexpr Signed lowest = Signed(-4), highest = Signed(3);
constexpr Empty one = Empty(1);
constexpr Fixed any = Fixed(1000);
const Small folded = Small(8);
Small at_run_time() { return Small(9); }
constexpr Small eight = Small(8);     // error: outside the range
constexpr Small negative = Small(-1); // error: outside the range
constexpr Signed four = Signed(4);    // error: outside the range
template <Signed> struct Holder {};
Holder<Signed(-5)> holder; // error: outside the range

// Clang lets these pass.
enum Flags { NONE = Small(-1) };
char bytes[Small(8)];
static_assert(Small(9) == 9);
