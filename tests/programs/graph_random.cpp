#include <functional>
#include <random>
#include <queue>
#include <list>
#include <unordered_set>
#include <algorithm>
#include <iostream>
#include <memory_resource>
#include <sstream>
struct Pt {
    int x, y;
    friend bool operator==(Pt a, Pt b) { return std::tie(a.x, a.y) == std::tie(b.x, b.y); }
};
template <> struct std::hash<Pt> {
    size_t operator()(Pt p) const noexcept { return p.x * 31 + p.y; }
};
int main() {
    std::seed_seq q{1, 2, 3};
    std::ranlux48 g(q);
    std::knuth_b k;
    std::discrete_distribution<> d{1, 2, 3};
    std::piecewise_linear_distribution<> pl({0., 1., 3.}, [](double x) { return x + 1; });
    std::stringstream s;
    s << g;
    std::ranlux48 h;
    s >> h;
    std::cout << (g == h) << d(g) << ' ' << pl(k) << ' ' << std::gamma_distribution<float>(2)(g)
              << ' ' << std::binomial_distribution<long>(100, .3)(g) << ' ';
    std::pmr::unsynchronized_pool_resource r;
    std::pmr::unordered_set<Pt> seen(&r);
    auto far = [](Pt a, Pt b) { return a.x * a.x + a.y * a.y > b.x * b.x + b.y * b.y; };
    std::priority_queue pq(far, std::vector<Pt>{{0, 0}});
    std::list<int> order;
    while (order.size() < 12) {
        Pt p = pq.top();
        pq.pop();
        if (!seen.insert(p).second)
            continue;
        order.push_back(p.x - p.y);
        for (auto [dx, dy] : {Pt{1, 0}, {0, 1}})
            pq.push({p.x + dx, p.y + dy});
    }
    order.unique();
    int pick[3];
    std::sample(order.begin(), order.end(), pick, 3, k);
    std::string t = "needle in hay", n = "in";
    std::cout << pick[0] << pick[2]
              << std::search(t.begin(), t.end(),
                             std::boyer_moore_horspool_searcher(n.begin(), n.end())) -
                     t.begin()
              << '\n';
}
