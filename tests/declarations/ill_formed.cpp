// One ill-formed declaration on each line.
namespace case1 { struct A { int operator+(int, int); }; } // error: overloaded operator has the wrong number of parameters
namespace case2 { int operator+(int, int); } // error: an overloaded operator must have a parameter of class or enumeration type
namespace case3 { struct A{}; A operator=(A, A); } // error: this overloaded operator must be a non-static member function
namespace case4 { struct A{}; A operator[](A, int); } // error: this overloaded operator must be a non-static member function
namespace case5 { struct A{ static int operator+(A); }; } // error: an overloaded operator cannot be a static member function
namespace case6 { struct A{ A operator++(long); }; } // error: the last parameter of a postfix operator must have type
namespace case7 { struct A{ A operator+(A = A()); }; } // error: an overloaded operator cannot have default or variadic arguments
namespace case8 { struct A{ A operator!(A); }; } // error: overloaded operator has the wrong number of parameters
namespace case9 { struct A{}; A operator-(A, A, A); } // error: overloaded operator has the wrong number of parameters
namespace case10 { struct A{ operator int(int); }; } // error: a destructor or conversion function cannot have any parameters
namespace case11 { operator int(); } // error: a constructor, destructor or conversion function must be a non-static member
namespace case12 { struct A{ ~A(int); }; } // error: a destructor or conversion function cannot have any parameters
namespace case13 { struct A{ A() const; }; } // error: a constructor or destructor cannot have a qualifier
namespace case14 { struct A{ static A(); }; } // error: a constructor, destructor or conversion function must be a non-static member
namespace case15 { struct A{ virtual A(); }; } // error: cannot be virtual
namespace case16 { struct A{ int A(); }; } // error: a member cannot have the same name as its class
namespace case17 { struct A{ explicit void f(); }; } // error: can only be applied to a constructor or conversion function
namespace case18 { explicit void f(); } // error: can only be applied to a constructor or conversion function
namespace case19 { struct A{ A(); }; explicit A::A(){} } // error: can only be specified inside the class definition
namespace case20 { struct A{ virtual void f(); }; virtual void A::f(){} } // error: can only be specified inside the class definition
namespace case21 { struct A{ virtual void f(); }; struct B:A{ void f(); }; void B::f() override {} } // error: can only be specified inside the class
namespace case22 { struct A{ static void f(); }; static void A::f(){} } // error: can only be specified inside the class definition
namespace case23 { struct A{ void f(); static void f() const; }; } // error: a non-member or static function cannot have a qualifier
namespace case24 { struct A{ void f() const; static void f(); }; } // error: static and non-static member functions with the same parameters cannot be overloaded
namespace case25 { struct A{ void f() &; void f() const; }; } // error: cannot overload a member function with a ref-qualifier by one without
namespace case26 { struct A{ void f(); void f(); }; } // error: redefinition of
namespace case27 { struct A{ int f(); long f(); }; } // error: redefinition of
namespace case28 { struct A{ mutable void f(); }; } // error: a function cannot have this storage class
namespace case29 { mutable int x; } // error: can only be applied to non-static data members
namespace case30 { void f() noexcept; void f() {} } // error: exception specification does not match previous declaration
namespace case31 { void f(); void f() noexcept {} } // error: exception specification does not match previous declaration
namespace case32 { struct A{ void f() noexcept; }; void A::f() {} } // error: exception specification does not match previous declaration
namespace case33 { void f(); constexpr void f() {} } // error: does not match previous declaration
namespace case34 { constexpr int f(); int f() { return 1; } } // error: does not match previous declaration
namespace case35 { void f(); void f() = delete; } // error: deleted definition must be first declaration
namespace case36 { void f() = default; } // error: only special member functions and comparisons may be defaulted
namespace case37 { void f(){} inline void f(); } // error: inline declaration follows non-inline definition
namespace case38 { void f(int); extern "C" void f(int); } // error: declaration has a different language linkage
namespace case39 { extern "C" void f(int); extern "C" void f(long); } // error: conflicting types for
namespace case40 { struct A{ void *operator new(int); }; } // error: first and return
namespace case41 { struct A{ int operator new(unsigned long); }; } // error: first and return
namespace case42 { struct A{ int operator delete(void*); }; } // error: first and return
namespace case43 { struct A{ void operator delete(int); }; } // error: first and return
namespace case44 { namespace n { void *operator new(unsigned long); } } // error: an allocation function cannot be declared inside a namespace
namespace case45 { int operator""_x(int); } // error: invalid parameters for a literal operator
namespace case46 { struct A { int operator""_x(const char*); }; } // error: a literal operator must be in a namespace
namespace case47 { struct A{ virtual void f()=0; }; void g(A a){} } // error: is an abstract class
namespace case48 { struct A{ virtual void f()=0; }; A g(){ throw 1; } } // error: is an abstract class
namespace case49 { struct A; void g(A a){} } // error: where a complete type is required
namespace case50 { struct A; A g(){} } // error: where a complete type is required
namespace case51 { void f(int a, int a); } // error: redefinition of a parameter
namespace case52 { void f(int a){ int a; } } // error: redefinition of
namespace case53 { void f(int a = 1, int b); } // error: missing default argument on parameter 2
namespace case55 { struct A{ int m; void f(int = m); }; } // error: invalid use of non-static data member
namespace case56 { typedef void F(int = 1); } // error: default arguments can only be given in a function declaration
namespace case57 { void f(static int a); } // error: is not allowed here
namespace case58 { template<class T> void f(T a = 1, int b); } // error: missing default argument on a parameter
namespace case59 { struct S{ constexpr virtual int f(){return 1;} }; } // error: a virtual function cannot be constexpr
namespace case60 { struct S{ constexpr ~S(){} }; } // error: a destructor cannot be declared constexpr
namespace case61 { struct N{ ~N(); }; constexpr int f(N){ return 1; } } // error: N' is not a literal type
namespace case62 { struct N{ ~N(); }; constexpr N f(){ return {}; } } // error: N' is not a literal type
namespace case63 { struct B{}; struct S: virtual B{ constexpr S(){} }; } // error: is not allowed in a class with a virtual base
namespace case64 { struct A{ int x; int x; }; } // error: redefinition of
namespace case65 { struct A{ int x; void x(); }; } // error: redefinition of
namespace case66 { struct A{ void x(); int x; }; } // error: redefinition of
namespace case67 { struct A{ typedef int T; typedef int T; }; } // error: redefinition of
namespace case68 { struct A{ struct A{}; }; } // error: a member cannot have the same name as its class
namespace case69 { struct A{ static int A; }; } // error: a member cannot have the same name as its class
namespace case70 { struct A{ typedef int A; }; } // error: a member cannot have the same name as its class
namespace case71 { struct A{ A a; }; } // error: field has incomplete type
namespace case72 { struct A{ void v; }; } // error: field has incomplete type
namespace case73 { struct A{ friend int x; }; } // error: friends can only be classes or functions
namespace case74 { friend void f(); } // error: used outside of class
namespace case75 { void g(){ struct L{ static int x; }; } } // error: a local class cannot have a static data member
namespace case76 { void g(){ struct L{ template<class T> void f(); }; } } // error: templates cannot be declared inside of a local class
namespace case77 { struct A{ void A::f(); }; } // error: out-of-line declaration of a member must be a definition
namespace case78 { struct A{ void f(); }; void A::f(); } // error: out-of-line declaration of a member must be a definition
namespace case79 { struct A{ void f(); }; namespace n { void A::f(){} } } // error: cannot define or redeclare a member of
namespace case80 { namespace m{ void f(); } namespace n { void m::f(){} } } // error: cannot define or redeclare a member of
namespace case81 { struct A{ union { int a; void f(); }; }; } // error: an anonymous union or struct cannot have functions or static members
namespace case82 { struct A{ union { private: int a; }; }; } // error: an anonymous union or struct can have only public members
namespace case83 { union { int a; }; } // error: an anonymous union at namespace scope must be declared
namespace case84 { struct A{}; struct A{}; } // error: redefinition of
namespace case85 { struct A; union A{}; } // error: with a tag that does not match its previous declaration
namespace case86 { typedef int A; struct A{}; } // error: with a tag that does not match its previous declaration
namespace case87 { struct A{}; typedef int A; } // error: redefinition of
namespace case88 { typedef struct{} A; struct A x; } // error: cannot be referenced with a tag
namespace case89 { namespace A{} struct A{}; } // error: redefinition of this name as a different kind of symbol
namespace case90 { template<class T> struct A; struct A{}; } // error: with a tag that does not match its previous declaration
namespace case91 { struct A; template<class T> struct A{}; } // error: redefinition of
namespace case92 { int A; template<class T> struct A{}; } // error: redefinition of this name as a different kind of symbol
namespace case93 { template<class T> struct A; template<int N> struct A{}; } // error: a template parameter has a different kind in this redeclaration
namespace case94 { enum E{a}; enum E{b}; } // error: redefinition of
namespace case95 { enum E{}; enum E{}; } // error: redefinition of
namespace case96 { enum E; } // error: ISO C++ forbids forward references to
namespace case97 { enum E x; } // error: ISO C++ forbids forward references to
namespace case98 { enum class E; enum E:int{}; } // error: was declared as another kind of enumeration
namespace case99 { enum E:char{ a=300 }; } // error: cannot be narrowed to
namespace case100 { enum E{a,a}; } // error: redefinition of
namespace case101 { enum class E{a}; int x=E::a; } // error: cannot convert
namespace case103 { enum E:bool{a,b,c}; } // error: enumerator value is not representable in
namespace case104 { struct A{ enum E{a}; int a; }; } // error: redefinition of
namespace case105 { struct A{ int f(); }; int A::g(){return 0;} } // error: does not match any declaration in
namespace case106 { struct A{}; A::A(){} } // error: does not match any declaration in
namespace case107 { struct A{ void f(); }; void A::f() const {} } // error: does not match any declaration in
namespace case108 { template<class T> struct A{ void f(); }; template<class T> void A<T>::f(int){} } // error: does not match any declaration
namespace case109 { template<class T> struct A{ void f(); }; template<class T> void A<T>::f() const {} } // error: does not match any declaration
namespace case110 { template<class T> struct A{ void f(){} }; template<class T> void A<T>::f(){} } // error: redefinition of
namespace case111 { template<class T> struct A{ void f(); }; void A::f(){} } // error: needs its arguments
namespace case112 { template<class T> struct A{ int x; int x; }; } // error: redefinition of
namespace case113 { template<class T> void f(){ int x; int x; } } // error: redefinition of
namespace case114 { template<class T> struct A{ int T; }; } // error: declaration shadows a template parameter
namespace case115 { template<class T> void f(){ int T; } } // error: declaration shadows a template parameter
namespace case116 { template<class T> void f(){} template<class T> void f(){} } // error: redefinition of
namespace case117 { template<class T> void f(T){} template<> void f(int,int){} } // error: no function or function template matches this declaration of
namespace case118 { template<class T> void f(T){} void g(){ f(1); } template<> void f(int){} } // error: explicit specialization of
namespace case119 { template<class T> struct A<T*>{}; } // error: no template named
namespace case120 { template<class T> struct A{}; template<> struct A<int>{}; template<> struct A<int>{}; } // error: redefinition of
namespace case121 { template<class T=int,class U> struct A{}; } // error: template parameter missing a default argument
namespace case122 { template<class...T,class U> struct A{}; } // error: a template parameter pack must be the last template parameter
namespace case123 { extern "C" template<class T> void f(); } // error: templates must have C++ linkage
namespace case124 { namespace a{int f();} using a::f; int f(){return 1;} } // error: declaration conflicts with target of using declaration already in scope
namespace case125 { namespace a{int f();} int f(); using a::f; } // error: target of using declaration conflicts with declaration already in scope
namespace case126 { namespace a{int x;} int x; using a::x; } // error: target of using declaration conflicts with declaration already in scope
namespace case127 { struct A{int x;}; using A::x; } // error: using declaration cannot refer to class member
namespace case128 { struct A{int x;}; struct B{ using A::x; }; } // error: which is not a base class of
namespace case129 { struct A{ virtual ~A(); }; struct T{ ~T() noexcept(false); }; struct B:A{ T t; }; } // error: has an exception specification more lax than that of the function it overrides
namespace case130 { struct A{ A(); A()=default; }; } // error: redefinition of
namespace case131 { class A{ struct P{}; }; struct B: A::P{}; } // error: is a private member of
namespace case132 { struct A{ int x; }; struct B:A{ B():x(1){} }; } // error: does not name a non-static data member or base class
namespace case133 { struct A{ A(int); }; struct B:A{ B(){} }; } // error: no matching constructor for initialization of
namespace case134 { struct A{ A(int); }; struct B{ A a; B(){} }; } // error: no matching constructor for initialization of
namespace case135 { struct A{ void f():x(1){} int x; }; } // error: only constructors take member initializers
namespace case137 { struct A{ static int x=1; }; } // error: a static data member with an initializer in its class must be a const integer
namespace case138 { struct A{ static const double x=1; }; } // error: a static data member with an initializer in its class must be a const integer
namespace case139 { struct A{ int x; static int f(){return x;} }; } // error: invalid use of non-static data member
namespace case140 { auto f(); int f(){return 1;} } // error: conflicting types for
namespace case141 { auto f(auto x){return x;} } // error: is not allowed in this parameter
namespace case142 { int f()->int; } // error: a function with a trailing return type must be declared with
namespace case143 { typedef int T=1; } // error: only a variable can have an initializer
namespace case144 { int f()=0; } // error: only a variable can have an initializer
namespace case145 { struct A{ friend void f() const; }; } // error: a non-member or static function cannot have a qualifier
namespace case147 { inline struct A{} ; inline typedef int X; } // error: a type alias cannot have this specifier
namespace case148 { void f(){ inline int x; } } // error: an inline variable cannot be declared in a block
namespace case149 { void f(){ static void g(); } } // error: a function declared in block scope cannot be
namespace case150 { thread_local void f(); } // error: a function cannot have this storage class
namespace case151 { virtual void f(); } // error: can only be specified inside the class definition
namespace case152 { struct A{ int a[]; int b; }; } // error: flexible array member is not at the end of its struct
namespace case153 { struct A { struct B; }; struct A::C{}; } // error: no class or enumeration named 'C'
namespace case154 { struct A { struct B; private: struct B{}; }; } // error: a member is redeclared with different access
namespace case155 { void f(struct X{} x); } // error: a type cannot be defined in a parameter
namespace local_default { void g() { int x; void f(int = x); } } // error: default argument references local variable
