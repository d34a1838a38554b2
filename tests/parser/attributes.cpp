// An attribute that changes meaning is checked or refused.
struct [[clang::trivial_abi]] Trivial { ~Trivial(); }; // error: attribute 'trivial_abi' is not supported yet
int odd __attribute__((aligned(3))); // error: not a power of 2
alignas(1 << 30) int huge; // error: bytes or less
typedef int wide __attribute__((mode(ZZ))); // error: unknown machine mode 'ZZ'
typedef int real __attribute__((mode(SF))); // error: does not suit
typedef int ragged __attribute__((vector_size(6))); // error: a vector's size
int seen __attribute__((visibility("sometimes"))); // error: unknown visibility
int placed __attribute__((section(1))); // error: expected a plain string literal
[[using gnu: cold, noinline]] [[unheard::of(1, [], {})]] void fine();
struct [[clang::trivial_abi]] Already { int member; };
