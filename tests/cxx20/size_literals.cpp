// The `z` suffix.
// RUN: $CXX -std=c++23 -fsyntax-only "$SRC"
#include "check.h"
static_assert(same<decltype(1uz), decltype(sizeof 0)> && same<decltype(1zu), decltype(sizeof 0)>);
static_assert(same<decltype(1z), __PTRDIFF_TYPE__>);
