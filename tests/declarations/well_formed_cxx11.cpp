// What C++11 alone says about declarations.
// RUN: $CXX $OPT -std=c++11 -w -c "$SRC"
namespace case1 { struct A{ constexpr int f(); constexpr A(){} }; constexpr int A::f(){return 1;} static_assert(A().f(),""); }
namespace case2 { struct A{ template<class T> constexpr int f(T){return 1;} }; constexpr A a{}; static_assert(a.f(1),""); }
namespace case3 { void f() throw(); void f() throw(){} void g() throw(int); void h() noexcept; void h() throw(){} }
