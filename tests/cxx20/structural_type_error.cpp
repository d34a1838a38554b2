// A template parameter of class type has only public members.
// RUN: not $CXX -std=c++20 -fsyntax-only "$SRC"
class P {
    int x;

  public:
    constexpr P() : x(0) {}
};
template <P p> struct A {}; // error: a non-type template parameter cannot
template <auto value> struct B {};
B<P{}> b; // error: a non-type template parameter cannot
