// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++14

template<auto N> struct S; //!
