// Symbol names for template arguments, lambdas and parameters of C++20.
// RUN: bash "$DIR/same-symbols.sh" "$CXX" "$REF_CXX" -std=c++20 -fno-exceptions
struct Point { int x, y; };
struct Text { char letters[4]; };
struct Derived : Point { double weight; const int *where; };
union Either { int number; char letter; };
extern const int target = 1;
template <auto> struct Holder { static void f() {} };
template <Point P> const Point *object() { return &P; }
template <double> void real() {}
template <float> void single() {}
struct Self {
    friend bool operator==(Self, Self) { return true; }
    int operator<=>(Self) const { return 0; }
};
inline auto with_head = []<class T, int N>(T (&)[N], auto) {};
void eight(char8_t) {}
void abbreviated(auto, auto *) {}

const void *use()
{
    Holder<Point{1, 0}>::f(), Holder<Point{}>::f(), Holder<Text{"ab"}>::f();
    Holder<Derived{{1, 2}, 0.5, &target}>::f(), Holder<Either{.letter = 'c'}>::f(), Holder<Either{1}>::f();
    real<1.5>(), single<-2.0f>();
    Self self;
    self == self, self <=> self;
    int two[2];
    with_head(two, 1), abbreviated(1, two);
    return object<Point{3, 4}>();
}
