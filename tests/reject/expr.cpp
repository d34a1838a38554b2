// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++17

void f() {
3 = 4; } //!

void f(int a, int b) {
a + b = 3; } //!

void f(const int n) {
n = 3; } //!

void f(const int n) {
n++; } //!

void f(const char *s) {
s[0] = 'a'; } //!

void f() { int a[2], b[2];
a = b; } //!

void f() { int a[2];
a++; } //!

void f(int n) {
n++++; } //!

void f(bool b) {
b++; } //!

enum E { a }; void f(E e) {
e++; } //!

enum E { a }; void f(E e) {
e += 1; } //!

enum E { a, b }; void f(E e) {
e = a | b; } //!

enum class E { a };
int n = E::a; //!

enum class E { a };
bool b = E::a == 0; //!

enum class E { a };
bool b = !E::a; //!

double d = 5.0 % 2; //!

int n = 1.0 << 2; //!

int n = ~1.0; //!

auto s = "a" + "b"; //!

void f(int *p) {
p * 2; } //!

void f(int *p) {
p + 1.5; } //!

void f(int *p, long *q) {
p - q; } //!

void f(int *p, long *q) {
p == q; } //!

void f(int *p) {
p == 1; } //!

void f(int *p) {
p > 0; } //!

void f(const char *s) {
s == 'a'; } //!

void f(void *p) {
p + 1; } //!

void f(void *p) {
*p; } //!

struct S; void f(S *p) {
p++; } //!

void f(int *p) {
-p; } //!

void f(int n) {
*n; } //!

void f(int n) {
n[0]; } //!

void f(int *p) {
p[1.0]; } //!

void f(int n) {
n(); } //!

int *p = &3; //!

struct S { int b : 3; } s;
int *p = &s.b; //!

struct S { int b : 3; } s;
int n = sizeof s.b; //!

struct S {};
S *p = &S(); //!

void f();
int n = sizeof f; //!

int n = sizeof(void); //!

int n = sizeof int; //!

struct S { int n; }; int f(S *p) {
return p.n; } //!

struct S { int n; }; int f(S s) {
return s->n; } //!

struct S { int n; }; int f(S s) {
return s.m; } //!

struct S { int size(); }; int f(S s) {
return s.size; } //!

struct S { int n; }; int f(S s) {
return s.n(); } //!

struct S { int n; };
int m = S::n; //!

struct S { static int n; };
int m = S.n; //!

struct S { typedef int T; }; void f(S s) {
s.T; } //!

struct S { void g(); }; void f() {
S::g(); } //!

struct S { void g(); }; void f(S s) {
auto p = &s.g; } //!

struct S { void g(); };
void (*p)() = &S::g; //!

struct S { void g(); };
void (S::*p)() = S::g; //!

struct S { int n; }; struct T {}; int f(T t) {
return t.*&S::n; } //!

struct S { void g(); }; void f(const S s, void (S::*p)()) {
(s.*p)(); } //!

struct S {}; bool f(S a, S b) {
return a == b; } //!

struct S {}; void f(S s) {
if (s) {} } //!

void g(int); void f() {
g(); } //!

void g(int); void f() {
g(1, 2); } //!

void g();
int n = g(); //!

struct S { S(const S &); }; void g(...); void f(S s) {
g(s); } //!

void f(bool b) {
b ? 1 : "one"; } //!

void g(); void f(bool b) {
b ? g() : 1; } //!

struct A {}; struct B : A {}; struct C : A {}; void f(bool c, B *p, C *q) {
c ? p : q; } //!

void f(const int *p) {
static_cast<int *>(p); } //!

void f(const int *p) {
reinterpret_cast<char *>(p); } //!

void f(int *p) {
static_cast<long *>(p); } //!

void f(int *p) {
const_cast<long *>(p); } //!

void f(int n) {
const_cast<int>(n); } //!

void f(int *p) {
(int)p; } //!

void f(double d) {
reinterpret_cast<int>(d); } //!

void f(double d) {
(int *)d; } //!

struct A {}; struct B : A {}; void f(A *p) {
dynamic_cast<B *>(p); } //!

struct A { virtual ~A(); }; struct B : A {}; void f(A a) {
dynamic_cast<B>(a); } //!

struct A {}; struct B : virtual A {}; void f(A *p) {
static_cast<B *>(p); } //!

void f(int n) {
typeid(n); } //!

void f(int n) {
delete n; } //!

void f() {
new void; } //!

void f() {
new int &; } //!

void f() {
new int[-1]; } //!

void f(int n) {
new int[2][n]; } //!

void f() {
new const int; } //!

void f() {
new auto; } //!

void f(void *p) {
new (p) int; } //!

void f() {
new int[2]{1, 2, 3}; } //!

int *p = this; //!

bool b = nullptr; //!

int n = nullptr; //!

void f(int n) {
[] { return n; }; } //!

void f(int n) {
[n] { n++; }; } //!

void f(int n) {
[n, n] {}; } //!

void f(int n) {
[&, &n] {}; } //!

void f(int n) {
[=, n] {}; } //!

void f(int n) {
[n](int n) {}; } //!

int n; void f() {
[n] {}; } //!

void f() {
[this] {}; } //!

struct S { int n; void f() {
[] { return n; }; } }; //!

struct S { int n; void f() {
[n] {}; } }; //!

void f(int n) {
int (*p)() = [n] { return n; }; } //!

auto l = [](bool b) { if (b) return 1;
return 2.0; }; //!

auto l = [&] {}; //!

decltype([] {}) *p; //!

auto l = [] {};
decltype(l) m; //!

void f() { auto l = [] {};
l = l; } //!

void f() {
auto fact = [&](int n) { return n ? n * fact(n - 1) : 1; }; } //!
