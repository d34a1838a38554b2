// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++17

struct Node { int v; Node *next; }; int sum(const Node *n) {
Node *p = n; return p->v; } //!

struct V { int x; V operator+(const V &o) const {
x += o.x; return *this; } }; //!

struct V { int x; V &get() const {
return *this; } }; //!

struct V { int a[2]; int &at(int i) const {
return a[i]; } }; //!

class Shape { virtual double area() const = 0; }; double f(Shape *s) {
return s->area(); } //!

struct Shape { virtual double area() const = 0; }; struct Holder {
Shape s; }; //!

struct Shape { virtual void f() = 0; };
Shape shapes[3]; //!

struct Shape { virtual void f() = 0; };
void draw(Shape all[3]); //!

struct Shape { virtual void f() = 0; }; void g() {
throw Shape(); } //!

struct P { P(int, int); }; void f() {
P p = (1, 2); } //!

struct P { P(int, int); }; void f() {
P *p = P(1, 2); } //!

struct P { P(int, int); }; void f() {
P p = new P(1, 2); } //!

struct P { P(int, int); }; void f() {
P *p = new P[3]; } //!

struct S { static int count; S() {
S.count++; } }; //!

struct S { static int count; }; void f() {
int S::count = 0; } //!

struct S { int n; friend int get(S s) {
return n; } }; //!

struct S { friend void f(); };
void S::f() {} //!

struct S { void f(int n = 1); };
void S::f(int n = 1) {} //!

struct S { explicit S(int); };
explicit S::S(int) {} //!

struct S { S(); };
void S::S() {} //!

struct S { enum Color { red }; Color get(); };
Color S::get() { return red; } //!

struct S { struct T; };
S::T t; //!

struct A { virtual void f(); }; struct B : A { void f() {
super::f(); } }; //!

struct A { A(int); }; struct B : A { B(int n) : A(n) {} };
B b; //!

struct A { A(int); }; struct B : A {};
B b(1); //!

struct A { protected: A(); }; struct B : A { void f() {
A a; } }; //!

struct A { int n; }; struct B : A { int n; }; struct C : A {}; struct D : B, C {}; int f(D d) {
return d.A::n; } //!

struct A { virtual A *clone(); }; struct X {}; struct B : A {
X *clone(); }; //!

struct U { U(const U &) = delete; U(); }; struct H { U u; }; H a;
H b(a); //!

struct U { U(U &&); U(); }; void take(U); void f(U &&u) {
take(u); } //!

struct U { U(U &&); U(); }; void f(U u) {
[u] {}; } //!

struct U { U(U &&); U(); }; U f(const U u) {
return u; } //!

struct S { S(S &); S(); }; const S a;
S b = a; //!

struct S { int n; bool operator==(const S &) const; }; S a, b;
bool c = a < b; //!

struct O {}; struct S { O &operator<<(O &); }; void f(O o, S s) {
o << s; } //!

struct S {
S &operator+=(S, S); }; //!

struct S { int n; S() {
n(1); } }; //!

struct S { const char *name;
S() : name('a') {} }; //!

struct S { int a[2];
S() : a(1, 2) {} }; //!

struct S { const int &r;
S() : r(1) {} }; //!

struct S { public //!
int n; };

struct S { int n;
static int f() override; }; //!

struct S {
inline int n; }; //!

struct S {
using namespace std; }; //!

struct S { int S; //!
S(); };

struct S { union { int a; };
void a(); }; //!

struct S { typedef int T;
typedef int T; }; //!

struct B; struct A {
friend void B::f(); }; //!

class A { void f(); }; struct B {
friend void A::f(); }; //!

union U { int a; }; struct B {
friend struct U; }; //!

enum class Color { red }; void f(int); void g() {
f(Color::red); } //!

enum class Color { red }; int a[2];
int n = a[Color::red]; //!

enum class Size { two = 2 };
int a[Size::two]; //!

