// RUN: $CXX $OPT -std=c++20 -c "$SRC"
#include <concepts>
#include <utility>
#define SAME(...) static_assert(std::same_as<__VA_ARGS__>)

template <class T>
concept Small = sizeof(T) <= 4;
template <class T>
concept Tiny = Small<T> && sizeof(T) == 1;
template <class T>
concept Either = Tiny<T> || std::floating_point<T>;

// Subsumption orders overloads, partial specialisations and members.
template <class T> char rank(T);
template <Small T> short rank(T);
template <Tiny T> long rank(T);
SAME(decltype(rank(1.0)), char);
SAME(decltype(rank(1)), short);
SAME(decltype(rank('a')), long);
template <Either T> char choice(T);
template <std::floating_point T> long choice(T);
SAME(decltype(choice(1.0)), long);
template <class T> struct Kind {
    static const int value = 0;
};
template <Small T> struct Kind<T> {
    static const int value = 1;
};
template <Tiny T> struct Kind<T> {
    static const int value = 2;
};
static_assert(Kind<long>::value == 0 && Kind<int>::value == 1 && Kind<char>::value == 2);

// A definition outside the class finds the member with its constraints.
template <class T> struct Box {
    constexpr int get() const
        requires Small<T>;
    constexpr int get() const
        requires(!Small<T>);
    template <class U>
        requires requires(T t, U u) { t + u; }
    constexpr int add(U) const;
};
template <class T>
constexpr int Box<T>::get() const
    requires Small<T>
{
    return 1;
}
template <class T>
constexpr int Box<T>::get() const
    requires(!Small<T>)
{
    return 2;
}
template <class T>
template <class U>
    requires requires(T t, U u) { t + u; }
constexpr int Box<T>::add(U) const {
    return 3;
}
static_assert(Box<int>().get() == 1 && Box<long>().get() == 2 && Box<int>().add(1) == 3);

template <Small... T> constexpr int count(T...) { return sizeof...(T); }
template <class... T>
concept Countable = requires(T... t) { count(t...); };
static_assert(Countable<int, char> && !Countable<int, long> && Countable<>);

template <std::integral auto N> struct Number {};
template <auto N>
concept IsNumber = requires { typename Number<N>; };
static_assert(IsNumber<1> && !IsNumber<nullptr>);

// Deduction guides: from constraints, aggregates and aliases.
template <class T> struct Holder {
    Holder(T)
        requires Small<T>;
    Holder(T *);
};
SAME(decltype(Holder(1)), Holder<int>);
SAME(decltype(Holder((long *)nullptr)), Holder<long>);
template <class A, class B> struct Both {
    A a;
    B b;
};
SAME(decltype(Both{1, 'a'}), Both<int, char>);
SAME(decltype(Both{.a = 1.0, .b = 2}), Both<double, int>);
template <class T> using Twin = std::pair<T, T>;
SAME(decltype(Twin(1, 2)), std::pair<int, int>);

// A value gives the arguments of its own type.
template <int...> struct Indices;
template <auto> struct Tagged;
template <int... I, Indices<I...> *P> struct Tagged<P> {
    static const int size = sizeof...(I);
};
static_assert(Tagged<(Indices<1, 2> *)nullptr>::size == 2);

struct Empty {};
template <auto V> constexpr bool is_plain = std::same_as<decltype(V), Empty>;
static_assert(is_plain<Empty{}>);

template <auto = [] {}> constexpr auto unique() {
    struct Tag {};
    return Tag{};
}
static_assert(!std::same_as<decltype(unique()), decltype(unique())>);
