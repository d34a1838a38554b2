// The zeros at the end of an array in a template argument are never visited, however many they are.
// RUN: $CXX -std=c++20 -w -fsyntax-only "$SRC"
#include "check.h"
template <auto> struct Of {};
struct Flexible { int count; int items[]; };
struct Text { char letters[8]; };
struct Huge { int numbers[1 << 20]; };
static_assert(!same<Of<Flexible{1}>, Of<Flexible{2}>>);
static_assert(same<Of<Text{"ab"}>, Of<Text{{'a', 'b', 0}}>> && !same<Of<Text{"ab"}>, Of<Text{"ac"}>>);
static_assert(same<Of<Huge{{1, 0}}>, Of<Huge{{1}}>> && !same<Of<Huge{{1, 2}}>, Of<Huge{{1}}>>);
