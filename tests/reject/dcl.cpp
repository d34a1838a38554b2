// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++17

int &r; //!

const int n; //!

int &r = 3; //!

const int n = 1;
int &r = n; //!

long n;
int &r = n; //!

int n;
int &&r = n; //!

struct S { int b : 3; } s;
int &r = s.b; //!

extern int & &r; //!

extern int &*p; //!

extern int &a[2]; //!

extern void &r; //!

int *p = 5; //!

void *v;
int *p = v; //!

const int *c;
int *p = c; //!

char **p;
const char **q = p; //!

int a[2][2];
int **p = a; //!

char c = "a"; //!

void f(int);
void (*p)(long) = f; //!

enum E { a };
E e = 0; //!

int a[]; //!

int a[-1]; //!

int a[2.0]; //!

int n = 2;
int a[n]; //!

int a[2][]; //!

int a[2] = {1, 2, 3}; //!

int a[2] = 1; //!

int a[2];
int b[2] = a; //!

char s[3] = "abc"; //!

int s[] = "abc"; //!

wchar_t s[] = "abc"; //!

int n = {1, 2}; //!

int n(1, 2); //!

int n{1.5}; //!

char c{300}; //!

unsigned u{-1}; //!

double d;
float f{d}; //!

int n;
double d{n}; //!

int *p;
bool b{p}; //!

struct S { int a; };
S s = {1, 2}; //!

struct S { int &r; };
S s = {}; //!

struct S { int a; };
S s = {.b = 1}; //!

struct S { int a; };
S s(1); //!

union U { int a; long b; };
U u = {1, 2}; //!

auto n; //!

auto a = 1, b = 2.0; //!

auto n = n + 1; //!

auto n{1, 2}; //!

auto a[2] = {1, 2}; //!

auto *p = 1; //!

void f(auto n); //!

decltype(auto) *p = (int *)0; //!

const decltype(auto) n = 1; //!

auto f();
int n = f(); //!

int f() -> int; //!

long long long n; //!

unsigned double d; //!

int char c; //!

static extern int n; //!

register int n; //!

mutable int n; //!

virtual void f(); //!

void f(static int n); //!

void f(void v); //!

void f(int, void); //!

void f(int a, int a); //!

void f(int a = 1, int b); //!

void f(int a = 1);
void f(int a = 1) {} //!

void f(int a, int b = a); //!

void f(int *p = 1); //!

void (*p)(int = 1); //!

int f()[2]; //!

int f()(); //!

void f() const; //!

f() {} //!

struct S {} f(); //!

int n = sizeof(struct S {}); //!

void f();
void f() = delete; //!

void f() = delete; void g() {
f(); } //!

void f() = default; //!

typedef int T;
typedef long T; //!

typedef int T;
unsigned T n; //!

typedef int T = 1; //!

using T = auto; //!

enum E { a,
a }; //!

enum E { a };
enum F { a }; //!

enum E : float {}; //!

enum E : char { a = 300 }; //!

enum E { a = 1.5 }; //!

enum E; //!

enum class E { a };
E e = a; //!

enum class E : int;
enum class E : long {}; //!

enum class { a }; //!

enum class E { a };
enum class E e; //!

using namespace missing; //!

struct S {};
using namespace S; //!

namespace n {}
using n::missing; //!

namespace n { int a; } int a;
using n::a; //!

struct S { static int a; };
using S::a; //!

namespace n {}
void n::f() {} //!

namespace n { void f(); } namespace m {
void n::f() {} } //!

void f() {
namespace n {} } //!

extern "Java" void f(); //!

static_assert(sizeof(int) == 1, "size"); //!

struct S { int a, b; };
auto [x] = S(); //!

auto [x] = 1; //!

struct S { int a, b; };
auto [x, x] = S(); //!

struct S { int a; };
constexpr auto [x] = S(); //!

class S { int a; };
auto [x] = S(); //!

struct S { int a; };
auto &[x] = S(); //!

[[noreturn]] int n; //!

void f();
[[noreturn]] void f(); //!

alignas(8) void f(); //!

int *__restrict *p, __restrict n; //!
