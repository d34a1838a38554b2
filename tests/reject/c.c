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
