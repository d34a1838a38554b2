// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++20

template<class T,class U> concept C=true;
template<C T> void f(T); //!

template<int N> concept C=true;
template<C T> void f(); //!

template<class T> concept C=true;
template<class T> requires C<T,T> void f(); //!

template<class T,class U> concept C=true; template<class T> concept D=requires(T t) { {t}
-> C; //!
};

template<class T> concept C=requires(T t,...) { //!
t; };

template<class T> concept C=nothing && sizeof(T)>1; //!

template<class T> concept C=requires(T t) {
u.f(); //!
};

template<class T> requires (sizeof(T)>n) void f(); //!

template<class T> concept A=true; template<A T> struct S { void f(); };
template<class T> void S<T>::f() {} //!

template<class T> concept A=true; template<A T> struct S { void f(); };
template<class T> requires A<T> void S<T>::f() {} //!

template<class T> requires (sizeof(T)>1) struct S { void f(); };
template<class T> requires (sizeof(T)>2) void S<T>::f() {} //!

template<int N> struct S { void f(); };
template<long N> void S<N>::f() {} //!

template<class T> struct S { void f() requires true; };
template<class T> void S<T>::f() {} //!

template<class T> concept A=true; template<class T> struct S { template<A U> void g(U); };
template<class T> template<class U> void S<T>::g(U) {} //!

struct S {
void f() requires true; //!
};

template<class T> concept A=true; template<class T,class U=int,class...V> concept B=true; template<A T,B<T>... U> requires B<T> && requires(T t) { {t} -> B; g(t); } struct S { void f() requires A<T>; template<A V> void g(V); struct I; static int n; }; template<A X,B<X>... Y> requires B<X> && requires(X t) { {t} -> B; g(t); } void S<X,Y...>::f() requires A<X> {}

template<class T> void f() { struct L { void g() requires (sizeof(T)>0) {} }; [](int) requires true {}; } template void f<int>();

template<class T> struct C { int f(); int f(T) const; C(T); }; class A { static int n; template<class T> friend int C<T>::f(T) const; template<class T> friend C<T>::C(T); }; template<class T> int C<T>::f(T) const { return A::n; } template<class T> C<T>::C(T) { A::n=1; } int n=C<int>(1).f(1);

int i; long l;
auto &a=i, &b=l; //!

int i; const int c=0; auto &a=i, *b=&i, d=1; const auto &e=i, &f=c, g=2; auto &&h=1, j=2;

struct A { struct B;
struct A::B {}; //!
};

struct A {
friend static class B; //!
};

friend class A; //!

struct A {
template<class T=int> friend struct B; //!
};

struct A {
template<class T=int> friend void f(); //!
};

void f() { struct L {
friend void g(); //!
}; }

void g(); void f() { void g(); struct L { friend void g(); friend void ::f(); }; }

struct {
static int n; //!
} x;

extern void y; //!

struct A {
const int : 2; //!
};

struct A { union {
struct X {}; //!
int i; }; };

struct A {
mutable union { //!
int i; }; };

template<class T=int,class U> using A=T; //!

template<class... T,class U> int v=0; //!

template<class T> using A=struct { //!
T t; };

template<class T> using A=int;
template<class T> using A=char; //!

template<class T> using A=T*; template<class U> using A=U*;

template<template<> class C> struct D; //!

template<class T,T t> struct C;
template<class T> struct C<T,1> {}; //!

template<class T> struct S {
T m; //!
}; S<int()> s;

template<class T> struct S { typedef T F(); F m; }; S<int> s;

template<class T> struct S { enum {
T }; //!
};

template<class T> void f(int);
template<class T> void f(int=0) {} //!

struct S {
template<class T> operator auto() { //!
return 1; } };

template<class... T> struct A {
void operator++(int,int,T...); //!
};

template<class T> struct S { void f() {} }; template void S<int>::f();
template void S<int>::f(); //!

