// RUN: $CXX $OPT -fsyntax-only "$SRC" && $REF_CXX -fsyntax-only "$SRC"
// An array's bound gives a value of any integer type, also inside a template argument.
template <class T> struct Owner {};
struct Derived : Owner<char[4]> {};
template <class T, int N> constexpr int length(const Owner<T[N]> &) { return N; }
static_assert(length(Owner<int[3]>()) == 3 && length(Derived()) == 4);

// A parameter of one type is more specialised than `auto`, also inside a template argument.
template <auto> struct Constant {};
template <class> constexpr int kind = 0;
template <auto V> constexpr int kind<Constant<V>> = 1;
template <bool B> constexpr int kind<Constant<B>> = 2;
static_assert(kind<Constant<1>> == 1 && kind<Constant<true>> == 2);
