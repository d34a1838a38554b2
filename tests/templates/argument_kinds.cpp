// RUN: $CXX $OPT -std=c++17 -c "$SRC"
// Only an injected class name can stand for its template.
template <class> struct Box;
template <template <class> class> char kind();
template <class> long kind();
template <class T> struct Box {
    template <template <class> class> struct Takes {};
    Takes<Box> own;
};
static_assert(sizeof(kind<Box<int>>()) == sizeof(long) && sizeof(kind<Box>()) == 1 &&
              sizeof(Box<int>) == 1);

// A function template's parameter types count for argument-dependent lookup.
namespace pipes {
struct Tag {
    template <class T> friend int operator|(Tag *, T (*)(Tag));
    friend int pipe(int (*)(Tag)) { return 1; }
};
} // namespace pipes
template <class T> T sink(pipes::Tag);
int piped = pipe(sink<int>);

// An explicit argument picks among the bases that match.
template <int I, class T> struct Slot {};
struct Pair : Slot<0, char>, Slot<1, long> {};
template <int I, class T> T get(Slot<I, T>);
static_assert(sizeof(get<1>(Pair())) == sizeof(long));

template <auto> struct Member;
template <class C, class T, T C::*P> struct Member<P> {
    T value;
};
struct Record {
    double x;
};
static_assert(sizeof(Member<&Record::x>) == sizeof(double));
