// The address of an immediate function cannot reach run time.
// RUN: not $CXX -std=c++20 -fsyntax-only "$SRC"
consteval int id(int i) { return i; }
auto p = &id; // error: cannot take address of consteval
