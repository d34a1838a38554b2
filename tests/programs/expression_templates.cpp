#include <cstdio>
#include <array>
#include <functional>
template <class D> struct Ex {
    constexpr const D &self() const { return static_cast<const D &>(*this); }
};
template <class L, class R, template <class> class Op> struct Bin : Ex<Bin<L, R, Op>> {
    L l;
    R r;
    constexpr Bin(L a, R b) : l(a), r(b) {}
    constexpr auto operator[](int i) const { return Op<void>{}(l[i], r[i]); }
};
template <class T, int N> struct Vec : Ex<Vec<T, N>> {
    std::array<T, N> v{};
    constexpr Vec() = default;
    template <class... A> constexpr Vec(T a, A... r) : v{a, T(r)...} {}
    template <class E> constexpr Vec(const Ex<E> &e) {
        for (int i = 0; i < N; i++)
            v[i] = e.self()[i];
    }
    constexpr T operator[](int i) const { return v[i]; }
};
template <class T, class... A> Vec(T, A...) -> Vec<T, 1 + sizeof...(A)>;
template <class L, class R> constexpr auto operator+(const Ex<L> &a, const Ex<R> &b) {
    return Bin<L, R, std::plus>(a.self(), b.self());
}
template <class L, class R> constexpr auto operator*(const Ex<L> &a, const Ex<R> &b) {
    return Bin<L, R, std::multiplies>(a.self(), b.self());
}
int main() {
    constexpr Vec a(1, 2, 3);
    constexpr Vec b(0.5, 1, 2);
    constexpr Vec<double, 3> c = a + b * a + a;
    static_assert(c[2] == 12);
    Vec<long, 3> d = a * a * a;
    printf("%g %ld %zu\n", c[0], d[2], sizeof(a + b));
}
