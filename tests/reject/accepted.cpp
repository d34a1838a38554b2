// RUN: python3 "$DIR/check.py" "$SRC" $CXX -std=c++17
// These are valid, though each is near something that is not.

using namespace std;
int n;

template <class T> struct S { enum class E; E e; }; S<int> s;
template <class T> enum class S<T>::E { a, b };
static_assert(int(S<int>::E::b) == 1);

template <class T> struct B;
template <class T> class A { static int n; template <class U> friend int B<T>::get(U); };
template <class T> struct B { A<T> a; template <class U> int get(U) { return 1; } };
int n = B<int>().get(1);

template <class T> struct C { int f(); struct D { int g(); }; };
class A { static int n; template <class T> friend int C<T>::f(); template <class T> friend int C<T>::D::g(); };
template <class T> int C<T>::f() { return A::n; }
template <class T> int C<T>::D::g() { return A::n; }
int n = C<int>().f() + C<int>::D().g();

struct A { typedef int T; void f(T); };
struct B { typedef char T; friend void A::f(T); };

struct A { A() noexcept(false) = default; A(const A &) noexcept(false) = default; A &operator=(const A &) noexcept(false) = default; };
struct B { A a; } extern b;
static_assert(!noexcept(A()) && !noexcept(A(b.a)) && !noexcept(b.a = b.a) && !noexcept(B(b)));
static_assert(__is_trivially_copyable(B) && !__is_nothrow_assignable(B &, B &));

struct A { A(const A &) = default; }; struct B : A { using A::A; };
static_assert(!__is_aggregate(B));

struct A { int n; }; struct B : A { using A::A; B(int); };
struct C { constexpr C(int) {} }; struct D : C { using C::C; };
static_assert(__is_literal_type(B) && __is_literal_type(D));

struct S { int operator()(int); int f() { return [&] { return operator()(1); }(); } };

struct A {}; struct B : A { void f(); void f(int); };
auto p = static_cast<void (A::*)()>(&B::f);

struct S { S(const char *); operator const char *() const; };
S f(bool b, S s) { return b ? s : ""; }

template <class T> T broken() { return T::missing; }
void f(int = broken<int>()); void g() { f(1); }

template <class> using A = int; template <class = void> using A = int;
A<> n;

template <int A[2]> struct S; template <int *A> struct S;

struct S { int f() const &; }; int n = (S().*&S::f)();

struct M { M(); M(M &&); }; template <class T> M f(T) { M m; return m; }

int g(const int &); void g(int &) = delete;
template <class T> struct S { int n; void f(int m) const { g(n); [m] { g(m); }; } };

template <int> struct V {}; template <class T> void f() { const int n = 2; char c{n}; V<n> v; int a[n]; }

int size; template <class T> void f() { int a[size]; }

struct A { void g(); static void h(); }; template <class T> struct S : A { void f() { A::g(); g(); this->g(); h(); } };

namespace n { struct A {}; namespace o { void operator+(A, A); } }
template <class T> void f(n::A a) { using namespace n::o; a + a; }

template <class T> struct S { typedef T *P; void f(P); void f(T); };
template <class U> void S<U>::f(typename S<U>::P) {}
template <class U> void S<U>::f(U) {}

template <class T> struct S { typedef int I; template <class U> void g(); void f(S<T> s) { s.g<int>(); this->g<int>(); S<S<T>::I> *p; } };

template <class T, T V> struct C {}; template <class> struct S;
template <class T, T V> struct S<C<T, V>> {};

template <auto> struct S; template <class T, T *P> struct S<P> {};

class A { struct B {}; template <class> friend struct S; }; template <class T> struct S : A::B {}; S<int> s;

template <class T> struct S { template <class U> void f(U); };
template <> template <class T> void S<int>::f(T) {}

struct S { ~S() noexcept; void f() noexcept(sizeof(S) > 0); }; S::~S() {} void S::f() noexcept {}

void f(int n) { switch (n) { case 0: if (n) [[fallthrough]]; else break; case 1: { [[fallthrough]]; } default:; } }

struct S { template <class T> static const int v; template <class T> static const int v<T *>; };
template <class T> const int S::v<T *> = 1;
static_assert(S::v<int *> == 1);

template <int N> void f(int (&)[N]); template <unsigned N> struct A {}; template <int N> void g(A<N>);
void h(int (&a)[2]) { f(a); g<2>(A<2>()); }

namespace tool { struct tool {}; namespace inner { using namespace tool; namespace t = tool; } }

struct A { A(); }; struct B { B(); }; struct C : A, B { using A::A; using B::B; C(int); };
C c;

int f() { return ({ 1;; }); }

char &&g(); int &r = reinterpret_cast<int &>(g());

template <class T> struct S { static const int a[]; static constexpr T c = 1; static T *p; };
template <class U> const int S<U>::a[2] = {}; template <class U> constexpr U S<U>::c; template <class U> U *S<U>::p;

template <class T> struct S { friend struct S; template <class U> friend struct S; }; S<int> s;

void f(int = [n = 1] { return n; }());

namespace units { int operator""_m(unsigned long long); }
template <class T> int f() { using namespace units; struct L { int g() { return 2_m; } }; return 1_m; }

namespace mixins {
template <class Self> struct Counted {
    int count() { return static_cast<Self *>(this)->count_; }
};
}
class List : private mixins::Counted<List> {
    friend class Counted;
    int count_ = count();
};

struct Hidden { using Size = int; };
struct Shown { using Size = int; };
struct Both : private Hidden, public Shown {};
Both::Size size;
