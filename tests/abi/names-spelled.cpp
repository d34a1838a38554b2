// RUN: bash "$DIR/same-symbols.sh" $CXX $REF_CXX -std=c++20
// Names that show how a signature is spelled, and its constraints.
namespace n {
template <class T, class U = int> struct trait {
    static constexpr bool value = true;
    struct inner { static const int count = 1; };
    template <int N> static constexpr int get() { return N; }
};
template <class T> using alias = trait<T *>;
template <class T> constexpr bool flag = true;
template <class T> T &&make();
int single(int);
template <class T> concept Any = true;
template <class T, class U> concept Pair = true;
}
namespace other = n;
template <bool, class T = void> struct when { using type = T; };
template <class T> using require = typename when<n::trait<T>::value>::type;
template <class T, bool B = n::flag<T>> struct defaulted {};
template <int> struct number {};
template <class T> concept Small = sizeof(T) < 100;
template <class T, int N> concept Sized = sizeof(T) >= N;
int plain();
struct Base { int x; int method(int); static int shared(int); };
struct Derived : Base {
    template <class T> auto f(T t) -> decltype(x + t + method(t) + shared(t) + this->x) { return 0; }
    int operator-();
};

template <class T> typename when<n::trait<T>::value>::type q1(T) {}
template <class T> typename when<::n::alias<T>::value>::type q2(T) {}
template <class T> typename when<other::trait<T, char>::inner::count == 1>::type q3(T) {}
template <class T> require<T> q4(T, require<const T> *) {}
template <class T, require<T> * = nullptr> void q5(defaulted<T>) {}
template <class T> void q6(number<T::inner::count>, number<T::template get<1 + 1>()>) {}
template <class T> typename when<n::flag<T> && n::flag<int> && n::trait<int>::value>::type q7(T) {}
template <class T> void e1(typename T::inner *, number<sizeof(T) + sizeof(int *)>) {}
struct Convertible { operator int(); };
template <int (Convertible::*)()> struct member {};
template <class T> void e2(member<&T::operator int>) {}
template <class T> auto c1(T t) -> decltype(plain() + n::single(t) + n::make<T>() + n::make<int>()) { return 0; }
template <class T> auto c2(const T t, decltype(t) *, auto (*)(T u) -> decltype(u + t)) -> decltype((t)) { return n::make<T &>(); }
template <class T> auto c3(T t) -> decltype(t.Base::x + t.::Base::x + t.operator-(), t.~T()) {}
template <class T> auto c4(T t) -> decltype(::new T(t), ::delete &t, T{.x = 1}, Base::x + 1) { return 0; }

template <Small T> void k1(T) {}
template <n::Any T, n::Pair<T> U, Sized<2>... V> void k2(T, U, V...) {}
template <class T> requires Small<T> && (n::Any<T> || sizeof(T) > 1) void k3(T) {}
template <class T> void k4(T t) requires n::Pair<T, decltype(t)> {}
void k5(Small auto, n::Any auto &&...) {}
template <class T> requires requires(T a, const T &b) {
    a + b;
    typename n::trait<T>::inner;
    { a } noexcept -> n::Pair<T>;
    { +b } -> Small;
    requires Small<T>;
} void k6(T t) requires requires { t; } && requires(T u) { t + u; } {}
template <Small auto V, template <Small, auto> class> Small auto k7() { return V; }
template <class, auto> struct two {};
template <class... T> requires(Small<T> && ...) void k8(T...) {}

template <class T> struct Holder {
    static constexpr bool is_ready = true;
    using type = T;
    void f() requires Small<T> {}
    void g(int i) requires is_ready && Small<type> && requires { i; } {}
    template <n::Pair<T> U> requires n::Pair<T, U> void h(U) requires Small<Holder> {}
    template <class U> typename when<n::flag<T> && n::trait<T, U>::value>::type i(U) {}
    friend void own(Holder) requires Small<T> {}
    template <n::Pair<T> U> friend void own_template(Holder, U) {}
    template <Small U> friend void shared_template(Holder, U) {}
    struct Inner { Inner() requires n::Any<T> {} };
};

inline void lambdas()
{
    [](Small auto) {}(1);
    []<n::Any T> requires Small<T>(T t) requires Sized<T, 1> {}(1);
    [](auto t, decltype(t + 1)) {}(1, 1);
}

void use()
{
    q1(1), q2(1), q3(1), q4(1, nullptr), q5(defaulted<int>()), q6<n::trait<int>>({}, {}), q7(1);
    e1<n::trait<int>>(nullptr, {});
    e2<Convertible>({});
    c1(1), c2<int>(1, nullptr, nullptr), c3(Derived()), c4(Base()), Derived().f(1);
    k1(1), k2(1, 'c', 1L), k3(1), k4(1), k5(1, 2), k6(1), k7<1, two>(), k8(1, 2);
    Holder<int> holder;
    holder.f(), holder.g(1), holder.h(1), holder.i(1);
    own(holder), own_template(holder, 1), shared_template(holder, 1);
    Holder<int>::Inner inner;
    lambdas();
}
