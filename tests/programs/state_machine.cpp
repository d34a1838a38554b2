#include <variant>
#include <optional>
#include <iostream>
#include <vector>
#include <memory>
struct Idle {};
struct Run {
    int speed;
    std::string who;
};
struct Dead {
    std::unique_ptr<int> code;
};
struct Go {
    int s;
};
struct Stop {};
struct Kill {};
using State = std::variant<Idle, Run, Dead>;
using Event = std::variant<Go, Stop, Kill>;
template <class... F> struct Over : F... {
    using F::operator()...;
};
template <class... F> Over(F...) -> Over<F...>;
struct Boom {
    Boom() = default;
    Boom(Boom &&) { throw 1; }
    Boom &operator=(Boom &&) = default;
};
int main() {
    State s;
    for (Event e : std::vector<Event>{Go{3}, Go{4}, Stop{}, Stop{}, Kill{}, Go{1}}) {
        if (auto n =
                std::visit(Over{[](Idle &, Go g) -> std::optional<State> { return Run{g.s, "me"}; },
                                [](Run &r, Go g) -> std::optional<State> {
                                    r.speed += g.s;
                                    return {};
                                },
                                [](Run &, Stop) -> std::optional<State> { return Idle{}; },
                                [](auto &, Kill) -> std::optional<State> {
                                    return Dead{std::make_unique<int>(9)};
                                },
                                [](auto &, auto) -> std::optional<State> { return std::nullopt; }},
                           s, e))
            s = std::move(*n);
        std::cout << s.index();
        if (auto *r = std::get_if<Run>(&s))
            std::cout << r->who << r->speed;
    }
    std::variant<int, Boom> v;
    try {
        v = Boom();
    } catch (int) {
        std::cout << ' ' << v.valueless_by_exception();
    }
    constexpr std::variant<int, char, double> k = 'c';
    static_assert(std::get<1>(k) == 'c' && k > decltype(k)(1));
    std::cout << std::hash<std::variant<int, long>>{}(3L) << '\n';
}
