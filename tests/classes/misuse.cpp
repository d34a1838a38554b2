// One mistake in defining or using a class on each line.
namespace case1 { class A{ A(int); }; A a=1; } // error: calling a private constructor of class
namespace case2 { class A{ A(int); }; void f(A); void g(){f(1);} } // error: calling a private constructor of class
namespace case3 { class A{ operator int(); }; int i=A(); } // error: is a private member of
namespace case4 { class A{ A(const A&); public: A(); }; A a; A b=a; } // error: calling a private constructor of class
namespace case5 { class A{ A& operator=(const A&); }; void f(A a){a=a;} } // error: is a private member of
namespace case6 { class A{ int operator+(int); }; int i=A()+1; } // error: is a private member of
namespace case7 { class A{ int operator()(); }; int i=A()(); } // error: is a private member of
namespace case8 { class A{ ~A(); }; void f(){ A a; } } // error: calling a private destructor of class
namespace case9 { class A{ ~A(); }; A g(); void f(){ g(); } } // error: calling a private destructor of class
namespace case10 { class A{ ~A(); }; void f(A*a){ a->~A(); } } // error: calling a private destructor of class
namespace case11 { class A{ A(); }; A a[2]; } // error: calling a private constructor of class
namespace case12 { class A{ A(); }; A*p=new A; } // error: calling a private constructor of class
namespace case13 { class A{ void*operator new(unsigned long); }; A*p=new A; } // error: is a private member of
namespace case14 { class A{ static int x; }; struct B:A{ int f(){return x;} }; } // error: is a private member of
namespace case15 { class A{ void f(); }; struct B:A{ void g(){f();} }; } // error: is a private member of
namespace case16 { struct A{ void f(); }; struct B:private A{}; struct C:B{ void g(){f();} }; } // error: is a member of the inaccessible base class
namespace case17 { struct A{ int x; }; struct B:private A{}; struct C:B{ int g(){return x;} }; } // error: is a member of the inaccessible base class
namespace case18 { struct A{ static int x; }; struct B:private A{}; struct C:B{ int g(){return x;} }; } // error: is a member of the inaccessible base class
namespace case19 { class A{ template<class T> void f(T); }; void g(A a){a.f(1);} } // error: is a private member of
namespace case20 { class A{ template<class T> struct S{}; }; A::S<int> s; } // error: is a private member of
namespace case21 { class A{ void f(); }; auto p=&A::f; } // error: is a private member of
namespace case22 { class A{ void f(); void f(int); }; void (A::*p)()=&A::f; } // error: is a private member of
namespace case23 { class A{ int x; }; auto p=&A::x; } // error: is a private member of
namespace case24 { class A{ int x; }; int n=sizeof(A::x); } // error: is a private member of
namespace case25 { class A{ int x,y; }; void f(A a){ auto [p,q]=a; } } // error: is a private member of
namespace case26 { class A{ int*begin(); int*end(); }; void f(A a){ for(int i:a); } } // error: is a private member of
namespace case27 { struct A{}; class B:A{}; B*f(A*a){ return static_cast<B*>(a); } } // error: to its inaccessible base class
namespace case28 { struct A{}; class B:A{}; void f(A); void g(B b){ f(b); } } // error: to its inaccessible base class
namespace case29 { struct A{}; class B:A{}; void g(B b){ const A&a=b; } } // error: to its inaccessible base class
namespace case30 { struct A{int x;}; class B:A{}; int B::*p=&A::x; } // error: to its inaccessible base class
namespace case31 { struct A{}; struct B:A{}; struct C:A{}; struct D:B,C{}; A*f(D*d){return d;} } // error: ambiguous conversion from derived class
namespace case32 { struct A{}; struct B:virtual A{}; B*f(A*a){return static_cast<B*>(a);} } // error: through a virtual base
namespace case33 { struct A{ virtual void f()=0; }; A a; } // error: is an abstract class
namespace case34 { struct A{ virtual void f()=0; }; void g(){ A(); } } // error: cannot create an object of abstract class type
namespace case35 { struct A{ virtual void f()=0; }; A a[2]; } // error: array of abstract class
namespace case36 { struct A{ virtual void f()=0; }; void g(A&a){ throw a; } } // error: cannot throw an object of abstract type
namespace case37 { struct A{ virtual void f()=0; }; void g(A&a){ auto b=a; } } // error: is an abstract class
namespace case38 { struct A{ virtual void f() const=0; }; struct B:A{ void f(); }; B b; } // error: is an abstract class
namespace case39 { struct A{ const int c=1; }; void f(A a){ a=a; } } // error: call to deleted
namespace case40 { struct A{ int&r; }; A a; } // error: call to deleted
namespace case41 { struct A{ A(A&&); }; void f(A a){ A b=a; } } // error: call to deleted
namespace case42 { struct A{ ~A()=delete; }; A a; } // error: call to deleted
namespace case43 { struct S{S();}; union U{ S s; }; U u; } // error: call to deleted
namespace case44 { struct A{int x;}; const A a; } // error: default initialization of an object of const type
namespace case45 { struct A{ void f(); }; void g(const A a){ a.f(); } } // error: no matching function for call to
namespace case46 { struct A{ int x; void f() const{ x=1; } }; } // error: cannot modify a value of const-qualified type
namespace case47 { struct A{ void f(); }; void g(){ A::f(); } } // error: call to non-static member function without an object argument
namespace case48 { struct A{ static void f(){ this; } }; } // error: outside of a non-static member function
namespace case49 { struct A{ int x; struct B{ int f(){return x;} }; }; } // error: invalid use of non-static data member
namespace case50 { struct A{ A(int); A(int); }; } // error: redefinition of
namespace case51 { struct A{ ~A(); ~A(); }; } // error: redefinition of
namespace case52 { struct A{ void A(){} }; } // error: a member cannot have the same name as its class
namespace case53 { struct A{ int ~A(); }; } // error: this function cannot have a return type
namespace case54 { struct A{ A(){ return 1; } }; } // error: a constructor or destructor should not return a value
namespace case55 { struct A{ int operator int(); }; } // error: this function cannot have a return type
namespace case56 { struct A{ virtual int x; }; } // error: can only appear on functions
namespace case57 { struct A{ virtual static void f(); }; } // error: only a non-static member function can be virtual
namespace case58 { struct A{ auto x=1; }; } // error: a deduced type is not allowed in a non-static member
namespace case59 { struct A{ constexpr int x=1; }; } // error: a non-static data member cannot have this specifier
namespace case60 { struct A{ static int x; }; long A::x; } // error: with a different type
namespace case61 { struct A{ int x; }; int A::x; } // error: non-static data member defined out-of-line
namespace case62 { struct A{ static int x; }; static int A::x; } // error: can only be specified inside the class definition
namespace case63 { struct A{ static int x; }; int A::x; int A::x; } // error: redefinition of
namespace case64 { struct A{ static const int x=1; }; const int A::x=1; } // error: redefinition of
namespace case65 { struct A{ static constexpr int x; }; } // error: default initialization of an object of const type
namespace case66 { struct A{ static int x; A():x(1){} }; } // error: does not name a non-static data member or base class
namespace case67 { struct A:A{}; } // error: has incomplete type
namespace case69 { template<class T> struct B{}; struct A:B{}; } // error: base specifier must name a class
namespace case70 { struct A{ void f(){} }; void A::f(){} } // error: redefinition of
namespace case71 { struct A{ void f(int=1); }; void A::f(int=1){} } // error: redefinition of default argument
namespace case73 { struct A; void A::f(){} } // error: where a complete type is required
namespace case74 { struct A; int n=sizeof(A); } // error: invalid application of
namespace case75 { struct A; A*p=new A; } // error: where a complete type is required
namespace case76 { struct A; void f(A*p){ p->x; } } // error: where a complete type is required
namespace case77 { struct A{ A(const A&)=default; A(int)=default; }; } // error: only special member functions may be defaulted
namespace case80 { struct A{ void f() final; }; } // error: is not virtual and cannot be marked
namespace case81 { struct A{ virtual void f(); }; struct B:A{ void f(int) override; }; } // error: but does not override any member function
namespace case82 { template<class T> struct A{ virtual void f(T); }; template<class T> struct B:A<T>{ void f(T*) override; }; B<int> b; } // error: but does not override any member function
namespace case83 { enum class E{a}; int f(E e){ return e+1; } } // error: invalid operands to binary
namespace case84 { enum E{a}; E e=1; } // error: cannot convert
namespace case85 { enum E{a=1.5}; } // error: expression of type
namespace case86 { int n; enum E{a=n}; } // error: expression is not an integral constant expression
namespace case87 { enum class E{a}; E e=E::b; } // error: no member named
namespace case88 { namespace a{} int x=a::y; } // error: no member named
namespace case89 { namespace a{int x;} namespace b{int x;} using namespace a; using namespace b; int y=x; } // error: reference to
namespace case90 { using T=int; using T=long; } // error: redefinition of
namespace case92 { int f(); int f(){return 1;} long f(); } // error: conflicting types for
namespace case93 { void f(); int f; } // error: redefinition of
namespace case94 { int f; void f(); } // error: redefinition of
namespace case95 { struct N{ ~N(); }; constexpr N n{}; } // error: constexpr variable cannot have non-literal type
namespace case96 { struct A{ explicit operator bool(); }; bool b=A(); } // error: cannot convert
namespace case97 { struct A{ explicit A(); }; A a={}; } // error: is explicit in copy-initialization
namespace case98 { struct A{ A(int); }; A*p=new A[2]; } // error: no matching constructor for initialization of
namespace case99 { void f(void*p){ delete[] 0; } } // error: is not a pointer to an object
namespace case100 { int*p=new int(1,2); } // error: excess elements in the initializer of
namespace case101 { void f(){ new void; } } // error: where a complete type is required
namespace case102 { struct A{ int x:2; }; void f(A a){ &a.x; } } // error: address of bit-field requested
namespace case103 { struct A{ int x:-1; }; } // error: bit-field has an invalid width
namespace case104 { template<class T> struct A{ T t; }; A<void> a; } // error: field has incomplete type
namespace case105 { template<class T> struct A{ friend void f(){} }; A<int> a; A<long> b; } // error: redefinition of
namespace case106 { template<class T> struct A{ void f(T); void f(int); }; A<int> a; } // error: redefinition of
namespace case108 { template<class T> struct A{ void f(); }; template<class T> int A<T>::f(){return 1;} void g(){ A<int>().f(); } } // error: differs from that in the declaration
namespace case109 { template<class T> struct A{ void f(); }; template<class T> void A::f(){} } // error: needs its arguments
namespace case111 { template<class T> struct A{ static int x; }; template<class T> int A<T>::y; } // error: does not match any declaration
