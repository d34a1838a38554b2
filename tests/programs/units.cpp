#include <ratio>
#include <chrono>
#include <iostream>
template <int M, int S, class R = std::ratio<1>> struct Q {
    double v;
    template <class R2> constexpr operator Q<M, S, R2>() const {
        using D = std::ratio_divide<R, R2>;
        return {v * D::num / D::den};
    }
};
template <int M, int S, class R, int M2, int S2, class R2>
constexpr Q<M - M2, S - S2, std::ratio_divide<R, R2>> operator/(Q<M, S, R> a, Q<M2, S2, R2> b) {
    return {a.v / b.v};
}
template <int M, int S, class R> std::ostream &operator<<(std::ostream &o, Q<M, S, R> q) {
    return o << q.v << "*" << R::num << '/' << R::den << " m^" << M << " s^" << S;
}
constexpr Q<1, 0, std::kilo> operator""_km(long double v) { return {double(v)}; }
constexpr Q<0, 1, std::ratio<3600>> operator""_h(unsigned long long v) { return {double(v)}; }
template <char... C> constexpr auto operator""_bin() {
    unsigned v = 0;
    ((v = C == '\'' ? v : v * 2 + (C - '0')), ...);
    return std::integral_constant<int, sizeof...(C)>{} * 1000 + v;
}
int main() {
    constexpr Q<1, -1> v = 90.0_km / 2_h;
    using namespace std::chrono;
    std::cout << 90.0_km / 2_h << ' ' << v << ' ' << 1'01_bin << ' '
              << round<seconds>(2500ms + 1.5min).count()
              << floor<duration<int, std::ratio<1, 3>>>(-0.5s).count() << '\n';
}
