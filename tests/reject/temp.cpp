// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++17

template <class T> struct S {};
S *p; //!

template <class T> struct S {};
void f(S s); //!

template <class T> struct S {};
S<> s; //!

template <class T> struct S {};
S<int, int> s; //!

template <class T> struct S {};
S<1> s; //!

template <int N> struct S {};
S<int> s; //!

template <int N> struct S {}; int n;
S<n> s; //!

template <char N> struct S {};
S<300> s; //!

template <const char *P> struct S {};
S<"text"> s; //!

template <template <class> class T> struct S {};
S<int> s; //!

struct S {};
S<int> s; //!

template <class T> struct S;
S<int> s; //!

template <double D> struct S {}; //!

struct V {};
template <V v> struct S {}; //!

template <void V> struct S {}; //!

template <T> struct S {}; //!

template <class T, class T> struct S {}; //!

template <class T> struct S {
template <class T> void f(); }; //!

template <class T> void f() {
int T; } //!

template <class T>
void f(int T); //!

template <class T = int, class U> struct S {}; //!

template <class T = int> struct S;
template <class T = int> struct S {}; //!

template <class... T, class U> struct S {}; //!

template <class T> struct S;
template <int N> struct S {}; //!

template <int N> struct S;
template <long N> struct S {}; //!

template <class T> struct S;
struct S {}; //!

template <class T> void f(T) {}
template <class U> void f(U) {} //!

template <class T> void f(T, T); void g() {
f(1, 2.0); } //!

template <class T> T f(); void g() {
f(); } //!

template <class T> void f(T); void g() {
f({1, 2}); } //!

template <class T> void f(T *); void g() {
f(1); } //!

template <class T> void f(typename T::type); void g() {
f(1); } //!

template <class T> void f(T, int); template <class T> void f(int, T); void g() {
f(1, 1); } //!

template <class T> void f(T t) {
t.g(); } //!
void g() { f(1); }

template <class T> struct S {
typename T::type n; }; //!
S<int> s;

template <class T> struct S {
static_assert(sizeof(T) == 1); }; //!
S<int> s;

template <class T> void f(T t) {
g(t); } //!
void g(int); void h() { f(1); }

template <class T> struct A { int n; }; template <class T> struct B : A<T> { int f() {
return n; } }; //!

template <class T> struct A { void g(); }; template <class T> struct B : A<T> { void f() {
g(); } }; //!

template <class T> struct A { typedef T U; }; template <class T> struct B : A<T> {
U u; }; //!

template <class T> void f() {
T::type n; } //!

template <class T> struct V { typedef T *iterator; }; template <class T> void f() {
V<T>::iterator i; } //!

template <class T>
void f(T::type n, int m); //!

template <class T> struct V {}; template <class T> struct S { V<T::type> *v; }; //!

template <class T> void f(T t) {
t.get<int>(); } //!

template <class T> struct S {
typename T::rebind<int>::other n; }; //!

template <class T> void f() {
T::make<int>(); } //!

template <> struct S<int> {}; //!

template <class T> struct S {};
struct S<int> {}; //!

template <class T> struct S {}; S<int> s;
template <> struct S<int> {}; //!

template <class T> struct S {}; template <> struct S<int> {};
template <> struct S<int> {}; //!

template <class T> struct S {};
template <class T> struct S<T> {}; //!

template <class T> struct S {};
template <class T, class U> struct S<T *> {}; //!

template <class T> struct S {};
template <class T> struct S<typename T::type> {}; //!

template <class T> struct S {};
template <class T = int> struct S<T *> {}; //!

template <class T, class U> struct S; template <class T> struct S<T, int> {}; template <class T> struct S<int, T> {};
S<int, int> s; //!

namespace n { template <class T> struct S; } namespace m {
template <> struct n::S<int> {}; } //!

template <class T> void f(T);
template <class T> void f<T *>(T *); //!

template <class T> void f(T *);
template <> void f(int); //!

template <class T> void f(T);
void f<int>(int) {} //!

template <class T> void f(T);
template <> void f(int = 1) {} //!

template <class T> using A = T;
template <> using A<int> = long; //!

template <class T> struct S { void f(); };
void S::f() {} //!

template <class T> struct S { void f(); };
template <class T> void S::f() {} //!

