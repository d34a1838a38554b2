// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++14

template<auto N> struct S; //!

void f() throw(int);
void f() throw(char); //!

struct A { virtual void f() throw(int); }; struct B:A {
void f() throw(char); //!
};

struct A { virtual void f() throw(int); }; struct B:A {
void f(); //!
};

struct I;
void f() throw(I); //!

void f() throw(int);
void f() {} //!

void f() throw(int&&); //!

struct B {}; struct D:B {}; struct A { virtual void f() throw(B,int); virtual void g() throw(); virtual ~A() throw(); void h() throw(A,int); }; struct C:A { void f() throw(D); void g() noexcept; ~C(); }; struct E:A { void f() throw(); }; void A::h() throw(int,A) {} void k() throw(); void k() noexcept {} void m() noexcept; void m() throw() {}
