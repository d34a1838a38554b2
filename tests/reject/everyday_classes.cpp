// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++17
namespace std {
template <class T> class initializer_list { const T *first; unsigned long count; public: const T *begin() const; const T *end() const; };
class type_info { public: const char *name() const; };
}
struct Text { Text(); Text(const char *); Text(const Text &); ~Text(); int size() const; void clear(); };

void f(const Text &t) {
t.clear(); } //!

void f(Text t) {
int n = t; } //!

void f(Text t) {
t = 5; } //!

void f(Text t) {
switch (t) {} } //!

void f(Text &); void g() {
f("a"); } //!

void f(Text *); void g(Text t) {
f(t); } //!

void f(Text t) {
t.size = 3; } //!

void f(Text t) {
if (t.size > 0) {} } //!

void f(Text t) {
Text::size(); } //!

void f(Text t) {
t::size(); } //!

void f(Text t) {
t.~int(); } //!

void f(Text t) {
delete t; } //!

void f(Text *t) {
*t.size(); } //!

void f(Text **t) {
t->size(); } //!

void f(int n) { switch (n) { case 0: Text t;
default: break; } } //!

struct S { Text t;
S() : t(1, 2) {} }; //!

struct S {
static Text t = "a"; }; //!

struct S {
static const Text t = "a"; }; //!

struct S {
static constexpr Text t = "a"; }; //!

struct S {
Text t("a"); }; //!

struct S {
Text t : 3; }; //!

union U { Text t; int n; U() {} }; void f(U *u) {
delete u; } //!

struct S { Text t; }; void f(S s) {
S u = {s.t, 1}; } //!

struct S { std::initializer_list<int> l;
S() : l{1, 2} {} }; //!

std::initializer_list<int> l = {1, 2.5}; //!

auto l = {1, 2.5}; //!

auto l = {}; //!

void f() {
for (auto x : {1, "a"}) {} } //!

void f(std::initializer_list<int> l) { for (auto &n : l)
n = 1; } //!

void f(std::initializer_list<int> l) {
l[0]; } //!

struct I; void f(I &i) {
typeid(i); } //!

struct A { virtual ~A(); }; struct I; void f(A *a) {
dynamic_cast<I *>(a); } //!

struct A { virtual ~A(); }; struct B : A {}; void f(const A *a) {
dynamic_cast<B *>(a); } //!

struct A {}; struct B {}; void f(A *a) {
static_cast<B *>(a); } //!

struct A {}; struct B : private A {}; void f(A *a) {
static_cast<B *>(a); } //!

struct A { ~A() = delete; };
A a; //!

struct A { void *operator new(unsigned long) = delete; };
A *a = new A; //!

struct A { private: void operator delete(void *); }; void f(A *a) {
delete a; } //!

struct A {
void operator new(unsigned long); }; //!

class A { A(const A &); public: A(); }; void take(A); void f(A &a) {
take(a); } //!

class A { A &operator=(const A &); }; struct B { A a; }; void f(B x, B y) {
x = y; } //!

struct A { int &r; }; void f(A x, A y) {
x = y; } //!

struct A { virtual void f() const = 0; }; struct B : A {
void f() override; }; //!

struct A { void f(); }; struct B : A {
void f() final; }; //!

struct A { virtual void f(); }; struct B : A {
static void f(); }; //!

struct A { private: virtual ~A(); };
struct B : A {}; //!

struct A { A(); }; struct B : A { B() {
this->A(); } }; //!

struct A { A(int); }; struct B : virtual A { B(); }; struct C : B {
C() {} }; //!

struct A { struct B { int n; }; };
B b; //!

struct A {
B *b; struct B {}; }; //!

struct A {
int a[size]; static const int size = 2; }; //!

struct A { const int size = 2;
int a[size]; }; //!

struct A { int f();
int n = f; }; //!

struct A { int n;
static int m = n; }; //!

struct A { int n; static int m; };
int A::m = n; //!

struct A { A &operator=(A &); }; void f(A a) {
a = A(); } //!

struct A { explicit A(const A &); A(); }; A f(A &a) {
return a; } //!

struct A { explicit A(); }; struct B { A a; };
B b = {}; //!

struct A { explicit operator int() const; }; int f(A a) {
return a + 1; } //!

struct A { A(int); A(long); };
A a(1u); //!

struct A { A(); A(int = 0); };
A a; //!

struct A { int n; private: int m; };
A a = {1, 2}; //!