enum class Flag { a, b };
auto both = Flag::a | Flag::b; //!

enum Color { red };
Color c = Color.red; //!

enum Color { red; //!
};

enum A { a }; enum B { b };
A x = b; //!

namespace a { struct S {}; } using a::S;
struct S {}; //!

namespace a { void f(); } namespace b { void f(); } using namespace a; using namespace b; void g() {
f(); } //!

namespace a { int n; }
int m = a.n; //!

namespace a { int n; }
int m = a:n; //!

void f(int a[2][3]); void g(int **p) {
f(p); } //!

void f(int (&)[3]); int a[2]; void g() {
f(a); } //!

void f(int *&); void g() { int n;
f(&n); } //!

void f(const char *); void g() {
f('a'); } //!

void f(int); void g() {
f(int n); } //!

void swap(int *, int *); void g(int a, int b) {
swap(a, b); } //!

int f(); void g() {
f() = 1; } //!

int f(); void g() {
int n = f; } //!

void g() { char s[4];
s = "abc"; } //!

void g() { int a[2];
a[2] = {1, 2}; } //!

void g() { int a[2];
a.size(); } //!

void g() { int *p, q;
q = p; } //!

void g(int *const p) {
p = nullptr; } //!

void g(int n) {
if (n = 1 && n == 2 = 3) {} } //!

void g(int n) {
if (n > 0) && (n < 3) {} } //!

void g(int n) {
n =+ ; } //!

void g(int n) {
double d = n ** 2; } //!

void g(int n) { for (int i;
int i = 0;) {} } //!

void g(int *p) {
delete p[0]; } //!

void g(int *p) {
int n = delete p; } //!

void g(int n) {
static_cast<int &&>(n)++; } //!

void g(void (*p)()) {
void *v = p; } //!

void g(decltype(nullptr) a, int *p) {
a < p; } //!

void g() { auto l = [](int n) { return n; };
l("a"); } //!

void g() {
auto l = [] -> int { return "a"; }; } //!

void g(int n) {
auto l = [&n = 1] {}; } //!

void g() { static int n;
auto l = [&n] {}; } //!

void g(bool b) { auto a = [] {}; auto c = [] {};
a = c; } //!

void g() {
int n = sizeof(auto); } //!

template <class T> T max(T a, T b); unsigned long size();
auto n = max(size(), 0); //!

template <class T> struct Box { T v; }; Box<int> a;
Box<long> b = a; //!

template <class T> struct Box {
T v; }; //!
Box<void> a;

template <class T> struct Box {
T *p; }; //!
Box<int &> a;

template <class T> struct Box { Box(); };
template <class T> Box::Box() {} //!

template <class T> struct Box { static int n; };
int Box<int>::n = 0; //!

template <class T> struct Box { struct It {}; It begin(); };
template <class T> It Box<T>::begin() {} //!

template <class T> struct Box { void f() const; };
template <class T> void Box<T>::f() {} //!

template <class T> struct Box {
friend void show<T>(Box); }; //!

template <class T> struct Box {};
template <class T> struct Box<T, int> {}; //!

template <class T> struct Box {};
union Box<int> u; //!

template <class T> struct Box {};
Box<Box> b; //!

template <class T> void f(T) {} void g() { f(1); }
template <> void f(int) {} //!

template <class T> void f(T);
auto p = &f; //!

template <class T> constexpr T pi = 3;
double d = pi; //!

template <class T> using P = T *;
struct P<int> p; //!

template <int N> struct F {
static const int v = N * F<N - 1>::v; }; //!
int n = F<3>::v;

template <class T> void f() {
typename T x; } //!

template <class... A> void f(A... a) {
int n = sizeof(a); } //!

constexpr int sq(int n) { return n * n; } int main(int argc, char **) {
constexpr int n = sq(argc); } //!

struct S { int n; constexpr S() : n(0) {} int get() const { return n; } };
static_assert(S().get() == 0); //!

static_assert("text" == "text", 1); //!
