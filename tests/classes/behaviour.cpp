// RUN: $CXX $OPT -std=c++17 -w "$SRC" -o program && ./program
// One small program on each line, whose `run` gives 0 if the class behaved.
#include <cassert>

namespace case1 { struct A{ virtual ~A(){} int a=1; }; struct B:virtual A{ int b=2; }; struct C:virtual A{ int c=3; }; struct D:B,C{ D(){a=5;} }; int run(){ D d; D e=d; e.a=7; d=e; D f(static_cast<D&&>(d)); A*p=new D(f); int r=dynamic_cast<C*>(p)->c+p->a; delete p; return r!=10; } }
namespace case2 { int n; struct M{ M(){n++;} M(const M&){n+=10; if(n>30) throw 1;} ~M(){n+=100;} }; struct A{ M m[4]; }; int run(){ A a; try{ A b=a; }catch(int){} return n!=234; } }
namespace case3 { struct A{ int x; A(int x):x(x){} virtual int f()=0; }; struct V:virtual A{ V():A(1){} }; struct D:V{ D():A(2){} int f(){return x;} }; int run(){ D d; D e=d; return e.f()!=2; } }
namespace case4 { struct A{ int x=1; int y=x+1; int*p=&y; int z=[this]{return y*2;}(); }; struct B{ A a{5}; int k=a.z; }; int run(){ A a; B b{}; A c{3}; return !(a.z==4&&*a.p==2&&b.k==12&&c.p==&c.y&&c.z==8); } }
namespace case5 { struct A{ int s=0; A(int n,...){ __builtin_va_list v; __builtin_va_start(v,n); while(n--) s+=__builtin_va_arg(v,int); } }; struct B:A{ using A::A; }; int run(){ B b(2,3,4); return b.s!=7; } }
namespace case6 { struct E{}; struct A{ [[no_unique_address]] E e; int x; A(int x):x(x){} A(const A&)=default; A&operator=(const A&); }; A&A::operator=(const A&)=default; int run(){ A a(1),b(0x01020304); a=b; return a.x!=0x01020304||sizeof(A)!=4; } }
namespace case7 { struct B{ B(){} int i=1; char c=2; }; struct N{ N&operator=(const N&){return*this;} }; struct D:B{ char d=3; N n; }; struct P:D{ char e=9; }; int run(){ P p; D d; d.d=4; static_cast<D&>(p)=d; B b; static_cast<B&>(p)=b; return !(p.d==4&&p.e==9); } }
namespace case8 { struct A{ int x; int A::*p; }; struct B{ A a; B():a(){} }; struct C:A{ C():A(){} }; int run(){ B b; C c; A*h=new A[2](); A*g=new A(); return !(!b.a.p&&!c.p&&!h[1].p&&!g->p); } }
namespace case9 { struct B{ int x; virtual void f(){} }; struct D:B{ int y; D():B(),y(){} }; int run(){ alignas(D) char m[sizeof(D)]; __builtin_memset(m,1,sizeof m); struct P:D{ void*operator new(unsigned long,void*p){return p;} }; D*d=new(m) P; return d->x||d->y; } }
namespace case10 { template<class T> struct A{ virtual int f(){return T::v;} virtual ~A(){} }; struct S{ static const int v=3; }; struct B:A<S>{ virtual void key(); }; void B::key(){} int run(){ B b; A<S>&a=b; return a.f()!=3; } }
namespace case11 { struct A{ virtual A&operator=(const A&){ k=1; return*this;} int k=0; }; struct B:A{ A&operator=(const A&) override{ k=2; return*this;} }; struct C:B{}; int run(){ C a,b; a=b; return a.k!=1; } }
namespace case12 { struct B; struct A{ virtual B&operator=(const B&); }; struct B:A{ int v=0; }; B&A::operator=(const B&){ throw 1; } int run(){ B x,y; y.v=4; A&a=x; a=y; return x.v!=4; } }
namespace case13 { int n; struct A{ ~A(){n++;} }; struct B{ A a[2][3]; union{ int x; }; struct{ A c; }; }; int run(){ { B b; } delete[] new B[2]; return n!=21; } }
namespace case14 { int n; struct A{ void operator delete(void*p){ n=1; ::operator delete(p);} virtual ~A(){} }; struct B:A{ void operator delete(void*p){ n=2; ::operator delete(p);} }; int run(){ A*p=new B; delete p; if(n!=2) return 1; p=new B; n=0; ::delete p; return n; } }
namespace case15 { struct alignas(64) A{ virtual ~A(){} }; int run(){ A*p=new A; int r=(unsigned long)p%64; delete p; A*q=new A[3]; r+=(unsigned long)q%64; delete[] q; return r; } }
namespace case16 { struct A{ volatile int x; int b:3; int:2; int c:4; _Complex double z; long double l; A()=default; A(const A&); A&operator=(const A&); }; A::A(const A&)=default; A&A::operator=(const A&)=default; int run(){ A a{}; a.x=1;a.b=-2;a.c=7;a.z=2;a.l=3; A b=a,c; c=b; return !(c.x==1&&c.b==-2&&c.c==7&&c.z==2&&c.l==3); } }
namespace case17 { struct M{ int k=0; M(){} M(M&):k(1){} M(const M&):k(2){} }; struct A{ mutable M m; M n; }; int run(){ const A a{}; A b=a; return !(b.m.k==1&&b.n.k==2); } }
namespace case18 { struct G{ int k=0; G(){} template<class T> G(T&&):k(1){} }; struct A{ G g; }; struct B:G{}; struct C{ const G g; }; int run(){ A a; A a2=a; B b; B b2=b; C c{}; C c2=static_cast<C&&>(c); return !(a2.g.k==0&&b2.k==0&&c2.g.k==1); } }
namespace case19 { struct V{ int k; V&operator=(V o){ k=o.k+1; return*this; } }; struct A{ V v[2]; }; int run(){ A a{},b{{{1},{2}}}; a=b; a=static_cast<A&&>(b); return a.v[1].k!=3; } }
namespace case20 { struct S{ int v; constexpr S(int v):v(v){} constexpr S(const S&o):v(o.v+1){} constexpr S&operator=(const S&o){ v=o.v+10; return*this; } }; struct A{ S s[2]; int t[2]; union{int u; char c;}; }; constexpr int f(){ A a{{1,2},{3,4},{5}}; A b=a; a=b; return a.s[1].v+a.t[1]+a.u; } static_assert(f()==22); int run(){ return f()!=22; } }
namespace case21 { struct A{ int v; A(int x) try:v(x){ throw 1; }catch(int){ throw 'c'; } }; int run(){ try{ A a(1); }catch(char){ return 0; } return 1; } }
namespace case22 { template<class T> struct C{ static int n; C(){n++;} ~C(){n--;} }; template<class T> int C<T>::n; struct A:C<A>{ struct I:C<I>{} i; }; int run(){ { A a[3]; if(C<A>::n!=3||C<A::I>::n!=3) return 1; } return C<A>::n; } }
namespace case23 { struct A{ A(){} A(int):A(){ v=1; } A(char):A(1){ v+=1; } int v=7; virtual void f(){} }; struct V{ int k=0; V(){} V(int k):k(k){} }; struct B:virtual V{ B():V(3){} B(int):B(){} }; struct D:B{ D():V(4),B(1){} }; int run(){ return !(A('c').v==2&&A().v==7&&B(1).k==3&&D().k==4); } }
namespace case24 { union U{ int a; float f=1.5f; }; union W{ struct{ int x=1,y=2; }; long l; }; struct A{ union{ int i; U u; }; A():u(){} }; int run(){ U u; W w; A a; return !(u.f==1.5f&&w.y==2&&a.u.f==1.5f); } }
namespace case25 { enum class E:unsigned long long{ a=~0ull }; enum F{ b=1ul<<40,c }; enum G{ d='a',e=sizeof(d) }; template<int N> struct T{ enum{ v=N*T<N-1>::v }; }; template<> struct T<0>{ enum{v=1}; }; int run(){ return !((unsigned long long)E::a==~0ull&&c==(1ul<<40)+1&&e==1&&T<5>::v==120); } }
namespace case26 { struct B{ virtual int f(int=1){return 0;} }; struct D:B{ int f(int x=2){return x;} }; int n; int next(){return ++n;} int g(int x=next()){return x;} int run(){ D d; B&b=d; return !(b.f()==1&&d.f()==2&&g()==1&&g()==2); } }
namespace case27 { struct L{ virtual L*c(){return this;} int l=1; }; struct R{ virtual R*c(){return this;} int r=2; }; struct D:L,virtual R{ D*c() override{return this;} }; int run(){ D d; R*r=&d; return r->c()!=r||r->c()->r!=2; } }
namespace case28 { struct T{ ~T() noexcept(false){ throw 1; } }; struct A{ T t; }; struct B:A{ ~B(){} }; int run(){ static_assert(!noexcept(B())); try{ B b; }catch(int){ return 0; } return 1; } }
namespace case29 { template<class T> struct O{ struct I{ T v=T(3); int w=sizeof(O); }; I i; static constexpr bool ok=__is_nothrow_constructible(I); }; int run(){ O<long> o; return !(o.i.v==3&&O<long>::ok); } }
namespace case30 { struct O{ struct I{ int x=k(); int y=N; }; I i; static int k(){return 2;} static const int N=3; O()=default; }; int run(){ O o; return o.i.x+o.i.y!=5; } }
namespace case31 { struct B{ virtual ~B(){} }; struct O{ struct I:B{ int x=N; ~I() override=default; }; static const int N=3; }; int run(){ return O::I().x!=3; } }
namespace case32 { struct T{ ~T() noexcept(B); static constexpr bool B=true; }; T::~T() noexcept(B){} struct V{ virtual ~V(){} }; struct O{ struct I{ ~I() noexcept(C){} }; struct J:V{ I i; }; static constexpr bool C=true; }; int run(){ O::J j; return 0; } }

int main()
{
    assert(case1::run() == 0);
    assert(case2::run() == 0);
    assert(case3::run() == 0);
    assert(case4::run() == 0);
    assert(case5::run() == 0);
    assert(case6::run() == 0);
    assert(case7::run() == 0);
    assert(case8::run() == 0);
    assert(case9::run() == 0);
    assert(case10::run() == 0);
    assert(case11::run() == 0);
    assert(case12::run() == 0);
    assert(case13::run() == 0);
    assert(case14::run() == 0);
    assert(case15::run() == 0);
    assert(case16::run() == 0);
    assert(case17::run() == 0);
    assert(case18::run() == 0);
    assert(case19::run() == 0);
    assert(case20::run() == 0);
    assert(case21::run() == 0);
    assert(case22::run() == 0);
    assert(case23::run() == 0);
    assert(case24::run() == 0);
    assert(case25::run() == 0);
    assert(case26::run() == 0);
    assert(case27::run() == 0);
    assert(case28::run() == 0);
    assert(case29::run() == 0);
    assert(case30::run() == 0);
    assert(case31::run() == 0);
    assert(case32::run() == 0);
}
