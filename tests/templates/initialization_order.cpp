// Instantiated static members are ready before ordinary globals, and a `used` function needs no call.
#include <stdio.h>
int note(int n) { return printf("%d\n", n), n; }
template <int N> struct Lazy { static int value; };
template <int N> int Lazy<N>::value = note(N);
int early = note(Lazy<1>::value + 10);
template <int N> struct Kept { __attribute__((used)) static int keep() { return Lazy<N>::value; } };
Kept<2> kept;
int main() {}
