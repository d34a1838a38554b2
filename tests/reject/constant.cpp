// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++17

int n = 1;
constexpr int m = n; //!

int f();
constexpr int n = f(); //!

constexpr int f();
constexpr int n = f(); //!

constexpr int n; //!

constexpr int n = 1 / 0; //!

constexpr int n = 2147483647 + 1; //!

constexpr int n = 1 << 40; //!

constexpr int n = 1 << -1; //!

constexpr int n = int(1e20); //!

constexpr int a[2] = {};
constexpr int n = a[2]; //!

constexpr int a[2] = {};
constexpr const int *p = a + 3; //!

constexpr int *p = nullptr;
constexpr int n = *p; //!

int n;
constexpr long m = (long)&n; //!

int n;
constexpr char *p = reinterpret_cast<char *>(&n); //!

int a, b;
constexpr bool less = &a < &b; //!

const double d = 1;
constexpr double e = d; //!

const volatile int n = 1;
constexpr int m = n; //!

void f() { int n;
constexpr int *p = &n; } //!

constexpr int f(int n) {
constexpr int m = n; return m; } //!

constexpr int f(int n) {
static_assert(n > 0); return n; } //!

constexpr int f(int n) { return n ? n : throw 1; }
constexpr int n = f(0); //!

constexpr int f(int n) { return f(n + 1); }
constexpr int n = f(0); //!

constexpr int f(const int &n) { return const_cast<int &>(n) = 2; } constexpr int one = 1;
constexpr int n = f(one); //!

union U { int a; long b; }; constexpr U u = {1};
constexpr long n = u.b; //!

struct S { mutable int n; }; constexpr S s = {1};
constexpr int n = s.n; //!

struct S { S(); };
constexpr S s; //!

struct S { ~S(); };
constexpr S s{}; //!

struct S { S(); };
constexpr int f(S) { return 1; } //!

struct S { S(); }; constexpr int f() {
S s; return 1; } //!

constexpr int f() { //!
static int n = 1; return n; }

constexpr int f() { //!
thread_local int n = 1; return 1; }

int g();
constexpr int f() { return g(); } //!

int n;
constexpr int f() { return n; } //!

constexpr int f() {} //!

struct S {
virtual constexpr int f() { return 1; } }; //!

struct A {}; struct S : virtual A {
constexpr S() {} }; //!

struct A { A(); }; struct S { A a;
constexpr S() = default; }; //!

struct S { constexpr int f() { return 1; } }; constexpr S s;
constexpr int n = s.f(); //!

struct S { static constexpr int f() { return 1; }
static constexpr int n = f(); }; //!

constexpr int *p = new int; //!

constexpr struct S {}; //!

int f();
constexpr int f() { return 1; } //!

int f();
enum E { a = f() }; //!

int n;
struct S { int b : n; }; //!

struct A {}; struct B : A {}; constexpr A a;
constexpr const B &b = static_cast<const B &>(a); //!

constexpr int n = 1; constexpr const void *v = &n;
constexpr const int *p = static_cast<const int *>(v); //!
