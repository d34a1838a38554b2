// RUN: $CXX $OPT -std=c++20 "$SRC" -o t && ./t
// Template arguments of class and floating type.
#include <type_traits>
extern "C" int printf(const char *, ...);

template <unsigned N> struct Text {
    char letters[N] = {};
    constexpr Text(const char (&s)[N]) { for (unsigned i = 0; i < N; i++) letters[i] = s[i]; }
};
template <Text T> const char *spell() { return T.letters; }
template <Text T> const char *forward() { return spell<T>(); }

struct Point { int x, y; };
struct Segment : Point { Point end; double weight; const int *tag; };
union Either { int number; char letter; };
template <auto V> struct Constant { static constexpr auto value = V; };
template <Point P> constexpr int sum(Constant<P>) { return P.x + P.y; }
template <double Factor> double scale(double x) { return x * Factor; }
const int tag = 9;

static_assert(std::is_same_v<Constant<Point{1, 0}>, Constant<Point{1}>>);
static_assert(!std::is_same_v<Constant<Point{0, 1}>, Constant<Point{1, 0}>>);
static_assert(!std::is_same_v<Constant<0.0>, Constant<-0.0>>);
static_assert(!std::is_same_v<Constant<Either{}>, Constant<Either{.letter = 0}>>);
static_assert(sum(Constant<Point{3, 4}>()) == 7);

int main()
{
    printf("%s %d\n", spell<"hello">(), forward<"hello">() == spell<"hello">());
    constexpr auto segment = Constant<Segment{{1, 2}, {0, 4}, 0.5, &tag}>::value;
    printf("%d %d %g %d\n", segment.y, segment.end.y, segment.weight, *segment.tag);
    printf("%g %g %c\n", scale<0.1>(3), scale<-2.0>(3), Constant<Either{.letter = 'e'}>::value.letter);
}
