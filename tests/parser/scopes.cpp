// Where a name starts to be visible.
// RUN: $CXX $OPT -std=c++17 -fsyntax-only "$SRC"
template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;

template <class> struct Policy {};
template <class Policy = Policy<void>> struct Node { using type = Policy; };
static_assert(same<Node<>::type, Policy<void>>);

struct First { struct Second {}; };
struct Second { int member; };
struct Both : First, Second {};
static_assert(sizeof Both().member == sizeof(int));

// The parser looks at `self` before it knows that a variable is being declared.
struct Counter { Counter(int); static int zero(); };
void own_initializer() { Counter self(self.zero()); }

namespace optional {
using ::absent __attribute__((using_if_exists));
using ::Counter __attribute__((using_if_exists));
}
static_assert(same<optional::Counter, Counter>);

// Not everything that a template declares is dependent.
template <class> struct Range { using iterator = int; };
template <class T> void known()
{
    using letter = char;
    Range<letter>::iterator *pointer = nullptr;
    Range<int> range;
    decltype(range)::iterator first = *pointer;
}
template void known<int>();
