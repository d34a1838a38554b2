// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++20

template<class T,class U> struct S {};
template<class T,class U> struct S<U,T> {}; //!

template<int&&> struct S; //!

template<class T> void f(T,int) {} template<class T> void f(int,T) {}
template void f(int,int); //!

template<class T> void f(T,int); template<class T> void f(int,T);
template<> void f(int,int); //!

template<class T> struct S { static int x; };
template int S<int>::x; //!

template<class T> struct S { void f(); };
template void S<int>::f(); //!

template<class T> extern T v;
template int v<int>; //!

template<class T> void f(T) {} template<> static void f(int) {}

namespace N { template<class T> struct S; } using N::S; namespace M {
template<> struct S<int> {}; //!
}

template<class T> struct S;
template<class T> union S {}; //!

template<class T> struct S {
friend class T; //!
};

template<class T> struct S:S<T> {}; //!

template<class T> concept C=requires { typename T::x; };
template<class T> requires C void f(T); //!

template<class T> struct T; //!

template<double D> struct A {};
A<1> a; //!

template<class T> struct A {}; void f(int n) {
A<int[n]> a; //!
}

template<class T> struct A { static int n; }; int i=A<int>::n; template<class T> int A<T>::n=0;
template<> int A<int>::n=1; //!

template<class T> struct A { A(); };
template A<int>::~A(); //!

template<class T> static void f() {}
extern template void f<int>(); //!

template<class T> void f(T); struct A {
friend void f<>(int) {} //!
};

template<class T> concept C=true; template<class T> struct S {
friend void f() requires C<T>; //!
};

bool b=requires(int x) {
x.y; //!
};

bool b=requires {
new int[-1]; //!
};

template<class T> concept C=requires(T a,T a) { //!
a; };

template<class T> concept C=true;
template<class... T> requires C<T...> void f(T...); //!
void g() { f(1,2); }

struct S { int a; };
template<class T> auto [x]=S(); //!

template<int N> struct A {}; template<class T,int N> struct X {}; template<class T,T N,class U> void f(X<T,N>,X<U,N>); void g() { f(X<int,1>(),X<long,1>()); }

class A { typedef int I; };
template<class T> A::I g(A::I); //!

class A { enum E {}; };
template<A::E e> void f(); //!

class A { enum E {}; };
template<class T=A::E> struct S; //!

struct B {}; template<class T> struct C:B {
using B::bar; //!
};

struct B { int x; }; template<class T> struct C {
using B::x; //!
};

namespace N { int x; } template<class T> struct C {
using N::x; //!
};

template<class T> struct A { int f() {
return A::nope; //!
} };

template<class T> struct A {
typename A::nope x; //!
};

template<class T> struct A { void f() {
A<T>::nope(); //!
} };

template<class T=int,class U> void f(); template<template<class=int,class> class> struct S;

template<class T> struct S { constexpr int f(); };
template<class T> int S<T>::f() { //!
return 1; }

template<class T> constexpr int f();
template<class T> int f() { //!
return 1; }

template<class T> struct A {};
A<int>::A a; //!

bool a=requires(int x) { x+1; requires false; }, b=requires { { throw 1 } noexcept; };

template<class T,class... U> using A=T;
template<class... T> void f(A<T...>); //!

template<class...> struct A {};
template<int... I> struct B:A<I...> {}; //!

template<class T> struct S { void f() noexcept(sizeof(T)>1); };
template<class T> void S<T>::f() {} //!

template<class T> struct S { void f() noexcept(true); };
template<class T> void S<T>::f() noexcept(false) {} //!

template<class T> struct S { void f() noexcept(true); void g() noexcept(false); void h() noexcept(sizeof(T)>1); }; template<class T> void S<T>::f() noexcept {} template<class T> void S<T>::g() {} template<class T> void S<T>::h() noexcept(sizeof(T)>1) {}

template<class T,class U> class F; class W {
template<class T> friend class F; //!
};

class B; class C {
template<class T> friend class B; //!
};

template<int> template<int> struct A; //!

struct A {
template<class T> void operator delete(void*); //!
};

template<template<void> class> struct A; //!

template<class T> struct B { B(int); }; template<class T> struct D:B<T> {
D():B(4) {} //!
};

template<class T> struct B { B(int); }; template<class T> struct D:B<T> { D():D::B(4) {} }; template<class T> struct E:B<int> { E():B(4) {} }; D<int> d; E<int> e;

template<class T> struct D:typename T::B {}; //!

template<class T,class... U> struct A;
template<class... U> struct A<U...,int> {}; //!

template<class...> struct L; template<class,class> struct A; template<class... U> struct A<L<U...>,L<U...,int>> {}; template<class T,class... U> struct A<T,void(U...)> {};

void f() {
[]() mutable mutable {}; //!
}

template<class T> void f() { try { }
catch(int&&) { //!
} }

template<class T> void f() { try { } catch(T&) { } catch(int) { } catch(...) { } []() mutable {}; }

template<class T> void f(int i) { switch(i) {
default: break; //!
default: break; } }
