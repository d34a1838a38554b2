// One unusual but valid set of declarations on each line.
// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
namespace case1 { template<class T> struct X{ enum class E:int; }; template<class T> enum class X<T>::E:int{a=sizeof(T),b}; static_assert((int)X<long>::E::b==9); }
namespace case2 { struct A{ enum E:int; }; enum A::E:int{x=3}; static_assert(A::x==3); }
namespace case3 { namespace n{ enum class E:char; } enum class n::E:char{x=3}; static_assert((int)n::E::x==3); }
namespace case4 { enum E{a=0x7fffffff,b}; static_assert(sizeof(E)==4 && __is_same(decltype(+b),unsigned)); enum F{c=-1,d=0xffffffff}; static_assert(sizeof(F)==8); enum __attribute__((packed)) G{g}; static_assert(sizeof(G)==1); }
namespace case5 { namespace a{ inline namespace v{ template<class T> struct S; void f(); } } template<> struct a::S<int>{}; void a::f(){} namespace a{ template<> struct S<long>{}; } }
namespace case6 { namespace a{ inline namespace v{ template<class T> void f(T); } template<> void f(int){} } }
namespace case7 { struct A{ friend struct B; friend void f(A); }; struct B{}; void f(A){} }
namespace case8 { struct B; struct A{ void f(B&); A(B&); ~A(); }; class B{ int x; friend void A::f(B&); friend A::A(B&); friend A::~A(); }; void A::f(B&b){b.x=1;} A::A(B&b){b.x=2;} A::~A(){ B b; b.x=1; } }
namespace case9 { template<class T> struct A{ void f(); struct N{ void g(); }; }; class B{ static int x; template<class T> friend void A<T>::f(); template<class T> friend struct A<T>::N; }; template<class T> void A<T>::f(){B::x=1;} template<class T> void A<T>::N::g(){B::x=1;} template struct A<int>; }
namespace case10 { template<class T> class A; template<class T> bool operator==(A<T>,A<T>); template<class T> class A{ int x; friend bool operator==<>(A,A); }; template<class T> bool operator==(A<T>a,A<T>b){return a.x==b.x;} bool b=A<int>()==A<int>(); }
namespace case11 { template<class T> class A{ int x; friend T; }; struct F{ int g(A<F> a){return a.x;} }; A<int> a; }
namespace case12 { template<class T> class A{ int x; template<class U> friend class A; public: template<class U> int g(A<U> a){return a.x;} }; int i=A<int>().g(A<long>()); }
namespace case13 { class A{ struct P{}; static P f(P); static const int N=2; static int a[N]; struct Q; }; A::P A::f(P p){return p;} int A::a[N]; struct A::Q: P{}; }
namespace case14 { class A{ struct P{}; friend struct B; friend P f(P); template<class> friend struct C; }; struct B: A::P{}; A::P f(A::P p){return p;} template<class T> struct C: A::P{}; C<int> c; }
namespace case15 { class A{ using T=int; template<class U> static T f(U); }; template<class U> A::T A::f(U){return 0;} }
namespace case16 { class A{ struct P{}; int x; }; template<class T> struct S{}; template<> struct S<A::P>{}; template<int A::*> struct R{}; template struct R<&A::x>; }
namespace case17 { struct A{ int f(int=g()); static int g(); int x=h(); int h(){return y;} int y; void n() noexcept(noexcept(g())); }; }
namespace case18 { struct A{ struct B{ int x=1; B(){} }; void f(B=B()); }; }
namespace case19 { struct A{ static constexpr int N=3; int a[N]; enum{M=sizeof(int)}; int b[M]; static constexpr int f(){return 2;} }; int c[A::f()]; }
namespace case20 { typedef void F(int) const; struct A{ F f,g; }; void A::f(int) const {} }
namespace case21 { template<class F> struct A{ using G=void(int); G g; static G s; }; void t(A<int> a){ a.g(1); a.s(1); } }
namespace case22 { typedef int F(); F f; int f(){return 1;} struct A{ friend F f; virtual F v=0; }; }
namespace case23 { void f(int,int=2); void f(int=1,int); void g(){ f(); void f(int,int=5); f(1); } }
namespace case24 { struct A{ void f(int); }; void A::f(int=1){} void g(A a){a.f();} }
namespace case25 { void g(){ extern int f(int); f(1); } int f(int){return 1;} }
namespace case26 { namespace{ struct A{ void f(); }; } void A::f(){} }
namespace case27 { namespace{ void f(); } namespace{ void f(){} } }
namespace case28 { struct A{ typedef struct B{} B; struct C; typedef C C; struct C{}; }; typedef struct A A; typedef A A; struct A a; }
namespace case29 { typedef struct{ void f(); int x; } A; void A::f(){}  }
namespace case30 { struct A{ int A; }; struct B{ struct C* p; }; struct C{}; }
namespace case31 { struct A{ struct B; B*p; struct B{}; struct B; }; }
namespace case32 { template<class T> struct A{ struct B; B*p; struct B{ T x; }; B b; }; A<int> a; }
namespace case33 { template<class T> struct A{ struct B; template<class U> struct C; }; template<class T> struct A<T>::B{ T x; }; template<class T> template<class U> struct A<T>::C{ T t; U u; }; template<class T> template<class U> struct A<T>::C<U*>{ int z; }; int i=A<int>::B{1}.x+A<int>::C<int>{}.u+A<int>::C<int*>{}.z; }
namespace case34 { template<class T> struct A{ void f(); static int x; struct B{}; template<class U> void g(U); }; template<> void A<int>::f(){} template<> int A<int>::x=1; template<> struct A<int>::B{int y;}; template<> template<> void A<int>::g(char){} template<> template<class U> void A<long>::g(U){} void t(){ A<long>().g(1); } }
namespace case35 { template<class T> struct A{}; template<> struct A<int>{ void f(); A(); static int x; }; void A<int>::f(){} A<int>::A(){} int A<int>::x; }
namespace case36 { template<class T> struct A{ A(); ~A(); operator T(); template<class U> A(U); template<class U> operator U*(); }; template<class T> A<T>::A()=default; template<class T> A<T>::~A()=default; template<class T> A<T>::operator T(){return {};} template<class T> template<class U> A<T>::A(U){} template<class T> template<class U> A<T>::operator U*(){return 0;} A<int> a,b(1); int i=a; char*p=a; }
namespace case37 { template<class T> struct A{ using U=T; U f(U); auto g()->U; static U x; }; template<class V> typename A<V>::U A<V>::f(U u){return u;} template<class V> auto A<V>::g()->U{return x;} template<class V> typename A<V>::U A<V>::x; template struct A<int>; }
namespace case38 { template<class...T> struct O:T...{ using T::operator()...; }; template<class...T> O(T...)->O<T...>; int i=O{[](int){return 1;},[](auto){return 2;}}(1); }
namespace case39 { struct A{ operator int(); operator long(); }; struct B: private A{ using A::operator int; }; int i=B(); }
namespace case40 { struct A{ A&operator=(int); }; struct B:A{ using A::operator=; }; void f(B b){ b=1; b=B(); b=A(); } }
namespace case41 { template<class T> struct B:T{ using T::T; using typename T::U; using T::f; U g(){return f();} }; struct A{ using U=int; A(int); protected: int f(); }; int i=B<A>(1).g(); }
namespace case42 { struct A{ A(int); }; struct B:A{ using Base=A; using Base::Base; }; B b(1); template<class T> struct C:A{ using A::A; }; C<int> c(1); }
namespace case43 { struct A{ A(); }; struct B:A{ using A::A; B(int); }; B b; struct C:A{ using A::A; }; C c; }
namespace case44 { struct A{ A(int); template<class T> A(T,T); }; struct B:A{ using A::A; B(int); template<class T> B(T,T); }; B b(1),c(1,1); }
namespace case45 { struct A{ protected: A(int); }; struct B:A{ using A::A; }; struct C:B{ C():B(1){} }; }
namespace case46 { static union{ int a; char b; }; int f(){ union{ int c; char d; }; c=a; return d; } }
namespace case47 { template<class T> struct A{ union{ T a; struct{ int b,c; }; }; A():b(1),c(2){} int f(){ union{T x; int y;}; x=a; return y+b; } }; int i=A<int>().f(); }
namespace case48 { struct A{ virtual A*f(); virtual A&g(); }; struct B:A{ B*f() override; B&g() final; }; template<class T> struct C:T{ C*f(); }; C<A> c; }
namespace case49 { struct A{ virtual ~A()=0; }; A::~A(){} struct B:A{}; B b; }
namespace case50 { struct A{ virtual void f() noexcept(false); virtual ~A() noexcept(false); }; struct B:A{ void f() noexcept; }; }
namespace case51 { struct A{ struct N; virtual ~A(); struct M; }; struct A::N:A{ int x=1; }; struct O{ struct I:A{ int y=sizeof(O); }; }; }
namespace case52 { void f(){ struct L{ virtual int g(){return h();} static int h(){return 1;} struct M; }; struct L::M{}; L l; } }
namespace case53 { void g(); void f(){ void g(); struct L{ friend void g(); friend struct Z; }; } }
namespace case54 { struct A{ A(){} A(const A&)=default; A(A&)=default; ~A() noexcept=default; A&operator=(const A&)& =default; }; void f(A a){ A b=a; b=a; } }
namespace case55 { struct A{ constexpr A(); int x; }; constexpr A::A():x(1){} constexpr A a; }
namespace case56 { struct A{ A() noexcept; ~A(); }; A::A() noexcept=default; A::~A() noexcept{} inline void f(); void f(){} }
namespace case57 { struct A{ auto f(); }; auto A::f(){return 1;} auto g(); auto g(){return 1;} auto g(); }
namespace case58 { template<class T> auto f(T t){return t;} template auto f(int); extern template auto f(long); template<> auto f(char){return 1.0;} }
namespace case59 { template<class T> void f(T) noexcept(sizeof(T)>1); template<class T> void f(T) noexcept(sizeof(T)>1){} template void f(int); template<> void f(char) noexcept(false){} }
namespace case60 { template<class T> void f(T,int=1); template<class T> void f(T,int){} void g(){f(1);} }
namespace case61 { template<class T> struct A{ friend void f(A){} template<class U> friend void g(A,U){} }; void t(){ f(A<int>()); f(A<long>()); g(A<int>(),1); } }
namespace case62 { template<class T> void g(T); template<class T> struct A{ template<class U> friend void g(U); private: static int x; }; template<class U> void g(U){ A<int>::x=A<long>::x; } void t(){g(1);} }
namespace case63 { struct A{ int:0; int a:3,:2,b:1; enum E{x}; E e:2; bool c:1; long long d:70; }; }
namespace case64 { enum E{a}; E operator|(E,E); E&operator++(E&,int); template<class T> struct S{ friend S operator+(S,T); S operator-(T); }; S<int> s; template<class...T> int operator*(S<T>...); }
namespace case65 { template<char...> int operator""_x(); int operator""_y(const char*); int operator""_y(const char16_t*,unsigned long); int operator""_y(char); struct A{ friend int operator""_z(long double); }; }
namespace case66 { template<class T> struct A{ template<class U> struct B{}; template<> struct B<int>{int x;}; template<class U> void f(U){} template<> void f(int){} }; int i=A<int>::B<int>().x; void t(){A<int>().f(1);} }
namespace case67 { template<class T,class U=int> struct A; template<class T=int,class U> struct A{}; A<> a; }
namespace case68 { template<class T> struct A{ static const int x; static int y[]; template<class U> static U v; template<class U> static U v<U*>; }; template<class T> const int A<T>::x=1; template<class T> int A<T>::y[]={1,2}; int n=sizeof(A<int>::y)+A<int>::x; }
namespace case69 { template<class T> void f(){ int x; { int x; } for(int y;;){} for(int y;;){} if(int z=1){} int z; auto l=[x=1](int y){ int q; }; extern int e; extern int e; struct S{int x;}; int S; } template void f<int>(); }
namespace case70 { struct A{ struct B{ friend int f(B){ return sizeof(A)+p; } }; private: static const int p=1; }; }
namespace case71 { struct A{ int x; }; struct B:A{ using A::x; }; struct C:B{ int f(){return x+A::x+B::x;} }; int A::*p=&C::x; }
namespace case72 { struct V{ int f(); int x; }; struct L:virtual V{ int f(); }; struct R:virtual V{}; struct D:L,R{ int g(){return f()+x;} }; }
namespace case73 { struct S{ static int x; enum{e}; using T=int; }; struct L:S{}; struct R:S{}; struct D:L,R{ T g(){return x+e;} }; int i=D().x; }
namespace case74 { namespace a{ int x; void f(int); } namespace b{ using a::x; using a::x; using a::f; void f(long); } using namespace a; using namespace b; void g(){ x=1; f(1); using a::f; using b::f; f(1); } }
namespace case75 { namespace a{ struct S{}; } namespace b{ typedef a::S S; } using a::S; using b::S; S s; namespace c=a; namespace c=a; void f(){ namespace d=c; d::S t; } }
namespace case76 { struct A{ [[nodiscard]] static inline constexpr int f(){return 1;} inline static int x=1; mutable const int*p; alignas(16) char c; friend inline void g(){} friend constexpr int h(){return 1;} }; }
namespace case77 { template<class T> struct A{ int f(){ return sizeof(T); } }; struct I; A<I> a; struct I{}; int i=a.f(); }
namespace case78 { struct I; I f(I); struct A{ A g(A a){return a;} static A s; I h(I)=delete; }; }
namespace case79 { struct A{ A(A&&)=default; A()=default; const int c=1; }; A f(){ A a; return a; } }
namespace case80 { int main(int,char**); int main(int c,char**){} namespace n{ void main(); } struct A{ void main(); }; }
namespace case81 { template<class T> struct A{ typedef T X; struct B{ typedef int X; }; enum{N=1}; enum class E{N}; static int f(int N); }; A<int>::B b; }
namespace case82 { template<class T> struct A{ template<class U> friend struct B; template<class U,class V> friend struct C; }; A<int> a; A<long> b; template<class U> struct B{}; template<class U,class V=int> struct C{}; }
namespace case83 { struct A{ template<class T> struct B; template<class T> struct B{}; private: template<class T> struct C; }; template<class T> struct A::C{}; }
namespace case84 { template<class T> struct A{ template<class U> using B=U; template<class U> static constexpr int v=1; }; template<class T> using C=T; template<class T> using C=T; }
namespace aligned_alias { typedef struct S { char c; } S __attribute__((aligned(8))); static_assert(alignof(S) == 8); }
namespace hidden_assignment { struct D; struct B { void operator=(const D &); }; struct D : B { using B::operator=; }; void f(D d) { d = d; } }
namespace one_origin { struct M { M(); M(int); }; struct N : M { using M::M; }; struct O : M {}; struct P : N, O { using N::N; using O::O; }; P p(0); }
namespace undying_variant { struct X { X(int); ~X() = delete; }; union U { X x; U() : x(1) {} ~U() {} }; }
namespace nominated_friend { namespace n { class A; } using namespace n; class B { static int x; friend class A; }; class n::A { int f() { return B::x; } }; }
namespace base_names { struct A { struct B; }; struct B {}; struct C : A, B {}; }
namespace abstract_destructor { class B { ~B(); }; struct D : virtual B { ~D(); virtual void f() = 0; }; D::~D() = default; }
namespace unevaluated_parameter { template <class T> constexpr int f(T a, int b = sizeof(a)) { return b; } struct S { static constexpr int g(short a, int b = sizeof a) { return b; } }; static_assert(f('c') + S::g(1) == 3); }
