// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++17

void f(long); void f(double); void g() {
f(1); } //!

void f(int); void f(int, int = 0); void g() {
f(1); } //!

void f(int); void f(int &); void g(int n) {
f(n); } //!

void f(int, long); void f(long, int); void g() {
f(1, 1); } //!

void f(int *); void f(char *); void g() {
f(nullptr); } //!

void f(int) {}
void f(const int) {} //!

void f(int *) {}
void f(int[]) {} //!

void f(int &); void g() {
f(1); } //!

void f(int &&); void g(int n) {
f(n); } //!

void f(char *); void g(const char *s) {
f(s); } //!

void f(int); void f(double) = delete; void g() {
f(1.0f); } //!

void f(int); void f(long);
auto p = f; //!

void f(int); void f(long);
void (*p)(char) = f; //!

void f(int); void f(long); void g() {
f; } //!

struct A { A(int); }; struct B { B(A); }; void f(B); void g() {
f(1); } //!

struct A { A(int); }; struct B { B(int); }; void f(A); void f(B); void g() {
f(1); } //!

struct S { operator int(); operator double(); };
long n = S(); //!

struct S { operator int(); operator long(); }; void f(S s) {
switch (s) {} } //!

struct S { S(int); operator int(); }; S operator+(S, S); void f(S s) {
s + 1; } //!

struct S { bool operator<(const S &); }; bool f(const S &a) {
return a < a; } //!

struct S { bool operator==(S) const; }; bool f(S a) {
return a != a; } //!

struct S { S operator+(int); }; void f(S s) {
1 + s; } //!

struct S { S &operator++(); }; void f(S s) {
s++; } //!

struct S { int &operator[](int); }; void f(const S s) {
s[0]; } //!

struct S {}; void f(S s) {
s(); } //!

struct S { int operator->(); }; void f(S s) {
s->n; } //!

struct S { S operator->(); }; void f(S s) {
s->n; } //!

struct S { void f() &; }; void g() {
S().f(); } //!

struct S { void f() &&; }; void g(S s) {
s.f(); } //!

struct S { void f() &;
void f() const; }; //!

int operator+(int, int); //!

struct S {};
bool operator<(S *, S *); //!

struct S {
bool operator==(S, S); }; //!

struct S {
friend bool operator==(S); }; //!

struct S {};
S &operator=(S &, S); //!

struct S {};
int operator[](S, int); //!

struct S {
static S operator+(S, S); }; //!

struct S {
static void operator()(int) const; }; //!

struct S {
S operator++(long); }; //!

struct S {
S operator+(int = 1); }; //!

struct S {
S operator.(); }; //!

struct S {
S operator**(int); }; //!

struct S {
int operator[](int, int); }; //!

int operator+; //!

int operator""_n(int); //!

template <class T> int operator""_n(); //!

struct S {};
operator int(S); //!

class S { void f(int); public: void f(long); }; void g(S s) {
s.f(1); } //!
