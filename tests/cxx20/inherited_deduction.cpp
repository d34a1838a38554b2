// RUN: $CXX $OPT -std=c++23 -fsyntax-only "$SRC"
template <class T> struct Base {
    Base(T);
    Base(T, T);
};
template <class T> struct Direct : Base<T> {
    using Base<T>::Base;
};
template <class T, int N = 3> struct Pointer : Direct<T *> {
    using Parent = Direct<T *>;
    using Parent::Parent;
};
template <class T> struct Plain : Base<T> {
    Plain();
};
template <class T> struct Endless : Endless<T *> {
    using Endless<T *>::Endless;
};
template <template <class...> class C, class... A> concept Deduces = requires(A... a) { C(a...); };

int number;
static_assert(__is_same(decltype(Direct(1)), Direct<int>));
static_assert(__is_same(decltype(Direct{1.0, 2.0}), Direct<double>));
static_assert(__is_same(decltype(Pointer(&number)), Pointer<int, 3>));
static_assert(Deduces<Direct, char> && !Deduces<Direct, char, int>);
static_assert(!Deduces<Plain, int> && !Deduces<Endless, int>);
