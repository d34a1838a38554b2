// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++11

auto f() { //!
return 1; }

auto l=[](auto x) { //!
return x; };

auto f() -> int; auto l=[](int x) { return x; }; auto (*p)() -> int=f; template<class T> void g() { [] { return 1; }; } template void g<int>();
