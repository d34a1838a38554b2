// Rare forms: each once took a path of its own through lowering.
#include "noisy.h"

#include <initializer_list>
#include <new>
#include <typeinfo>

struct Flags { unsigned on : 1; int level : 5; enum Kind : bool { No, Yes } kind : 1; };
struct Anonymous { union { struct { int a = 1; int b = a + 1; }; long both; }; Noisy after{b}; };
struct Shape { virtual ~Shape() {} };
struct Self { Self *me = this; int n = 3; };
struct Tail { Tail() {} int a = 1; char b = 2; };
struct Shares { [[no_unique_address]] Tail t; char c = 3; };
template <class T> struct Lazy { static inline Noisy made{sizeof(T)}; };

static inline __attribute__((always_inline)) int inlined(int id) { Noisy n(id); Noisy m(id + 1); return n.id; }
static Self self() { return {}; }
static void take(std::initializer_list<Noisy> all) { for (auto &n : all) printf("=%d ", n.id); }
static Noisy pick(int way) { switch (way) { case 0: return 1; default: { Noisy n(2); return n; } } }

int main()
{
    Flags f{};
    auto &[on, level, kind] = f;
    on = 3, level = -17, kind = Flags::Yes;
    (on ? f : f).level += 2;
    printf("%d %d %d\n", on, level, kind);
    attempt("anonymous", [] { Anonymous a; Anonymous b{}; printf("=%d ", a.b + b.a); }, 2);
    attempt("inlined", [] { Noisy outer(9); inlined(1); }, 1, 2);
    attempt("list", [] { take({1, 2, 3}); std::initializer_list<Noisy> kept = {4, 5}; take(kept); }, 3, 5);
    attempt("pick", [] { pick(0), pick(1); (void)Noisy(3); }, 2);
    attempt("typeid", [] { try { Shape *p = nullptr; typeid(*p); } catch (std::bad_typeid &) { printf("bad "); } });
    attempt("length", [] { volatile int n = -1; try { delete[] new Noisy[n]; } catch (std::bad_alloc &) { printf("bad "); } });
    attempt("pointers", [] {
        try { throw nullptr; } catch (int Flags::*m) { printf("%d ", !m); }
        try { throw &Self::n; } catch (const int Self::*const &m) { printf("%d ", self().*m); }
        try { try { throw "ab"; } catch (const char *&p) { p++; throw; } } catch (const char *p) { printf("%s ", p); }
        try { throw 2.5L; } catch (long double d) { printf("%Lg ", d); }
    });
    Shares s;
    s.t = Tail();
    constexpr Self *none = nullptr;
    constexpr struct { int x[3]; } table = {{4, 5, 6}};
    printf("%d %d %d %d\n", s.c, [] { return table.x[1]; }(), !none, Lazy<char[7]>::made.id);
    int (*convert)(Noisy, int) = [](Noisy n, auto m) { return n.id + m; };
    printf("%d\n", convert(1, 2));
}
