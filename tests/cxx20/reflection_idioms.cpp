// What reflection libraries read from __PRETTY_FUNCTION__.
// RUN: $CXX $OPT -std=c++20 -fsyntax-only "$SRC"
template <auto V> constexpr bool shows(const char *text)
{
    const char *at = __PRETTY_FUNCTION__;
    while (*at != '=')
        at++;
    for (at += 2; *text && *at == *text; at++)
        text++;
    return !*text && *at == ']';
}

struct Base { int id; };
struct Record : Base { int scores[3]; struct { int day; } date; };
template <class T> extern const T fake;
template <class T> struct Pointer { const T *to; };
struct Name { char text[4]; };
union Either { char letter; int number; };
enum class Colour { red };

static_assert(shows<&fake<Record>.date.day>("&fake.date.day"));
static_assert(shows<&fake<Record>.scores[1]>("&fake.scores[1]"));
static_assert(shows<Pointer<int>{&fake<Record>.id}>("Pointer<int>{&fake.Base::id}"));
static_assert(shows<Name{"abc"}>("Name{\"abc\"}"));
static_assert(shows<Either{.number = 2}>("Either{.number = 2}"));
static_assert(shows<3UL>("3UL") && shows<short(3)>("(short)3"));
static_assert(shows<Colour::red>("Colour::red") && shows<Colour(5)>("(Colour)5"));
