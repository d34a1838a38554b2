#include <cstddef>
#include <new>
#include <any>
#include <typeindex>
#include <unordered_map>
#include <iostream>
#include <utility>
template <class> class Fn;
template <class R, class... A> class Fn<R(A...)> {
    alignas(std::max_align_t) unsigned char buf[32];
    const struct Ops {
        R (*call)(void *, A &&...);
        void (*move)(void *, void *) noexcept;
    } *ops = nullptr;
    template <class F>
    static constexpr Ops table{[](void *p, A &&...a) -> R {
                                   return (*std::launder(static_cast<F *>(p)))(
                                       std::forward<A>(a)...);
                               },
                               [](void *s, void *d) noexcept {
                                   if (d)
                                       ::new (d) F(std::move(*static_cast<F *>(s)));
                                   static_cast<F *>(s)->~F();
                               }};

  public:
    template <class F,
              class = std::enable_if_t<std::is_invocable_r_v<R, F, A...> && !std::is_same_v<F, Fn>>>
    Fn(F f) : ops(&table<F>) {
        ::new (buf) F(std::move(f));
    }
    Fn(Fn &&o) noexcept : ops(std::exchange(o.ops, nullptr)) {
        if (ops)
            ops->move(o.buf, buf);
    }
    ~Fn() {
        if (ops)
            ops->move(buf, nullptr);
    }
    R operator()(A... a) { return ops->call(buf, std::forward<A>(a)...); }
};
template <class T> auto entry(const char *n) {
    return std::pair{std::type_index(typeid(T)), Fn<void(const std::any &)>([n](const std::any &a) {
                         std::cout << n << std::any_cast<const T &>(a);
                     })};
}
int main() {
    std::unordered_map<std::type_index, Fn<void(const std::any &)>> m;
    m.insert(entry<int>("i"));
    m.insert(entry<std::string>("s"));
    for (std::any a : {std::any(1), std::any(std::string("x")), std::any(1.5)})
        if (auto it = m.find(a.type()); it != m.end())
            it->second(a);
    Fn<long(int)> f = [s = std::string("abc")](auto k) mutable { return (s += 'x').size() * k; };
    f(1);
    std::cout << f(2) << '\n';
}