struct A { virtual void f(); int n; };
A a = {1}; //!

struct A { void f(int); }; void g(A a, void (A::*p)(int)) {
a.*p(1); } //!

struct A { void f(int); }; void g(A *a, void (A::*p)(int)) {
(a.*p)(1); } //!

struct A { void f(int); }; void g(void (A::*p)(int)) {
p(1); } //!

struct A { void f(int) const; };
void (A::*p)(int) = &A::f; //!

struct A { void f(); void g() {
void (A::*p)() = &f; } }; //!

struct A { static void f(); };
void (A::*p)() = &A::f; //!

struct A { int n; }; struct B : A { int m; };
int A::*p = &B::m; //!

struct A { int n; }; struct B : A { using A::n;
using A::n; }; //!

struct A { int n; }; struct B : A { int n;
using A::n; }; //!

struct A { void f() { int n; struct L {
void g(int m = n); }; } }; //!

void f(int n) {
void g(int = [n] { return n; }()); } //!

void f() { struct L {
template <class T> void g(); }; } //!

void f() { struct L { void g(); };
void L::g() {} } //!

extern "C" static void f(); //!

extern "C" {
template <class T> struct S; } //!

extern "C" { void f(int);
void f(char); } //!

inline namespace a::b {} //!

namespace a {} namespace b {} namespace c = a;
namespace c = b; //!

namespace a { void f(int); } using a::f;
void f(int) {} //!

namespace a { int n; } using a::n;
int n; //!

namespace a { template <class T> struct S; }
using a::S<int>; //!

typedef int A[2];
A f(); //!

typedef void F();
F f {} //!

typedef struct {} S;
struct S s; //!

typedef static int T; //!

using T = int = 1; //!

decltype(int) n; //!

int n;
decltype((n)) m; //!

thread_local void f(); //!

void v(); int *p = v; //!

int a[0x7fffffffffffffff]; //!

char a[2][2] = {"ab", "c"}; //!

int a[2][2] = {{1, 2, 3}}; //!

int *a[2] = {1, 2}; //!

unsigned char c = {256}; //!

bool b{2}; //!

enum E { a };
E e{0}; //!

enum class E : char {};
E e = {0}; //!

enum class E : char { a = 127,
b }; //!

enum E { a = sizeof(E) }; //!

auto f(bool b) { if (b) return;
return 1; } //!

auto f() { return 1; }
int f(); //!

auto &f() {} //!

struct S {
virtual auto f() { return 1; } }; //!

void f() { auto [a, b] = Text(); } //!

void f() { int v[2]; auto [a, b] = v;
int a; } //!

void f() { int v[2]; const auto [a, b] = v;
a = 1; } //!

void f() { int v[3];
auto [a, b] = v; } //!

template <class T> void f(T &); void g() {
f(1); } //!

template <class T> void f(T &&, T &&); void g(int n) {
f(n, 1); } //!

template <class T> void f(T); void g() {
f<1>(1); } //!

template <class T> void f(T); void g() {
f<int, int>(1); } //!

void f(int); void g() {
f<int>(1); } //!

template <class R> void f(R (*)()); void g() {
f([] { return 1; }); } //!

template <class T> struct S { static_assert(sizeof(T) > 0); }; struct I;
template <class T> struct S<T>::X {}; //!

template <class T> struct S { struct N; };
S<int>::N n; //!

template <class T> struct S { private: T v; }; template <class T> struct D : S<T> { int f() {
return this->v; } }; //!
int n = D<int>().f();

template <class T> class S { T v; public: template <class U> S(S<U> o) :
v(o.v) {} S(); }; //!
S<long> s = S<int>();

template <class T> struct S {}; struct F {
friend struct S; }; //!

template <class T> struct S {}; struct F {
template <class T> friend struct S<T *>; }; //!

template <class T> struct S {};
struct D : S {}; //!

template <class T> struct S { typedef T U; };
S::U u; //!

template <int N> struct S {};
S<1 > 2> s; //!

template <int *P> struct S {}; void f() { int n;
S<&n> s; } //!

template <template <class> class C> struct S {}; template <int> struct N;
S<N> s; //!

template <class T> struct S {}; template <> struct S<int> { void f(); }; void g(S<long> s) {
s.f(); } //!

struct S { template <class T> void f(); };
void S::f() {} //!

template <class T> void f(T);
template void f<int>(long); //!

template <class T> T v;
template long v<int>; //!
