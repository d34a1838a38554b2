#include <iostream>
#include <map>
#include <memory>
#include <functional>
struct Shape {
    virtual ~Shape() = default;
    virtual const char *name() const = 0;
    static auto &all() {
        static std::map<std::string, std::function<std::unique_ptr<Shape>()>> m;
        return m;
    }
};
template <class T> struct Auto : Shape {
    static inline const bool done =
        Shape::all().emplace(T::label, [] { return std::unique_ptr<Shape>(new T); }).second;
    Auto() { (void)done; }
    const char *name() const final { return T::label; }
};
struct Disc : Auto<Disc> {
    static constexpr char label[] = "disc";
    Disc() {}
};
struct Box : Auto<Box> {
    static constexpr const char *label = "box";
    Box() {}
};
struct Never : Auto<Never> {
    static constexpr auto label = "never";
};
template <int N> struct Count {
    static int n;
};
int next() {
    static int k;
    return ++k;
}
template <int N> int Count<N>::n = next() * 0 + N;
namespace {
struct Bye {
    ~Bye() { std::cout << "bye\n"; }
} bye;
} // namespace
int main() {
    for (auto &[k, f] : Shape::all())
        std::cout << k << '=' << f()->name() << ' ';
    std::cout << Count<3>::n + Count<4>::n << next() << __func__ << [] { return __func__; }()
              << '\n';
    std::atexit([] { std::cout << "exit "; });
}
