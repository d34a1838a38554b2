// Member pointers that were converted to a base or a derived class, as template arguments.
// RUN: $CXX $OPT -std=c++20 -w "$SRC" -o t && ./t
#include "check.h"
struct A {
    int a = 1;
};
struct B {
    int b = 2;
    int f() { return b; }
};
struct C : A, B {
    int c = 3;
};
C c;
template <auto P> int field() { return c.*P; }
template <auto P> int call() { return (c.*P)(); }
constexpr int C::*q = &B::b;
constexpr int (C::*m)() = &B::f;
constexpr auto up = static_cast<int B::*>(&C::c);
int main() {
    CHECK(field<q>() == 2 && field<&B::b>() == 2 && field<up>() == 3);
    CHECK(&field<q> != &field<&B::b>);
    CHECK(call<m>() == 2);
}

// An inherited member's address does not convert, which is how code asks who declares a member.
struct Declaring {
    void run();
    void run(int);
    int field;
};
struct Inheriting : Declaring {};
template <class T, T> struct Exactly;
template <class T> concept DeclaresRun = requires { typename Exactly<void (T::*)(), &T::run>; };
template <class T> concept DeclaresField = requires { typename Exactly<int T::*, &T::field>; };
static_assert(DeclaresRun<Declaring> && !DeclaresRun<Inheriting> && !DeclaresField<Inheriting>);
