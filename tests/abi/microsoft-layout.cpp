// RUN: . "$TESTS/windows/env"; same_symbols '^\?' /std:c++20 /w > /dev/null
// Corners of the Microsoft layout.
// A class whose bases are still being read may yet get any.
template <class T> struct Curious { int T::*field; void (T::*method)(); };
struct Recurring : Curious<Recurring> {};
static_assert(sizeof(Recurring) == 40);

// Every element of an array that may overlap keeps later empty members away.
struct Empty {};
struct Crowded { [[msvc::no_unique_address]] Empty many[2], last; };
static_assert(__builtin_offsetof(Crowded, last) == 2);

// Two empty bases can share an address. The names of their descriptors still say "ambiguous".
struct Dynamic : Empty { virtual void f() {} };
struct Twice : Dynamic, Empty {};
struct __declspec(empty_bases) Folded { Folded() {} };
struct Around : Folded { virtual void f() {} };
struct Together : Around, Folded { char c; };
Twice twice;
Together together;
