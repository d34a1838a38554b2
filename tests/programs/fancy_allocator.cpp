#include <scoped_allocator>
#include <vector>
#include <string>
#include <map>
#include <deque>
#include <unordered_map>
#include <memory>
#include <cstdio>
template <class T> struct Counting {
    using value_type = T;
    using propagate_on_container_move_assignment = std::true_type;
    int *n;
    Counting(int *p) : n(p) {}
    template <class U> Counting(const Counting<U> &o) : n(o.n) {}
    T *allocate(std::size_t k) {
        ++*n;
        return std::allocator<T>().allocate(k);
    }
    void deallocate(T *p, std::size_t k) { std::allocator<T>().deallocate(p, k); }
    template <class U> bool operator==(const Counting<U> &o) const { return n == o.n; }
    template <class U> bool operator!=(const Counting<U> &o) const { return n != o.n; }
};
using S = std::basic_string<char, std::char_traits<char>, Counting<char>>;
template <class T> using Sc = std::scoped_allocator_adaptor<Counting<T>>;
int main() {
    int n = 0;
    std::vector<S, Sc<S>> v(&n);
    v.emplace_back("a string that is long enough to allocate");
    v.emplace_back(40, 'x');
    std::map<S, S, std::less<>, Sc<std::pair<const S, S>>> m(&n);
    m.emplace("key that is long enough too", "v");
    auto node = m.extract(m.begin());
    node.key() += "!";
    m.insert(std::move(node));
    std::deque<int, Counting<int>> d(1000, 1, &n);
    auto p = std::allocate_shared<S>(Counting<S>(&n), "q", &n);
    std::unordered_map<int, int, std::hash<int>, std::equal_to<>,
                       Counting<std::pair<const int, int>>>
        u(8, std::hash<int>(), std::equal_to<>(), &n);
    u.try_emplace(1, 2);
    printf("%d %s %zu\n", n, m.begin()->first.c_str(), m.count("zz"));
}
