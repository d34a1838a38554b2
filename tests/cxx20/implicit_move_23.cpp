// A returned local is an xvalue.
// RUN: $CXX $OPT -std=c++23 -w -c "$SRC"
#include "check.h"
int &&f(int &&x) { return x; }
decltype(auto) g(int x) { return (x); }
static_assert(same<decltype(g(1)), int &&>);
