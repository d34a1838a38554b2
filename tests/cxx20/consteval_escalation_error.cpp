// A function that became immediate needs constant arguments.
// RUN: not $CXX -std=c++20 -fsyntax-only "$SRC"
consteval int id(int i) { return i; }
template <class T> constexpr int f(T t) { return t + id(t); }
int g(int x) { return f(x); } // error: call to consteval function 'f<int>'
