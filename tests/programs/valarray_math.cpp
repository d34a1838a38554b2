#include <valarray>
#include <iostream>
#include <complex>
#include <numeric>
int main() {
    std::valarray<double> a(12);
    std::iota(std::begin(a), std::end(a), 1.0);
    std::valarray<double> b =
        std::sqrt(a) * 2.0 + a.shift(1) - a.apply([](double x) { return x / 2; });
    a[std::slice(0, 4, 3)] = -1.0;
    a[a > 10.0] = 0.0;
    std::valarray<std::size_t> ix{1, 4};
    a[ix] *= std::valarray<double>(3.0, 2);
    std::valarray<double> g = a[std::gslice(1, {2, 2}, {3, 1})];
    std::cout << a.sum() << ' ' << b.max() << ' ' << g.min() << ' ' << (a.cshift(2) == a).max()
              << '\n';
    using namespace std::complex_literals;
    auto z = std::polar(2.0, 0.5) * (1.0 + 2i);
    std::cout << z << std::pow(z, 3) << std::exp(z) << std::complex<float>(z)
              << std::conj(std::complex<long double>(1, 2)) << '\n';
}
