// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++17

void f() {
break; } //!

void f() {
continue; } //!

void f(int n) { switch (n) { case 1:
continue; } } //!

void f() { while (1) [] {
break; }; } //!

void f() {
case 1:; } //!

void f() {
default:; } //!

void f(int n) { switch (n) { case 1:
case 1:; } } //!

void f(int n) { switch (n) { default:; //!
default:; } }

void f(int n, int m) { switch (n) {
case m:; } } //!

void f(int n) { switch (n) {
case 1.5:; } } //!

void f(int n) { switch (n) {
case "a":; } } //!

void f(unsigned n) { switch (n) {
case -1:; } } //!

enum class E { a }; void f(E e) { switch (e) {
case 0:; } } //!

void f(double d) {
switch (d) {} } //!

void f(const char *s) {
switch (s) {} } //!

void f(int n) { switch (n) { case 0: int m = 1;
case 1:; } } //!

void f() {
goto end; //!
int n = 1; end:; }

void f() {
goto nowhere; } //!

void f() { a:;
a:; } //!

void f() {
goto in; //!
try { in:; } catch (...) {} }

void f() {
goto in; //!
if constexpr (true) { in:; } }

void f() { out: [] {
goto out; }; } //!

void f() {
return 1; } //!

int f() {
return; } //!

void f() {
return {}; } //!

int *f() {
return 1; } //!

int &f() {
return 1; } //!

struct S { S() {
return 1; } }; //!

auto f() {
return {1, 2}; } //!

auto f(int n) {
return n ? f(n - 1) : 0; } //!

void f() {
else {} } //!

void f(int n) { if (n); {}
else {} } //!

void f(int n) {
if n > 0 {} } //!

void f() {
while () {} } //!

void f() {
for (int i = 0, i < 3, i++) {} } //!

void f() {
do {} while (1) } //!

void f() {
int n = 1 //!
int m; }

void f() {
if (int n) {} } //!

void f() {
if (int a[2] = {}) {} } //!

void f(int n) {
if constexpr (n) {} } //!

void f(int *p) {
for (int n : p) {} } //!

void f(int a[3]) {
for (int n : a) {} } //!

struct S {}; void f(S s) {
for (int n : s) {} } //!

void f() { const int a[2] = {};
for (int &n : a) {} } //!

void f() { int a[2];
for (static int n : a) {} } //!

void f() { int a[2]; for (int n : a) {
int n; } } //!

void f() {
void g() {} } //!

void f() {
[[fallthrough]]; } //!

void f(int n) { switch (n) { case 0:
[[fallthrough]]; //!
n++; case 1:; } }

int n;
n = 3; //!

for (;;) {} //!

void f() { switch (int n = 0) {
int n; } } //!
