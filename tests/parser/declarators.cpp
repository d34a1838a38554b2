// Declarators, special names and `...`.
extern "C" {
int printf(const char *, ...);
unsigned long length(const char *) __asm__("strlen");
}

template <class A, class B> constexpr bool same = false;
template <class A> constexpr bool same<A, A> = true;

namespace outer::inner {
struct S {
    using number = long;
    S(number);
    ~S();
    operator number() const;
    operator const char *() const { return "text"; }
    int (method)(int) const & noexcept;
    int field : 4, : 0, other;
    S (*maker)(int);
    template <class T> struct Nested { Nested(); ~Nested(); template <class U> static U convert(T); };
};
}
namespace alias = outer::inner;
alias::S::S(number n) try : field(n), other{2} {
} catch (...) {
}
alias::S::~S() { printf("~S\n"); }
alias::S::operator number() const { return field; }
int(alias::S::method)(int n) const & noexcept { return n + other; }
template <class T> alias::S::Nested<T>::Nested() { printf("Nested\n"); }
template <class T> alias::S::Nested<T>::~Nested() { printf("~Nested\n"); }
template <class T> template <class U> U alias::S::Nested<T>::convert(T t) { return U(t); }
using alias::S;

int twice(int n) { return 2 * n; }
int (*choose(char))(int) { return twice; }
auto chosen(char) -> auto (*)(int) -> int { return twice; }
int const long unsigned typedef mixed;
static_assert(same<mixed, const unsigned long> && same<decltype(choose), decltype(chosen)>);

int ellipsis(int...) { return 1; }
template <class... T> int pack(T...) { return sizeof...(T); }
template <class T> int not_pack(T...) { return 0; }
template <class... T> int both(int (*)(T..., ...)) { return sizeof...(T); }
template <class... T, int... N> int arrays(T (&...a)[N]) { return (0 + ... + (N * a[0])); }
template <class... T> int commas(T... t) { return (..., t) * 10 + (t - ...); }

int main()
{
    S s(3);
    int (S::*method)(int) const & noexcept = &S::method;
    int S::*const field = &S::other;
    printf("%ld %s %d %d\n", s.operator long(), s.operator const char *(), (s.*method)(1), s.*field);
    S::Nested<int> nested;
    printf("%d %d %lu\n", nested.convert<char>(65), choose(0)(1) + chosen(0)(2), length("four"));
    int a[2] = {1}, b[3] = {2};
    printf("%d %d %d %d\n", ellipsis(1, 2), pack(1, 2, 3), not_pack(1, 2), both<const char *>(printf));
    printf("%d %d\n", arrays(a, b), commas(5, 3, 1));
    printf("%d\n", [](auto &&...x) { return (x + ...); }(1, 2, 3));
    using Int = int;
    a[0].~Int();
    a->Int::~Int();
    auto &[x, y] = a;
    printf("%d\n", &y - &x == 1);
}
