// Templates that differ only in their parameter lists or constraints are different templates.
// RUN: $CXX $OPT -std=c++20 -fsyntax-only "$SRC"
template <class...> struct Types;
template <auto...> struct Values;
template <template <class...> class> constexpr int kind() { return 1; }
template <template <auto...> class> constexpr int kind() { return 2; }
static_assert(kind<Types>() == 1 && kind<Values>() == 2);

template <class T> concept Small = sizeof(T) <= 2;
template <class T> concept Tiny = Small<T> && sizeof(T) == 1;
template <class T, class U> concept Same = __is_same(T, U);
struct Tag { int a; };
template <Small auto> constexpr int size() { return 2; }
template <Tiny auto> constexpr int size() { return 1; }
template <Same<Tag> auto> constexpr int size() { return 4; }
static_assert(size<'a'>() == 1 && size<short(1)>() == 2 && size<Tag{1}>() == 4);

template <Tiny auto... V> constexpr bool all_tiny() { return true; }
template <auto... V> constexpr bool all_tiny() { return false; }
static_assert(all_tiny<'a', true>() && !all_tiny<'a', 1>());

// Telling two members apart instantiates nothing.
template <class T> struct Element { using type = typename T::element; };
template <class Derived> struct Splitter {
    template <class T> requires Same<typename Element<Derived>::type, T>
    constexpr int split(T) { return 1; }
    template <class T> requires Same<typename Element<Derived>::type *, T>
    constexpr int split(T) { return 2; }
};
struct Text : Splitter<Text> { using element = char; };
static_assert(Text().split('a') == 1 && Text().split((char *)nullptr) == 2);

// A function template hides a class of its name, as a function does.
template <class T> constexpr int Fixture() { return 1; }
class Fixture {};
class Test : public Fixture {};
static_assert(Fixture<int>() == 1 && __is_base_of(class Fixture, Test));

// Constructors are inherited under the base's own name, after a typedef for it.
template <class T> struct Stream { constexpr explicit Stream(T at) : at(at) {} T at; };
template <class T> struct Input : Stream<T> {
    using base = Stream<T>;
    using base::Stream;
};
constexpr Input<int> input(3);
static_assert(input.at == 3 && !__is_aggregate(Input<int>));

// `constexpr` adds its `const` after deduction.
constexpr Same<int> auto one = 1;

// A template that only argument-dependent lookup finds can have any arguments.
template <class T> constexpr int call(T t) { return later<void() &&, sizeof(T) ? 1 : 2>(t); }
template <class, int N> constexpr int later(Tag) { return N; }
static_assert(call(Tag{}) == 1);

// A pack of types matches no value parameter, even one with a default.
template <class, int = 1> struct Array;
template <template <class, int> class> constexpr int kind() { return 3; }
static_assert(kind<Array>() == 3);
