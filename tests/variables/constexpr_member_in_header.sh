# A static member that is defined `constexpr` outside its class may be in a header, and its unit
# emits it for those that only declare it.
cat >color.h <<'END'
struct Color {
    int rgb;
    static const Color red;
    template <class T> static constexpr int depth = 0;
};
constexpr Color Color::red{0xF00};
template <> constexpr int Color::depth<char> = 8;
template <class T> struct Limits { static const int most; };
template <> constexpr int Limits<char>::most = 127;
END
cat >a.cpp <<'END'
#include "color.h"
const void *in_a[] = {&Color::red, &Color::depth<char>, &Limits<char>::most};
struct Old { static constexpr int size = 4; static const int late; };
constexpr int Old::size;
constexpr int Old::late = 5;
END
cat >b.cpp <<'END'
#include "color.h"
extern const void *in_a[];
extern "C" int printf(const char *, ...);
int old_sum();
int main() { printf("%d %d %d %d\n", in_a[0] == &Color::red, in_a[1] == &Color::depth<char>, in_a[2] == &Limits<char>::most, old_sum()); }
END
cat >old.cpp <<'END'
struct Old { static constexpr int size = 4; static const int late; };
int old_sum() { const int *volatile size = &Old::size; return *size + Old::late; }
END
$CXX -std=c++14 -c old.cpp
$CXX -std=c++17 a.cpp b.cpp old.o -o program
./program
