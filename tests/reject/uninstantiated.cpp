// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++20

template<class T> struct S { int n; void f() const {
this->n=1; //!
} };

template<class T> struct S { int n; static int f() {
return n; //!
} };

template<class T> struct S { void g(); static void f() {
g(); //!
} };

template<class T> struct S { int n; void f() { [] {
return n; //!
}; } };

class P { int x; }; template<class T> int f(P p) {
return p.x; //!
}

class P { P(); }; template<class T> void f() {
P p; //!
}

template<class T> void f() {
const int c; //!
}

template<class T> void f() {
int a[2]={1,2,3}; //!
}

template<class T> void f() {
int x{2.5}; //!
}

template<class T> void f() { auto x=1;
x.foo(); //!
}

template<class T> void f() { int a[3];
a=0; //!
}

template<class T> void f(int i) { switch(i) { case 1: break;
case 1: break; //!
} }

template<class T> void f(int i) { switch(i) { case 1: T t=1;
case 2: break; //!
} }

template<class T> void f(T i) { auto l=[] {
return i; //!
}; }

template<class T> void f(int i) { auto l=[i] {
i=2; //!
}; }

template<class T> void f() { a: ;
a: ; //!
}

template<class T> void f() {
for (int x : 5) {} //!
}

struct V { int *begin() const,*end() const; }; template<class T> void f(V v) { for (auto&x : v) {
x.y(); //!
} }

template<class T> void f() {
goto l; //!
int x=1; l: ; }

template<class T> struct S {
S():a(1),a(2) {} //!
int a; };

class P { int x; template<class T> friend int f(P); }; template<class T> int f(P p) { return p.x; } int n=f<int>({});

template<class T> struct S; template<class T> class P { static int x; friend struct S<T>; }; template<class T> struct S { int f() { return P<int>::x; } }; int n=S<int>().f();

class B { protected: static int x; using I=int; }; template<class T> struct S:T { int f() { return B::x; } }; template<class T> struct U:B { B::I f() { return B::x+x; } };

class P { static int x; struct Q { int y; }; template<class T> int f(P p) { Q q; return p.x+q.y; } template<class T> struct I { int g(P&p) { return p.x; } }; };

template<int N> void f() { const int k=3; char c{k}; char d{N}; int a[k]={}; auto l=[] { int j=k; }; }

template<class T> struct S { int n; mutable int m; int&r; static int f() { return sizeof(n)+sizeof(decltype(n)); } void g() const { this->m=1; this->r=2; [this] { m=r; }; } };

template<class T> void f(int i,int a[3]) { static int s; a=0; [i]() mutable { i=2; s=1; [&] { i=3; }; }; [&] { i=1; }; [] { return sizeof i; }; [i=1]() mutable { i++; }; }

template<class T> void f(int i) { switch(i) { case 1: { int x=1; } case 2: int y; case 3: if (int z=i) {} default: switch(i) { case 1: default: ; } } goto l; { int w=1; } l: int v=2; m: goto m; }

#include <initializer_list>
template<class T> void f(int&i) { auto&r=i; auto p=&r; *p=1; const char s[]="a"; for (auto c : s) c=1; for (int k : {1,2}) {} }

template<class T> struct S {
float b:2; //!
};

template<class T> struct S {
int b:0; //!
};

template<class T> struct S {
auto x=1; //!
};

template<class T> struct S {
mutable const int x; //!
};

template<class T> struct S {
constexpr int x; //!
};

template<class T> struct S {
static void f() const; //!
};

template<class T> struct S {
S(S); //!
};

template<class T> struct S {
void f() final; //!
};

template<class T> struct S {
void f(int a=1,int b); //!
};

template<class T> struct S {
int f()[2]; //!
};

template<class T> struct S {
T&*p; //!
};

template<class T> struct S {
T&a[2]; //!
};

template<class T> struct S {
void f(void x); //!
};

template<class T> struct S {
static constexpr int n; //!
};

template<class T> struct S {
int operator++(long); //!
};

template<class T> union U:T {}; //!

template<class T> union U {
int&r; //!
};

template<class T> struct S:T,T {}; //!

struct A { virtual void f()=0; }; template<class T> struct S {
A a; //!
};

struct A { virtual void f(int); }; template<class T> struct S:A {
void f(long) override; //!
};

struct A { virtual void f() final; }; template<class T> struct S:A {
void f(); //!
};

struct A { virtual int f(); }; template<class T> struct S:A {
long f(); //!
};

struct A { int x; }; template<class T> struct S:A {
S():x(1) {} //!
};

struct A {}; template<class T> struct S {
S():A() {} //!
};

template<class T> struct S { int a;
S():a("x") {} //!
};

template<class T> struct S {
void f():a(1) {} //!
int a; };

template<class T> struct S {
enum E:float { //!
a }; };

template<class T> struct S {
friend int x; //!
};

template<class T> struct S { int n; struct I { int f() {
return n; //!
} }; };

template<class T> void f() { for (int i=0;;) {
int i; //!
} }

template<class T> void f() {
auto x; //!
}

template<class T> void f() {
T&r; //!
}

template<class T> void f() {
int a[]; //!
}

template<class T> void f() {
constexpr int x; //!
}

template<class T> void f(float n) {
switch(n) { //!
} }

template<class T> void f() { constexpr int k=1;
k=2; //!
}

template<class T> void f() { try { }
catch(...) { //!
} catch(int) { } }

template<class T> void f() {
extern int x=1; //!
}

template<class T> void f() {
mutable int x; //!
}

template<class T> void f() {
static_assert("a"==1); //!
}

template<class T> auto f() {
return {1}; //!
}

template<class T> void f() {
return 1+1; //!
}

template<template<class> class C> void f() {
C<int,int> x; //!
}

template<template<class> class C> struct S {
C x; //!
};

template<class T> struct V {};
template<class T> void f(V v); //!

template<int N> struct V {};
template<class T> void f(V<T> v); //!

template<class T> struct V {};
template<int N> void f(V<N> v); //!

template<class T> struct V {};
template<class T> struct D:V<T,T> {}; //!

template<class T> using A=T;
template<class T> void f(A<T,T>); //!

template<class T> void v; //!

template<class T> void f(T) const; //!

template<class T> void f(T t=t); //!

template<class T> struct S { int a; T b; S(int a,T b):a(a),b(b) {} };
