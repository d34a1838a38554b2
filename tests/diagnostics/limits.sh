# What grows exponentially gets a located error; what is only long compiles.
try() {
    python3 -c "
def levels(count, text): return ''.join(text.replace('@', str(i + 1)).replace('%', str(i)) for i in range(count))
print($2)" >"$1.cpp"
    if $CXX -std=c++20 -w -c "$1.cpp" 2>errors; then echo "$1 compiles"
    else echo "$1: $(grep -m1 -oP "^$1.cpp:\d+:\d+: error: \K.{0,60}" errors)"; fi
}
try sum "'int f(int x) { return x' + ' + x' * 100000 + '; }'"
try constant "'static_assert(true' + ' && true' * 100000 + ');'"
try conditionals "'int f(int x) { return ' + levels(20000, 'x == % ? @ : ') + '0; }'"
try longer "'int f(int x) { return x' + ' + x' * 200000 + '; }'"
try stacked "'int n = ' + '(' * 20 + '1' + (' + 1' * 10000 + ')') * 20 + ';'"
try pasted "'#define C(a) a##a\n#define D(a) C(a)\nint ' + 'D(' * 45 + 'x' + ')' * 45 + ';'"
try functions "'using T0 = int;' + levels(60, 'using T@ = void (*)(T%, T%);')"
try diamonds "'struct S0 {};' + levels(40, 'struct L% : S% {}; struct R% : S% {}; struct S@ : L%, R% {};')"
try name "'template <class, class> struct P {}; using T0 = int;' + levels(60, 'using T@ = P<T%, T%>;') + 'int n = T60();'"
try recursion "'template <int N> struct A : A<N + 1> {}; A<0> a;'"
try loop "'constexpr int f() { for (;;); } constexpr int n = f();'"
try tables "'template <class T> struct A { virtual void f() { A<T *> a; } }; A<int> a;'"
try aliases "'extern \"C\" { extern int a [[gnu::alias(\"b\")]], b [[gnu::alias(\"a\")]]; }'"
try lambdas "'auto f = ' + '[] { return ' * 100000 + '1' + '; }()' * 100000 + ';'"
try qualifiers "'struct A { static int x; }; int y = ' + 'A::' * 100000 + 'x;'"
try directives "levels(2000, 'namespace n@ { int x@; } using namespace n@; int y@ = x@;')"
try branches "'template <class> struct A; template <class T> void f() { f<A<T>>(); f<A<T> *>(); } void g() { f<int>(); }'"
try unions "'union U0 { int x; };' + levels(60, 'union U@ { U% a, b; };') + 'int f(U60 u) { return sizeof u; }'"
try inlined "'#define INLINE [[gnu::always_inline]] inline\nint f0(int);' + levels(30, 'INLINE int f@(int x) { return f%(x) + f%(x); }') + 'int n = f30(1);'"
