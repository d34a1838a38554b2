// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"

template <class T> constexpr T pi = T(3);
template <class T> constexpr int pi<T *> = 7;
template <> constexpr char pi<char> = 1;
static_assert(pi<int> == 3 && pi<int *> == 7 && pi<char> == 1);
struct S {
    template <class T> static constexpr int s = sizeof(T);
    template <class T> static constexpr int s<T *> = 0;
};
static_assert(S::s<int> == 4 && S::s<int *> == 0);

// A member's partial specialisation may stand outside the class template.
template <class T> struct Ranks {
    template <class U> static constexpr int of = 0;
};
template <class T> template <class U> constexpr int Ranks<T>::of<U *> = sizeof(T);
static_assert(Ranks<short>::of<int> == 0 && Ranks<short>::of<int *> == 2, "");