template <class T> struct S { void f(); };
void S<int>::f() {} //!

template <class T> struct S { void f(); };
template <class T> void S<T>::g() {} //!

template <class T> struct S { void f(int); };
template <class T> void S<T>::f(long) {} //!

template <class T> struct S { int f(); };
template <class T> long S<T>::f() {} //!

template <class T> struct S { void f(); }; template <class T> void S<T>::f() {}
template <class T> void S<T>::f() {} //!

template <class T> struct S { void f(); };
template <class T = int> void S<T>::f() {} //!

template <class T> struct S { template <class U> void f(); };
template <class T, class U> void S<T>::f() {} //!

template <class T> struct S { void f(); }; template <> struct S<int> { void f(); };
template <> void S<int>::f() {} //!

template <class T> struct S {}; template struct S<int>;
template struct S<int>; //!

template <class T> void f(T);
template void f(int); //!

struct S {
template <class T> virtual void f(T); }; //!

struct S {
template <class T> T n; }; //!

void f() {
template <class T> struct S; } //!

extern "C" template <class T> void f(T); //!

template <class... T> void f(T... t) {
f(t); } //!

template <class T> void f(T t) {
f(t...); } //!

template <class... T> struct S {
T... members; }; //!

template <class T>
int n = sizeof...(T); //!

template <class... T> int f(T... t) {
return (t + ...); } //!
int n = f();

template <class... T> int f(T... t) {
return (t * 2 + ...); } //!

template <int N> void f() {
N = 1; } //!

template <class T> struct S { int n;
int n; }; //!

template <class T> struct S { void f(T);
void f(T); }; //!

template <class T> struct S { int n;
void n(); }; //!

template <class T> struct S { typedef T U;
typedef T *U; }; //!

template <class T> struct S {
void n; }; //!

struct I; template <class T> struct S {
I member; }; //!

template <class T> struct S {
S() : missing(1) {} }; //!

template <class T> struct S { void f() {
this->missing(); } }; //!

template <class T> struct S {
void f() override; }; //!

template <class T> struct S {
static int n = 1; }; //!

template <class T> struct S {
int n = missing; }; //!

template <class T> struct S {
static_assert(missing); }; //!

template <class T> struct S {
enum { a = missing }; }; //!

template <class T> struct S { static void f() {
this->f(); } }; //!

struct A final {}; template <class T>
struct S : A {}; //!

class A { struct B {}; }; template <class T>
struct S : A::B {}; //!

struct A { private: struct B {}; }; template <class T>
struct S : T::B {}; //!
S<A> s;

template <class T> void f(T t) {
missing = t; } //!

template <class T> void f(T t) {
t + missing; } //!

template <class T> void f(T t) {
if (missing) {} } //!

template <class T> void f(T t) {
int *p = 1.5; } //!

template <class T> void f(T t) { int n = 0;
n.size(); } //!

struct A {}; template <class T> void f(T t, A a) {
a.missing(t); } //!

template <class T> void f(T t) { const int n = 0;
n = 1; } //!

template <class T> void f(T t) {
break; } //!

template <class T> void f(T t) {
goto nowhere; } //!

template <class T> void f(T t) {
return 1; } //!

template <class T> int f(T t) {
return; } //!

template <class T> void f(T t) {
int t; } //!

template <class T> void f(T t) {
int &r; } //!

namespace n {} template <class T> void f(T t) {
n::missing(t); } //!

template <class T> struct V {}; template <class T>
void f(V<T, T> v); //!

template <class T>
void f(T t = missing); //!

template <class T>
int operator+(int, int); //!

template <class T> struct S { S(T); };
S s; //!

template <class T, unsigned long N> struct A {}; template <class T, int N> void f(A<T, N>);
void g() { f(A<int, 2>()); } //!

template <class T> void f(const T *); void g() {
f(&g); } //!

template <class T> int v;
template <class T> int v<T>; //!

template <class T> struct S { T n; };
template <class T> T S<T>::n; //!

template <class T> struct S { static T n; };
template <class T> T *S<T>::n; //!

template <class T> struct S { static T n; }; template <class T> T S<T>::n;
template <class T> T S<T>::n; //!

template <class T> struct S {
virtual S(); }; //!
