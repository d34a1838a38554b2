// Counting and naming the members of an aggregate, as reflection libraries do.
// RUN: $CXX $OPT -std=c++20 -w -c "$SRC"
struct U {
    template <class T> operator T() const;
};
template <class T, class... A> consteval int n() {
    if constexpr (requires { T{A{}..., U{}}; })
        return n<T, A..., U>();
    else
        return sizeof...(A);
}
struct S {
    int a;
    double b;
    const char *c;
};
static_assert(n<S>() == 3);
struct R {
    int a[2];
    S s;
};
static_assert(n<R>() == 3);
template <class T> extern const T fake;
template <auto P> consteval auto nm() { return __PRETTY_FUNCTION__; }
template <class T> struct Wr {
    const T *p;
};
constexpr auto first() {
    auto &[a, b, c] = fake<S>;
    return Wr{&b};
}
constexpr bool has(const char *s) {
    for (; *s; s++)
        if (s[0] == '.' && s[1] == 'b')
            return true;
    return false;
}
static_assert(has(nm<first()>()));
