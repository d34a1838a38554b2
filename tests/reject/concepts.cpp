// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++20
template <class T> concept Small = sizeof(T) <= 4;

template <Small T> void f(T); void g() {
f(1.0); } //!

template <Small T> struct S {};
S<double> s; //!

Small auto d = 1.0; //!

void f(Small auto); void g() {
f(1.0); } //!

Small auto f() { //!
return 1.0; }

template <class T> struct S { void f() requires Small<T>; }; void g(S<double> s) {
s.f(); } //!

template <class T> requires Small<T> void f(T); template <class T> requires(sizeof(T) > 1) void f(T); void g() {
f(1); } //!

static_assert(Small<double>); //!

Small<int> n; //!

bool b = Small; //!

template <class T> concept Small = true; //!

template <> concept Small<long> = true; //!

template <class T> concept C = 1; //!

template <class T> concept C = C<T *>; //!

template <Small T> concept C = true; //!

struct S {
template <class T> concept C = true; }; //!

void f() requires true; //!

template <class T> requires !Small<T> void f(); //!

template <class T> requires 1 void f(); //!

template <class T> concept C = requires(T t) { { t } -> int; }; //!

template <class T> concept C = requires(T t = 1) { t; }; //!

template <class T> concept C = requires {}; //!

template <Small T> struct S;
template <class T> struct S {}; //!

template <class T> struct S {
virtual void f() requires Small<T>; }; //!

consteval int f(int n) { return n; } int g(int n) {
return f(n); } //!

consteval int f() { return 1; }
auto p = &f; //!

int f();
constinit int n = f(); //!

void f() {
constinit int n = 1; } //!

struct S { int a, b; };
S s = {.a = 1, .c = 2}; //!

struct S { S(); int a; };
S s = {.a = 1}; //!

struct S { S() = default; int a; };
S s{1}; //!

struct S {
int operator==(const S &) const = default; }; //!

struct S {
bool operator==(const S &) = default; }; //!

const char *s = u8"text"; //!

constexpr int *f() { return new int; }
constexpr int *p = f(); //!

constexpr int f() { int n; return n; }
constexpr int n = f(); //!

class V { int n; };
template <V v> struct S {}; //!

template <class T> struct S { static int n; };
template <class T> int S<T>::n(T::value);
