// Symbol names in the Microsoft ABI, compared with Clang's.
// RUN: flags="--target=x86_64-pc-windows-msvc -std=c++20 -fno-threadsafe-statics -w -c"
// RUN: $CXX $OPT $flags "$SRC" -o own.obj
// RUN: $REF_CXX $flags "$SRC" -o reference.obj
// RUN: for o in own reference; do llvm-nm-19 -j --defined-only --extern-only $o.obj | grep '^[?a-z]' | sort -u > $o; done
// RUN: grep -q '^??@' own
// RUN: diff own reference
struct Point { int x, y; void move(); virtual void turn(); };
struct Left { int l; };
struct Both : Left, Point { void own(); };
struct Shared : virtual Point { int s; void turn() override; };
struct Unknown;
template <auto> struct Value {};
template <class...> struct List {};
template <int...> struct Numbers {};

// Member pointers in each model.
void fields(Value<&Point::y>, Value<&Shared::s>, Value<(int Shared::*)nullptr>, Value<(int Left::*)nullptr>) {}
void methods(Value<&Point::move>, Value<&Both::own>, Value<&Shared::turn>, Value<(void (Both::*)()) nullptr>) {}
int Unknown::*unspecified;

// Values of C++20.
struct Pair { int first; char text[3]; double weight; };
union Either { int number; char letter; };
void values(Value<Pair{1, "a", 0.5}>, Value<Either{.letter = 'c'}>, Value<1.5f>) {}
template <Pair P> const Pair *object() { return &P; }

// Parameters keep how they were first written.
void first(int *const, const Point, int[2], int[3], int(int), int (*)(int));
void first(int *, Point, int *, int *, int (*)(int), int (*)(int)) {}
template <class T> void constant(const T, T *) {}
typedef float Four __attribute__((vector_size(16)));
typedef short Eight __attribute__((vector_size(16)));
void extensions(Four, Eight, _Complex float, __int128, char8_t) {}
double __vectorcall in_registers(Four, double d) { return d; }
extern "C" void __vectorcall c_name(int, double) {}
template <class... A, int... N> void packs(List<A...>, Numbers<N...>) {}

// A name of 4096 characters or more becomes its MD5 sum.
template <class T, int N> struct Deep { using type = List<typename Deep<T, N - 1>::type, Numbers<N, 1000000, 2000000, 3000000>>; };
template <class T> struct Deep<T, 0> { using type = T; };
void hashed(Deep<int, 100>::type) {}

// Local entities.
int *keep(int *);
inline void locals(int n)
{
    static int outer;
    struct Local { static void f() {} };
    if (n) {
        static int inner;
        keep(&inner);
    }
    for (int i = 0; i < n; i++) {
        static int inner;
        keep(&inner);
    }
    while (n--) {
        struct Local { static void f() {} };
        Local::f();
    }
    Local::f(), keep(&outer);
    [] {}(), [](int) -> int { return 0; }(1), [](auto) {}(1);
}
struct Owner {
    struct { int a; void f() {} } named;
    enum { red };
    int member = [] { return 1; }();
    void defaults(int = [] { return 1; }(), int = 2) {}
};

const void *use()
{
    locals(1), constant<int *>(nullptr, nullptr), constant(Owner::red, (decltype(Owner::red) *)nullptr);
    packs(List<int>(), Numbers<>());
    Owner owner;
    owner.named.f(), owner.defaults();
    return object<Pair{}>();
}
