// RUN: bash "$DIR/same-symbols.sh" $CXX $REF_CXX -std=c++20
// RUN: . "$TESTS/windows/env"; same_symbols . /std:c++20 > /dev/null
// Subobjects and values of classes as template arguments.
struct P { int a; int b[3]; };
struct Q { int z; };
struct S : Q, P { P p; union { int u; float v; }; void f(); };
union U { int a; P p; char c[4]; };
extern S s; extern int arr[4]; extern U u; extern P ps[2]; void fn();
template <auto V> void a() {}
template <const int *V> void p() {}
template <const int &V> void r() {}
template <class T, T V> const void *o() { return &V; }
struct Ptr { const int *p; void (*f)(); int S::*m; void (S::*mf)(); decltype(nullptr) n; };
struct Ref { const int &r; };
struct Str { char t[4]; };
struct Wide { char t[20]; };
struct Re { float f; double d; bool b; enum E { X, Y } e; unsigned bits : 3; int : 2; long long l; };
struct Der : Q, Str { int k; };
struct An { union { int i; float f; }; };
struct Em {};
void use() {
  a<&s.b[1]>(); a<&s.p.a>(); a<arr + 2>(); a<arr + 4>(); a<arr>(); a<(P *)&s>(); a<&ps[1].b[2]>();
  p<&s.b[1]>(); p<&s.p.a>(); p<arr + 2>(); p<arr>(); p<&s.u>(); p<&u.p.a>(); p<&s.z>();
  r<s.b[1]>(); r<s.p.a>(); r<arr[0]>(); r<u.a>();
  a<1.5>(); a<-0.0f>(); a<nullptr>(); a<(int *)nullptr>(); a<&S::z>(); a<&S::f>(); a<'c'>();
  o<P, P{1, {2, 0, 0}}>(); o<P, P{}>(); o<U, U{}>(); o<U, U{.p = {1}}>(); o<U, U{.a = 3}>(); o<U, U{.c = "ab"}>();
  o<Ptr, Ptr{}>(); o<Ptr, Ptr{arr, fn, &S::u, &S::f}>(); o<Ptr, Ptr{&s.p.a}>(); o<Ptr, Ptr{arr + 1}>();
  o<Ref, Ref{arr[1]}>(); o<Ref, Ref{s.z}>(); o<Str, Str{"ab"}>(); o<Wide, Wide{"hello"}>();
  o<Re, Re{1.5f, -2, true, Re::Y, 5, -7}>(); o<Der, Der{{1}, {"a"}, 2}>(); o<An, An{.f = 1}>(); o<An, An{}>(); o<Em, Em{}>();
  a<Q{1}>();
}
