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

struct A { A(int); A(const A&)=delete; };
A a=1; //!

struct A { A(int); A(const A&)=delete; };
auto a=A(1); //!

struct A { A(int); A(const A&)=delete; }; A f() {
return A(1); //!
}

struct A { A(int); A(const A&)=delete; }; A f() { return {1}; } A a={1}; A b{1}; A&&c=f(); struct M { M(int); M(M&&); }; M m=1; M g() { return M(1); } struct R {}; struct P { P(); P(P&); P(R); operator R(); }; P p=P(); P q=p;
