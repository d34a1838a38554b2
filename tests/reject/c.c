// RUN: python3 "$DIR/check.py" "$SRC" $CC -std=gnu17

int f(void) {
return g(); } //!

static n; //!

int *p = 1; //!

int *p; void f(void) {
int n = p; } //!

void g(int);
void (*p)(long) = g; //!

int n = 1;
int m = n; //!

int g(void); void f(void) {
static int n = g(); } //!

int n = 1;
int n = 2; //!

int f(int);
int f(long); //!

int f();
int f(char c) { return c; } //!

struct S { int n; };
S s; //!

struct S { int n; }; void f(struct S a) {
a == a; } //!

struct S { int n; }; void f(struct S a) {
(int)a; } //!

struct S { int n; }; void f(int n) {
(struct S)n; } //!

struct S { int n; }; struct T { int n; }; void f(struct S s) {
struct T t = s; } //!

struct S { const int n; }; void f(struct S a) {
a = a; } //!

struct S {
int n = 1; }; //!

struct S {
int a[]; int n; }; //!

struct S {
int b : 40; }; //!

struct S {
void f(void); }; //!

struct S s; //!

int a[2] = {[2] = 1}; //!

int n = {.a = 1}; //!

void f(int n) {
int a[n] = {1}; } //!

void f(int n) {
static int a[n]; } //!

void f(int n) {
goto in; //!
int a[n]; in:; }

void f(void) { register int n;
&n; } //!

register int n; //!

auto int n; //!

void f(int &r); //!

void f(int n = 1); //!

void f(void); void g(void) {
f(1); } //!

void f(int n) {
(long)n = 1; } //!

void f(int n) {
(n ? n : n) = 1; } //!

int n = _Generic(1.0, int: 1); //!

int n = _Generic(1, int: 1, int: 2); //!

_Static_assert(0, "no"); //!

bool b; //!

inline int n; //!

_Noreturn int n; //!

_Atomic(int[2]) a; //!

int restrict n; //!

void f(...); //!

int a[static 2]; //!

void f(void) {
_Thread_local int n; } //!

typedef int T; int T; //!

void f(int a, int b) {
int a; } //!

struct P { int x; }; void f(struct P *p) {
p.x = 1; } //!

struct P { int x; }; void f(struct P p) {
p = {1}; } //!

struct P { int x; }; void f(struct P p) {
if (p) {} } //!

struct P { int x; };
struct P p = 1; //!

struct P { int x; }; struct P p;
p.x = 1; //!

struct P {
struct P next; }; //!

typedef struct {
Node *next; } Node; //!

struct P { int x;
int x; }; //!

struct P { int x; };
enum P e; //!

enum { a };
int a; //!

const int n = 2;
struct P { int a[n + f()]; }; //!

int *f(void) { int n = 1;
return n; } //!

void f(void) {
return 1; } //!

int f(void) {
return; } //!

void f(char *); void g(void) {
f('a'); } //!

void f(int *); void g(double d) {
f(d); } //!

void g(void) { f(); } //!

void f(int a,
b) {} //!

void f(int) ; void f(int n) {}
void f(int n) {} //!

int f(void);
static int f(void) { return 1; } //!

void f(void) { char s[4];
s = "abc"; } //!

void f(const char *s) {
*s = 0; } //!

void f(float x) {
x % 2; } //!

void f(int *p, int *q) {
p + q; } //!

void f(int n) { switch (n) {
case n:; } } //!

void f(void) {
for (static int i;;) {} } //!

void f(void) { int a[2] = {0};
int b[2] = a; } //!

void f(void) {
int a[]; } //!

int a[] = {1};
int *p = &a[0] + a[0]; //!

struct F { int n; int a[]; }; void f(void) {
struct F x = {1, {2}}; } //!

char *s = "a" + "b"; //!

void f(void x[]); //!

enum E {}; //!

int f(int a[*]) { return 0; } //!

struct F { int n; int a[]; }; void f(void) { struct F x = {1}, y = {1, {}}; static struct F z = {1, {2}}; }

int x; void f(void) {
void x(void); //!
}

void f(void) { extern int g; }
int g(void); //!

void f(x) { //!
}

void f(void) {
_Alignas(4) register int x; //!
}

void f(int n) {
extern int (*p)[n]; //!
}

void f(int a...); //!

void f(a) int a;
int a; //!
{ }

int f(int);
int f(a) double a; //!
{ return 0; }

int f(char,float); int f(a,b) char a; float b; { return 0; } int g(); int g(a) int a; { return a; }

_Alignas(1) int x; //!

_Atomic(const int) x; //!

inline int main(void) { //!
}

int x=_Generic(1,struct T:1,default:2); //!
