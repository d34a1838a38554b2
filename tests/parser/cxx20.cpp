// The syntax that C++20 adds.
// RUN: $CXX $OPT -std=c++20 "$SRC" -o t && ./t
extern "C" int printf(const char *, ...);

template <class T, class U> concept Same = __is_same(T, U);
template <class T> concept Wide = sizeof(T) > 1;
template <class> struct Any;
template <class T> concept Ordered = requires(T a, const T &b) {
    a > b;
    typename Any<T>;
    { a < b } noexcept -> Same<bool>;
    requires Wide<T>;
};
template <class T> concept Makes = requires { typename T::type; typename T::type(1); };

struct Traits { using type = int; static constexpr bool value = true; };
static_assert(Ordered<int> && !Ordered<char> && !Ordered<Traits> && Makes<Traits> && !Makes<int>);

template <Wide T, Same<int>... U> int constrained(T, U...) { return 1; }
int constrained(...) { return 0; }
template <class T> requires T::value int leading(T) { return 2; }
template <class T> int trailing(T) requires T::value { return 3; }
int abbreviated(auto first, Wide auto &&...rest) { return first + sizeof...(rest); }
int not_abbreviated(auto (*f)() -> int) { return f(); }

template <class T> struct Implicit {
    T::type member = static_cast<T::type>(4);
    T::type get(T::type);
    int mixed(auto);
    int bits : 4 = 5;
};
template <class T> T::type Implicit<T>::get(T::type n) { return member + n; }
template <class T> int Implicit<T>::mixed(auto n) { return bits + n; }

namespace outer::inline inner {
struct Tag {};
template <int N> int found(Tag) { return N; }
}
int found();

template <class... T> int captured(T... t) { return [... copy = t] { return (copy + ...); }(); }

template <int N> struct Text {
    char letters[N];
    constexpr Text(const char (&text)[N]) : letters{text[0]} {}
};
template <Text T> int operator""_first() { return T.letters[0] + sizeof T.letters; }

template <int N> using Bits = unsigned _BitInt(N);
template <class> constexpr bool is_bits = false;
template <int N> constexpr bool is_bits<Bits<N>> = true;
static_assert(!is_bits<unsigned>);

int main()
{
    printf("%d\n", "abc"_first);
    printf("%d %d %d\n", constrained(1, 2, 3), constrained(1, 2L), constrained('a'));
    printf("%d %d %d\n", leading(Traits()), trailing(Traits()), abbreviated(1, 2, 3));
    printf("%d %d\n", Implicit<Traits>().get(1), Implicit<Traits>().mixed(1));
    printf("%d %d %d\n", found<7>(outer::Tag()), captured(1, 2), not_abbreviated([] { return 8; }));
    auto length = []<class T, int N> requires(N > 0)(T (&)[N], auto extra) { return N + extra; };
    int cells[3] = {};
    for (Wide auto i = 0; int cell : cells)
        printf("%d\n", length(cells, i++) + cell);
}
