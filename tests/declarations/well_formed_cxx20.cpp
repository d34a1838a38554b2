// Conditional `explicit`, `using enum` and constrained members.
// RUN: $CXX $OPT -std=c++20 -w -c "$SRC"
namespace case1 { template<class T> struct A{ explicit(sizeof(T)>1) A(T); template<class U> explicit(!__is_same(U,int)) A(U,U); explicit(false) operator bool(); }; static_assert(__is_convertible(char,A<char>)&&!__is_convertible(int,A<int>)); A<int> a={1,2}; bool b=a; }
namespace case2 { enum class E{a,b}; struct S{ using enum E; }; template<class T> struct U{ using enum E; E f(){return b;} }; template<class T> E g(){ using enum E; return a; } E e=S::a,h=U<int>::b,i=g<int>(),j=U<int>().f(); using E::a; E k=a; }
namespace case3 { template<class T> struct O{ O()=default; O(const O&) requires(__is_trivially_copyable(T))=default; O(const O&){} ~O() requires(__is_trivially_destructible(T))=default; ~O(){} }; struct N{ N(const N&); ~N(); }; static_assert(__is_trivially_copyable(O<int>)&&!__is_trivially_copyable(O<N>)); void f(O<int> a,O<N> b){ auto c=a; auto d=b; d.~O(); } }
namespace case4 { auto l=[]{return 1;}; decltype(l) m; void f(){ m=l; } struct A{ A()=default; int x; }; static_assert(!__is_aggregate(A)); }
namespace case5 { template<class T> struct A{ void f() requires(sizeof(T)==1); void f() requires(sizeof(T)>1); friend int g(int) requires(sizeof(T)==1){return 1;} }; template<class T> void A<T>::f() requires(sizeof(T)==1){} template<class T> void A<T>::f() requires(sizeof(T)>1){} void t(){ A<int>().f(); A<char>().f(); } }
namespace case6 { struct A{ int x:3=1; constexpr virtual ~A()=default; constexpr virtual int f() const{return x;} }; static_assert(A().f()==1); }
