// RUN: $CXX $OPT -c "$SRC" -o unit.o && nm unit.o | FileCheck "$SRC"
template <int N> using Signed = _BitInt(N);
template <int N> constexpr int width(const Signed<N> &) { return -N; }
template <unsigned N> constexpr int width(unsigned _BitInt(N)) { return N; }
template <class T> constexpr int width(const T &, int = 0) { return 0; }
static_assert(width(Signed<5>()) == -5 && width(1) == 0);

template <class T> constexpr int bits = 0;
template <int N> constexpr int bits<unsigned _BitInt(N)> = N;
static_assert(bits<unsigned _BitInt(40)> == 40 && !bits<unsigned> && !bits<Signed<7>>);

// CHECK: _Z5widthILj9EEiDUT__
int nine(unsigned _BitInt(9) value) { return width(value); }
