// Libraries choose their layouts by these tests, so the answers must be those of other compilers.
// RUN: $CXX --target=x86_64-pc-windows-msvc -std=c++20 -fsyntax-only "$SRC"
static_assert(__has_declspec_attribute(empty_bases) && !__has_declspec_attribute(cleanup));
static_assert(__has_cpp_attribute(msvc::no_unique_address) && !__has_cpp_attribute(no_unique_address));

// The model of a member pointer is fixed when its size is first needed.
struct Late;
int Late::*early;
struct Late { int member; };
static_assert(sizeof(int Late::*) == 12);
enum Wide { all = 0xFFFFFFFF };
static_assert(sizeof(Wide) == 4 && all < 0);

// An empty virtual base at the end of an overlapping member keeps its address to itself.
struct Empty {};
struct Ends : virtual Empty {};
struct Holds { [[msvc::no_unique_address]] Ends ends; Empty empty; };
static_assert(__builtin_offsetof(Holds, empty) == 9);
