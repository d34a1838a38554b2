#include <tuple>
#include <iostream>
#include <typeinfo>
template <class...> struct L {};
template <class T> struct Id {
    using type = T;
};
template <class, template <class> class> struct Filter;
template <template <class...> class C, class... T, template <class> class P>
struct Filter<C<T...>, P>
    : Id<decltype(std::tuple_cat(
          std::conditional_t<P<T>::value, std::tuple<T>, std::tuple<>>{}...))> {};
template <class R, class... T> struct Uniq : Id<R> {};
template <class... R, class H, class... T>
struct Uniq<L<R...>, H, T...> : std::conditional_t<std::disjunction_v<std::is_same<H, R>...>,
                                                   Uniq<L<R...>, T...>, Uniq<L<R..., H>, T...>> {};
struct Any {
    template <class T> constexpr operator T() const;
};
template <class T, class, class... A>
struct Arity : std::integral_constant<int, sizeof...(A) - 1> {};
template <class T, class... A>
struct Arity<T, std::void_t<decltype(T{A{}...})>, A...> : Arity<T, void, Any, A...> {};
template <class> struct Sig;
template <class R, class C, class... A> struct Sig<R (C::*)(A...) const> : Id<R(A...)> {};
template <auto M> struct Get;
template <class C, class T, T C::*M> struct Get<M> {
    static T of(C c) { return c.*M; }
};
struct Rec {
    int a;
    double b;
    const char *c;
};
template <class T> const char *pretty() { return __PRETTY_FUNCTION__; }
int main() {
    auto l = [](int, char) { return 1.0; };
    std::cout << typeid(Filter<L<int, float, char, void *>, std::is_integral>::type).name()
              << typeid(Uniq<L<>, int, char, int, long, char>::type).name()
              << Arity<Rec, void>::value
              << typeid(Sig<decltype(&decltype(l)::operator())>::type).name()
              << Get<&Rec::b>::of({1, 2.5, ""}) << pretty<L<const int *, Rec(&)[2]>>()
              << std::make_from_tuple<std::string>(std::tuple(3, 'x')) << '\n';
}
