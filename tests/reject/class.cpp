// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++17

struct S {} //!
int n;

struct S { int n;
int n; }; //!

struct S { int n;
void n(); }; //!

struct S { void f();
void f(); }; //!

struct S { void f();
static void f(); }; //!

struct S {
S s; }; //!

struct S {
auto n = 1; }; //!

struct S {
int n(1); }; //!

struct S {
int a[] = {1, 2}; }; //!

struct S {
static int n = 1; }; //!

struct S {
static const double d = 1.0; }; //!

struct S {
constexpr int n = 1; }; //!

struct S {
static constexpr int n; }; //!

struct S {
mutable const int n; }; //!

struct S {
float f : 3; }; //!

struct S {
int b : -1; }; //!

struct S {
static int b : 3; }; //!

struct S {
void S::f(); }; //!

struct S {
void S(); }; //!

struct S {
S(S); }; //!

struct S {
S() const; }; //!

struct S {
virtual S(); }; //!

struct S {
static S(); }; //!

struct S {
~S(int); }; //!

struct S {
~T(); }; //!

struct S {
Other(); }; //!

struct S {
static void f() const; }; //!

struct S {
virtual static void f(); }; //!

struct S {
void f() = 0; }; //!

struct S {
virtual void f() = 1; }; //!

struct S {
virtual int n; }; //!

struct S {
int n override; }; //!

struct S {
extern void f(); }; //!

struct S {
explicit void f(); }; //!

struct S {
int operator int(); }; //!

struct S {
operator int(int); }; //!

struct S {
S(int) = default; }; //!

struct S {
void operator=(const S &) = default; }; //!

struct S { S(int); };
S::S(int) = default; //!

struct S { int &r; S(); };
S::S() = default; //!

struct S {};
void S::f() {} //!

struct S {};
S::S() {} //!

struct S {};
S::~S() {} //!

struct S { void f() const; };
void S::f() {} //!

struct S { int f(); };
long S::f() {} //!

struct S { static void f(); };
static void S::f() {} //!

struct S { virtual void f(); };
virtual void S::f() {} //!

struct S { virtual void f(); };
void S::f() override {} //!

struct S { void f(); };
void S::f(); //!

struct S { int n; };
int S::n = 1; //!

struct S { static int n; };
long S::n; //!

struct S { static const int n = 1; };
const int S::n = 1; //!

struct S { int n; void f() const {
n = 1; } }; //!

struct S { void g(); void f() const {
g(); } }; //!

struct S { int n; static int f() {
return n; } }; //!

struct S { void g(); static void f() {
g(); } }; //!

struct S { int n;
void f(int a = n); }; //!

struct S { int n; struct T { int f() {
return n; } }; }; //!

struct S { void f() {
this = nullptr; } }; //!

struct S { int n; void f() {
this.n = 1; } }; //!

class S { int n; }; int f(S s) {
return s.n; } //!

class S { S(); };
S s; //!

class S { ~S(); };
S s; //!

class S { ~S(); }; void f(S *p) {
delete p; } //!

class S { struct T {}; };
S::T t; //!

class S { enum { a }; };
int n = S::a; //!

class A { int n; }; struct B : A { int f() {
return n; } }; //!

struct A { protected: int n; }; struct B : A { int f(A a) {
return a.n; } }; //!

struct A { void f(); }; class B : A {}; void g(B b) {
b.f(); } //!

struct A {}; class B : A {};
A *p = new B; //!

struct A {}; struct B : A {}; struct C : A {}; struct D : B, C {};
A *p = new D; //!

struct A {}; struct B : A {};
B *p = new A; //!

struct A;
struct B : A {}; //!

struct A final {};
struct B : A {}; //!

struct A {};
struct B : A, A {}; //!

struct B : int {}; //!

struct A {};
union U : A {}; //!

struct A { virtual void f() = 0; };
A a; //!

struct A { virtual void f() = 0; }; struct B : A { void f() const; };
A *p = new B; //!

struct A { virtual void f() = 0; };
void g(A a) {} //!

struct A { virtual void f(); }; struct B : A {
void f(int) override; }; //!

struct A { virtual void f() final; }; struct B : A {
void f(); }; //!

struct A { virtual int f(); }; struct B : A {
long f(); }; //!

struct A { virtual void f() noexcept; }; struct B : A {
void f(); }; //!

struct A { virtual void f(); }; struct B : A {
void f() override const; }; //!

struct A { virtual void f(); }; struct B : A {
void f() override override; }; //!

struct A { virtual void f(); }; struct B : virtual A { void f(); }; struct C : virtual A { void f(); };
struct D : B, C {}; //!

struct A { void f(int); }; struct B : A { void f(); }; void g(B b) {
b.f(1); } //!

struct S { S(int); };
S s; //!

struct S { S(int); };
S a[2]; //!

struct S { explicit S(int); };
S s = 1; //!

struct S { explicit S(int); };
S s = {1}; //!

struct S { explicit operator bool(); };
bool b = S(); //!

struct S { S(); S(S &&); }; S a;
S b = a; //!

struct S { const int n; }; void f(S a, S b) {
a = b; } //!

struct A { A(int); }; struct B : A {
B() {} }; //!

struct S { int &r;
S() {} }; //!

struct S { const int n;
S() {} }; //!

struct S {
S() : n(1) {} }; //!

struct S { int n;
S() : n(1), n(2) {} }; //!

struct S { static int n;
S() : n(1) {} }; //!

struct A { int n; }; struct B : A {
B() : n(1) {} }; //!

struct A {}; struct B : A {}; struct C : B {
C() : A() {} }; //!

struct S { int n; S(int);
S() : S(1), n(2) {} }; //!

struct S { int n;
void f() : n(1) {} }; //!

struct S { int n; };
const S s; //!

struct T { T(); }; union U { T t; };
U u; //!

union U {
virtual void f(); }; //!

union { int a; }; //!

void f() { struct L {
static int n; }; } //!

void f(int n) { struct L { int g() {
return n; } }; } //!

void f() { struct L {
friend void g() {} }; } //!

struct S {
friend int n; }; //!

struct T {}; struct S {
friend void T::f(); }; //!

struct S {
friend void f(int = 1); }; //!

struct A { int n; }; struct B {
using A::n; }; //!

struct S { void f(); }; void g() { S s();
s.f(); } //!

struct S { S(); }; void f(S s) {
s.S(); } //!

struct S { S(); }; void f() {
S::S s; } //!

struct S { static void f(); }; void g() {
void S::f(); } //!

struct A { int n; }; struct B : A {
A::n; }; //!
