#include <functional>
#include <iterator>
#include <algorithm>
#include <numeric>
#include <iostream>
#include <sstream>
#include <forward_list>
#include <set>
#include <vector>
struct Sentinel {};
template <class F> struct Gen {
    F f;
    struct It {
        F *f;
        decltype(std::declval<F &>()()) v;
        auto &operator*() { return *v; }
        It &operator++() {
            v = (*f)();
            return *this;
        }
        friend bool operator!=(const It &i, Sentinel) { return bool(i.v); }
    };
    It begin() { return {&f, f()}; }
    Sentinel end() { return {}; }
};
template <class F> Gen(F) -> Gen<F>;
namespace n {
struct Three {
    int a[3];
};
const int *begin(const Three &t) { return t.a; }
const int *end(const Three &t) { return t.a + 3; }
} // namespace n
#include <optional>
int main() {
    for (auto [i, sq] : Gen{[i = 0]() mutable {
             return ++i < 4 ? std::optional{std::pair{i, i * i}} : std::nullopt;
         }})
        std::cout << i << sq;
    for (int x : n::Three{{7, 8, 9}})
        std::cout << x;
    std::istringstream in("5 3 9 3 1");
    std::vector<int> v{std::istream_iterator<int>(in), {}};
    std::multiset<int, std::greater<>> s(v.rbegin(), v.rend());
    std::set<int> t{4};
    t.merge(s);
    std::forward_list<long> f;
    std::transform_inclusive_scan(t.begin(), t.end(), std::front_inserter(f), std::plus<>(),
                                  std::negate<>());
    f.sort();
    std::copy(f.begin(), f.end(), std::ostream_iterator<long>(std::cout, ","));
    std::vector<bool> b(9);
    b[3].flip();
    std::rotate(b.begin(), b.begin() + 2, b.end());
    std::stable_partition(v.begin(), v.end(), std::not_fn([](int x) { return x > 3; }));
    std::cout << s.size() << b[1] << v[2] << std::gcd(12, 18L) << std::clamp(5, 1, 3) << '\n';
}
