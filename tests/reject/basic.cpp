// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++17

int n;
int n; //!

int n;
extern long n; //!

void f() {}
void f() {} //!

int f();
long f(); //!

int f;
void f(); //!

void f();
int f; //!

struct S {};
struct S {}; //!

struct S;
union S; //!

struct S;
typedef int S; //!

namespace n {}
int n; //!

void f(int a) {
int a; } //!

void f() { int a;
int a; } //!

void f() { for (int i = 0;;) {
int i; } } //!

void f() { if (int a = 1) {
int a; } } //!

void f() { if (int a = 1) {} else {
int a; } } //!

void f() { try {} catch (int e) {
int e; } } //!

void f(int a) try {} catch (...) {
int a; } //!

void f() { { int a; }
a = 1; } //!

void f() { for (int i = 0; i < 3; i++) {}
i = 1; } //!

void f() {
g(); } //!
void g();

namespace a { int n; }
int m = n; //!

namespace a { int n; } namespace b { int n; }
using namespace a; using namespace b;
int m = n; //!

namespace a {}
int m = a::n; //!

int m = missing::n; //!

int n; namespace { int n; }
int m = n; //!

struct S;
S s; //!

struct S;
int n = sizeof(S); //!

struct S; int f(S *p) {
return p->n; } //!

struct S; S make(); void f() {
make(); } //!

struct S;
void f(S s) {} //!

void v; //!

void main() {} //!

int main(double d) {} //!

int main(int argc, char *argv) {} //!

int main; //!

static int main() {} //!

extern int n;
static int n; //!

void f();
static void f() {} //!

extern "C" void f(int);
extern "C" void f(long); //!

int n;
extern "C" int n; //!

extern int n;
thread_local int n; //!

struct stat {}; int stat();
stat s; //!

struct A { int n; }; struct B { int n; }; struct C : A, B {};
int f(C c) { return c.n; } //!

namespace n { struct S { friend void f(int); }; }
void g() { n::f(1); } //!

alignas(3) int n; //!

alignas(1) int n; //!

void *operator new(int); //!

namespace n {
void operator delete(void *); } //!

static void *operator new(unsigned long); //!

int a[2];
extern int a[3]; //!
