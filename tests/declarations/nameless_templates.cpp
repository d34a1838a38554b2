struct Bits {
    template <class T> static const int : 3; // error: template
};
struct Pair { int a, b; };
template <class T> auto [a, b] = Pair(); // error: template
