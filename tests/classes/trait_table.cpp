// One line of answers for each type.
extern "C" int printf(const char *, ...);

template <class T> void row(const char *name)
{
    using L = __add_lvalue_reference(T);
    using C = __add_lvalue_reference(const T);
    const bool answers[] = {
        __is_empty(T), __is_polymorphic(T), __is_abstract(T), __is_final(T), __is_aggregate(T),
        __is_trivial(T), __is_trivially_copyable(T), __is_standard_layout(T), __is_pod(T),
        __is_literal_type(T), __has_unique_object_representations(T), __has_virtual_destructor(T),
        __is_destructible(T), __is_trivially_destructible(T), __is_nothrow_destructible(T),
        __is_constructible(T), __is_trivially_constructible(T), __is_nothrow_constructible(T),
        __is_constructible(T, C), __is_trivially_constructible(T, C), __is_nothrow_constructible(T, C),
        __is_constructible(T, L), __is_trivially_constructible(T, L), __is_nothrow_constructible(T, L),
        __is_constructible(T, T), __is_trivially_constructible(T, T), __is_nothrow_constructible(T, T),
        __is_assignable(L, C), __is_trivially_assignable(L, C), __is_nothrow_assignable(L, C),
        __is_assignable(L, T), __is_trivially_assignable(L, T), __is_nothrow_assignable(L, T),
        __is_convertible(T, T), __is_convertible(int, T), __is_constructible(T, int),
    };
    int count = 0;
    for (bool answer : answers)
        printf(count++ % 3 ? "%d" : " %d", answer);
    printf(" %s\n", name);
}
#define ROW(...) row<__VA_ARGS__>(#__VA_ARGS__)

int may_throw();
enum Color { red };
struct Empty {};
struct Final final {};
struct Pair { int a, b; };
struct Padded { char a; int b; };
struct Bits { unsigned a : 16, b : 16; };
struct Reference { int &r; };
struct Rvalue { int &&r; };
struct Constant { const int c; };
struct Initialised { int a = 1; };
struct Throwing { int a = may_throw(); };
struct Provided { Provided(); Provided(const Provided &); Provided &operator=(const Provided &); };
struct Defaulted { Defaulted() = default; Defaulted(const Defaulted &) = default; int a; };
struct MoveOnly { MoveOnly(MoveOnly &&) noexcept; MoveOnly &operator=(MoveOnly &&) noexcept; };
struct Pinned { Pinned() = default; Pinned(const Pinned &) = delete; };
struct Mutating { Mutating(Mutating &); };
struct Greedy { Greedy() = default; template <class T> Greedy(T &&); };
struct Destroyed { ~Destroyed(); };
struct Loud { ~Loud() noexcept(false); };
struct Immortal { ~Immortal() = delete; };
struct Guarded { protected: Guarded() = default; ~Guarded() = default; };
struct Dynamic { virtual ~Dynamic(); };
struct Abstract { virtual void f() = 0; };
struct Concrete : Abstract { void f() override; };
struct Mixed { int a; private: int b; };
struct Explicit { explicit Explicit(int) noexcept; };
struct Inheriting : Explicit { using Explicit::Explicit; Provided extra; };
struct SameStart : Empty { Empty first; };
struct Left : virtual Abstract { void f() override; };
struct Right : virtual Abstract {};
struct Diamond : Left, Right {};
template <class T> struct Member { T value; };
template <class T> struct Mutable { mutable T value; };
template <class T> struct Derived : T {};
template <class T> struct Virtual : virtual T {};
template <class T> union Union { T value; int other; };
template <class T> struct Variant { union { T value; int other; }; };

template <class T> void family(const char *name)
{
    row<T>(name);
    row<T[2]>("  array");
    row<Member<T>>("  member");
    row<Member<const T>>("  const member");
    row<Mutable<T>>("  mutable member");
    row<Derived<T>>("  base");
    row<Virtual<T>>("  virtual base");
    row<Union<T>>("  in a union");
    row<Variant<T>>("  in an anonymous union");
}
#define FAMILY(T) family<T>(#T)

int main()
{
    ROW(void); ROW(int); ROW(const int); ROW(float); ROW(int *); ROW(int &); ROW(const int &);
    ROW(int &&); ROW(int[3]); ROW(void()); ROW(int Pair::*); ROW(decltype(nullptr)); ROW(Color);
    ROW(Final); ROW(Padded); ROW(Bits); ROW(Abstract); ROW(Concrete); ROW(Mixed); ROW(Explicit);
    ROW(Inheriting); ROW(SameStart); ROW(Left); ROW(Right); ROW(Diamond);
    FAMILY(Empty); FAMILY(Pair); FAMILY(Reference); FAMILY(Rvalue); FAMILY(Constant);
    FAMILY(Initialised); FAMILY(Throwing); FAMILY(Provided); FAMILY(Defaulted); FAMILY(MoveOnly);
    FAMILY(Pinned); FAMILY(Mutating); FAMILY(Greedy); FAMILY(Destroyed); FAMILY(Loud);
    FAMILY(Immortal); FAMILY(Guarded); FAMILY(Dynamic);
}
