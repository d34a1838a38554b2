// RUN: $CXX $OPT -fsyntax-only "$SRC" && $REF_CXX -fsyntax-only "$SRC"
// An arm of `__builtin_constant_p(x) ? a : b` may hold what is no constant expression.
#define FOLD(x) (__builtin_constant_p(x) ? (x) : (x))
struct Empty {};
struct Other {};
constexpr Empty empty;
constexpr const Other &other() { return FOLD(reinterpret_cast<const Other &>(empty)); }
constexpr const Other &bound = other();
constexpr char *port = FOLD(reinterpret_cast<char *>(0x40));
static_assert(FOLD(reinterpret_cast<long>(port + 2)) == 0x42);