template<class T> struct S {}; template struct S<int>;
extern template struct S<int>; //!

namespace N { template<class T> struct S {}; } using namespace N;
template struct S<int>; //!

namespace N { template<class T> struct S {}; } namespace M {
template struct N::S<int>; //!
}

template<class T> int v=0; template int v<int>;
template int v<int>; //!

namespace N { inline namespace I { template<class T> struct S { struct J {}; void f() {} }; template<class T> void g(T) {} } template struct S<int>; template void g(int); } extern template struct N::S<long>; template struct N::S<long>; template void N::g(char); template struct N::S<char>::J; template void N::S<char>::f();

template<class T> struct A { A(T); };
constexpr A(int) -> A<long>; //!

template<class T> struct A { A(T); };
A(int) -> int; //!

namespace N { template<class T> struct A { A(T); }; } using N::A;
A(int) -> A<long>; //!

int x; void f() {
void x(); //!
}

void x(); void f() {
extern int x; //!
}

void f() { extern int x; }
void x(); //!

int x; namespace A {
extern "C" int x(); //!
}

namespace A { extern "C" int x(); }
int x; //!

namespace A { extern "C" int x; } extern "C" int x; namespace B { int y; } extern "C" void y(); namespace C { extern "C" void z(); } void z(int); struct stat {}; extern "C" int stat();

struct S { static void*operator new(unsigned long,unsigned long); static void operator delete(void*,unsigned long); };
S*p=new(0) S; //!

struct S {
explicit(2) S(char); //!
};

void f() noexcept(2); //!

struct S { explicit(1) S(char); void f() noexcept(sizeof(char)); };

template<class T> struct D:T {
using T::I; //!
}; struct B { using I=int; }; D<B> d;

template<class T> struct D:T {
using typename T::i; //!
}; struct B { int i; }; D<B> d;

struct B { using I=int; }; template<class T> struct D:B { using P=B; using P::I; }; D<int> d;

void f(int i) { switch (int x=i) {
default: int x; //!
} }

void f(int a) try {}
catch (int a) {} //!

void f(int i) { switch (i) {
default: ; //!
default: ; } }

class A {}; class B:private A {}; class C:public B {
A*p; //!
};

struct A { typedef int T; }; class B:private A {}; class C:public B {
T t; //!
};

struct A { typedef int T; }; class B:private A { A*p; T t; struct N { T t; A*p; }; friend class F; }; class F:B { T t; A*p; }; class G:B { ::A*p; }; class H:protected A {}; struct I:H { T t; A*p; };

namespace A { class X {}; } namespace B { void X(int); } using namespace A; using namespace B; void f() {
X(1); //!
}

namespace A { void X(int); } namespace B { int X; } using namespace B; using namespace A; void f() {
X(1); //!
}

namespace A { struct X {}; void X(int); } namespace B { void X(); } using namespace A; using namespace B; void f() { X(1); }

int a({0}); //!

template<class T> struct S { static int x; };
int S<T>::x=0; //!

void f() { int i=1;
void g(int=[i] { //!
return i; }()); }

template<int i> class A {}; template<short s> void f(A<s>); void k() { A<1> a;
f(a); //!
}

template<class T> T var={};
template int *var<int>; //!

// Clang does not check the members of a dependent friend.
template<class T> struct C { int f(); int f(T); };
class A { static int n; template<class T> friend int C<T>::f(); };
template<class T> int C<T>::f(T) { return A::n; } //!
int n=C<int>().f(1);

constexpr constinit int x=0; //!

struct S {
consteval ~S() {} //!
};

struct S {
consteval static void*operator new(unsigned long); //!
};

consteval int f();
constexpr int f() { //!
return 1; }

struct B { virtual consteval int f() { return 1; } }; struct D:B {
int f() { //!
return 2; } };

int x=1;
extern constinit int x; //!

constinit void f(); //!

struct S { ~S(); };
auto p=&S::~S; //!

