// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++17

void f() { try {}
} //!

void f() {
catch (...) {} } //!

void f() {
try f(); catch (...) {} } //!

void f() { try {}
catch (...) {} catch (int) {} } //!

void f() { try {}
catch () {} } //!

void f() { try {}
catch (int &&) {} } //!

void f() { try {}
catch (void) {} } //!

void f() { try {}
catch (auto e) {} } //!

struct S; void f() { try {}
catch (S &) {} } //!

struct S; void f() { try {}
catch (S *) {} } //!

struct S { virtual void g() = 0; }; void f() { try {}
catch (S s) {} } //!

struct S { S(const S &) = delete; }; void f() { try {}
catch (S s) {} } //!

struct S; void f(S *p) {
throw p; } //!

void f() {
throw f(); } //!

struct S { S(const S &) = delete; }; void f(S &s) {
throw s; } //!

class S { ~S(); }; void f(S &s) {
throw s; } //!

struct S { S() try {} catch (...) {
return; } }; //!

void f() noexcept;
void f() {} //!

void f();
void f() noexcept {} //!

void f() noexcept(false);
void f() noexcept(true); //!

void f() noexcept(sizeof(int) > 1);
void f() noexcept(sizeof(int) < 1); //!

struct S { ~S() noexcept(false); };
S::~S() {} //!

template <class T> void f(T) noexcept;
template <class T> void f(T) {} //!

void f();
void (*p)() noexcept = f; //!

bool b;
void f() noexcept(b); //!

void f() noexcept(missing); //!

void f() throw(int); //!

struct A { virtual ~A(); }; struct B : A {
~B() noexcept(false); }; //!

struct A { virtual void f() noexcept; }; struct B : A {
void f() noexcept(false); }; //!
