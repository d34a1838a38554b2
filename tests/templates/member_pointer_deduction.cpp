// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <type_traits>
#define SAME(...) static_assert(std::is_same_v<__VA_ARGS__>)

struct S {
    int m(int) const;
    int d;
};
template <class R, class C, class... A> R call(R (C::*)(A...) const);
template <class T, class C> T get(T C::*);
SAME(decltype(call(&S::m)), int);
SAME(decltype(get(&S::d)), int);
int o(int);
char o(char, char);
template <class R, class A> R one(R (*)(A));
SAME(decltype(one(o)), int);
template <class F> void any(F);
template <class T> void t(T);
void u() {
    any(t<int>);
    any(&t<int>);
}

// An explicit function type picks the overload whose class is then deduced.
struct Overloaded {
    int f(int);
    int f(int) const;
    int f(char, char) noexcept;
};
template <class Type, class Class> constexpr Type Class::*choose(Type Class::*member) { return member; }
template <class Class> constexpr bool takes_two(int (Class::*)(char, char)) { return true; }
static_assert(__is_same(decltype(choose<int(int) const>(&Overloaded::f)), int (Overloaded::*)(int) const));
static_assert(choose<int(char, char)>(&Overloaded::f) != nullptr && takes_two(&Overloaded::f));