void f() { new int[1.5]; }

auto a=1,f()->int; //!

auto f(),g(); //!

struct B { ~B(); }; struct D:B {
using B::~B; //!
};

struct A { private: ~A(); };
A*p=new A[2]; //!

struct A { ~A()=delete; };
int n=sizeof(A{}); //!

void f() {
for (struct S { //!
int i; } s : (int[]){1}) {} }

constexpr int f() { //!
try { throw 1; } catch(...) { } return 1; } constexpr int x=f();

constexpr int f() { //!
asm(""); return 1; } constexpr int x=f();

constexpr int f() { //!
thread_local int x; return 1; }

struct V { const int id;
V(int i) { //!
id=i; } };

struct B { B(int); }; struct D:B {
D(int i) { //!
B(i); } };

auto l=[]<>() {}; //!

void f() { [x=1] {
int x; //!
}; }

struct S {
auto operator<=>(const S&) const=default; //!
}; bool f(S a) { return a<a; }

struct S { bool operator==(const S&) const; }; bool S::operator==(const S&) const=default; struct U { int a; };
bool operator==(U,U)=default; //!

consteval int main() { //!
return 0; }

struct S {
constinit int x; //!
};

struct S { constexpr ~S() {} virtual void f(); }; struct N { ~N(); }; struct D { N n;
constexpr ~D() {} //!
};

void f() { if (int x=1;
int x=2) {} //!
}

int x;
extern inline int x; //!

struct P {}; class C { using F=void(*)(P); operator F(); }; void g(C c) {
c(P()); //!
}

namespace A { namespace B {} } namespace B {} using namespace A;
namespace D=B; //!

namespace A { namespace B {} } namespace B {} using namespace A;
using namespace B; //!

struct S { //!
int&&r=0; }; S s;

struct S { const int&r=1;
S() {} //!
};

struct S { S(int); };
S::S(int=0) {} //!

struct S { S(); }; struct F {
friend constexpr S::S(); //!
};

struct S { void f() noexcept; }; struct F {
friend void S::f(); //!
};

struct A {};
A::A*p; //!

void f() { try {}
catch (struct P {}*) {} //!
}

void f(int,int);
void f(int=1,int) {} //!

struct A { int a; }; void f() { A a={.a=1,.a=2}; }

struct S { int a[2]; }; S s={.a[0]=1,.a{1}};

struct S;
bool operator==(S,S)=default; //!

int f(int a=1); constexpr int g(int a=1) { return a; } void h() { int f(int a=2); f(); } int k() { return f(); }

struct S { S(int,int); }; S::S(int,int=0) {} void f(int,int=1); void f(int=1,int) {}

struct S { int&&r=0; }; S s{};

struct S { bool operator==(const S&) const; friend bool operator!=(S,S); }; bool S::operator==(const S&) const=default; bool operator!=(S,S)=default;

struct B { B(int=0); }; struct D:B { D() {
B::B(1); //!
} };

// Each copy for the ellipsis needs another.
struct A { A(...); };
void f(volatile A&a) { volatile A b(a); } //!

struct C { int i; }; struct D1:C {}; struct D3:D1 { using D1::i;
using D1::i; //!
};

struct C { static int i; void f(); void f(int); }; struct A:C {}; struct B:C {}; struct D:A,B { using A::i; using B::i; using A::f; }; template<class... T> struct E:T... { using T::f...; }; E<A,B> e;

namespace n { void f(); } void g() { int f();
using n::f; //!
}

void f(); namespace n { void f(int); } void g() { void f(); using ::f; using n::f; }

template<class T> void g(T s) {
s.template f(); //!
}

void f() { int i=1;
void g(int=[x=i] { //!
return x; }()); }

struct A { enum {
A }; //!
};

template<class T> void f(int n) { switch(n) {
case n: ; //!
} }

template<class T> struct S {};
template union S<int>; //!
