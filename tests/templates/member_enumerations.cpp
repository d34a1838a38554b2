// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"

template <class T> struct X {
    enum class E : int;
    enum F : int;
};
template <class T> enum class X<T>::E : int { a = sizeof(T) };
static_assert((int)X<long>::E::a == 8);
