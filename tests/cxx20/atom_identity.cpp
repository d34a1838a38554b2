// An atomic constraint is identified by the parameters that it names.
// RUN: $CXX $OPT -std=c++20 -w -c "$SRC"
template <class T, class U>
concept A = sizeof(T) > 0;
template <class T>
concept B = A<T, int>;
template <class T>
concept D = A<T, long> && true;
template <B T> constexpr int f(T) { return 1; }
template <D T> constexpr int f(T) { return 2; }
static_assert(f(1) == 2);
