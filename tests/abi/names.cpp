// Symbol names that other compilers' objects must agree with.
// RUN: bash "$DIR/same-symbols.sh" "$CXX" "$REF_CXX" -std=c++17 -fno-exceptions
namespace lib {
inline namespace [[gnu::abi_tag("v2")]] v2 { struct Text {}; }
template <bool, class T = void> struct enable {};
template <class T> struct enable<true, T> { using type = T; };
template <bool B, class T = void> using enable_t = typename enable<B, T>::type;
template <class T> struct small { static constexpr bool value = sizeof(T) < 16; };
template <class T> constexpr bool small_v = small<T>::value;
template <class T> T &&declval();
template <class T> enable_t<small<T>::value && small_v<T>> inside(T) {}
}
using lib::Text;

// Tags move from a type to a name.
struct Holder {
    using type = Text;
    template <class U> struct rebind { using other = U; };
    struct Inner { static constexpr int value = 1; };
    int field;
    int method() const { return 0; }
};
template <class T> typename T::type dependent_result() { return {}; }
template <class T> auto deduced_result() { return Text(); }
template <class T> Text variable;
namespace lib { inline namespace v2 { Text implied() { return {}; } } }
Text *same(Text *);
inline Text with_locals()
{
    static Text local;
    struct Local { static Text method() { return *same(&local); } };
    auto closure = [] { return Text(); };
    closure();
    return Local::method();
}
inline auto plain_closure = [](int) { return Text(); };
inline auto generic_closure = [](auto, auto *...) { return Text(); };

// Template arguments, and the parameters that they do not imply.
extern const char letters[] = "a";
template <const char *P> void decayed() {}
template <decltype(nullptr), int *, int Holder::*> void nulls() {}
template <int Holder::*, int (Holder::*)() const> void members() {}
template <auto> void any() {}
template <int...> void numbers() {}
template <class T, T> void typed() {}
template <template <class...> class> void generic() {}
template <class T, lib::enable_t<lib::small<T>::value, int> = 0> void constrained(T) {}

// Dependent types and expressions.
template <class T> lib::enable_t<lib::small_v<T>> outside(T) {}
template <class T> typename T::template rebind<int>::other rebound(typename T::template rebind<char> *) { return 0; }
template <class T> lib::enable_t<T::Inner::value> levels() {}
template <class T> decltype(lib::declval<T>().method()) called() { return 0; }
template <class T> void later(T a, decltype(a + 1), decltype(a) *) {}
template <class T> auto constant(T a) -> decltype(a * 1.5f + 2.0) { return 0; }
template <class T> auto made(T *p) -> decltype(new T(*p), p->~T(), sizeof(*p), alignof(T), noexcept(-*p)) { return 0; }
template <class T> auto moved(T &t) -> decltype(static_cast<T &&>(t), (long)t, ++t, t--) { return 0; }
template <class T> auto bracketed(T t) -> decltype((t), 1) { return 0; }
template <class... T> auto counted(T... t) -> decltype(sizeof...(t) + (0 + ... + t)) { return 0; }
template <class T, bool B> void throws(T (*)() noexcept(B)) {}
template <class T> void underlying(T, __underlying_type(T)) {}
enum Colour { red };
int nothing() noexcept { return 0; }

// Constructors, closures and temporaries.
struct Base { template <class T> Base(T, int) {} Base(char) {} };
struct Middle : Base { using Base::Base; };
struct Closures {
    int member = [] { return 1; }();
    void defaults(int = [] { return 1; }(), int = 2) {}
    static inline int shared = [] { return nothing(); }();
};
inline const int &extended = nothing();
struct Pair { int a, b; };
auto [left, right] = Pair{1, 2};
namespace lib { auto [low, high] = Pair{3, 4}; }
inline int *twins()
{
    static union { int first; char second; };
    { struct Twin { static int f() { return 1; } }; Twin::f(); }
    { struct Twin { static int f() { return 2; } }; Twin::f(); }
    return &first;
}
template <class T> struct Outer { template <class U> struct Inner { template <class V> static void f(T, U, V, Inner *) {} }; };

const void *use()
{
    dependent_result<Holder>(), deduced_result<int>(), with_locals(), plain_closure(1), generic_closure(1, "");
    decayed<letters>(), nulls<nullptr, nullptr, nullptr>(), members<&Holder::field, &Holder::method>();
    any<1>(), any<red>(), numbers<>(), numbers<1, -2>(), typed<char, 'a'>(), generic<lib::small>(), constrained(1);
    lib::inside(1), outside(1), rebound<Holder>(nullptr), levels<Holder>(), called<Holder>();
    int i = 0;
    later(1, 2, &i), constant(1), made(&i), moved(i), bracketed(1), counted(1, 2), throws(nothing), underlying(red, 0);
    Middle a(1.0, 2), b('c');
    Closures closures;
    closures.defaults();
    Outer<int>::Inner<char>::f(1, 'a', 1L, nullptr);
    return twins() ? (const void *)&extended : &variable<int>;
}

template <class T> void nested(T a, decltype(a) (*)(), auto (*)(T) -> decltype(a + 1)) {}
template <class T> auto braced() -> decltype(new T{1}) { return nullptr; }
template void nested(int, int (*)(), int (*)(int));
template int *braced<int>();
