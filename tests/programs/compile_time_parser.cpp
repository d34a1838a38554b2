#include <string_view>
#include <array>
#include <cstdio>
#include <tuple>
#include <optional>
template <class T> using R = std::optional<std::pair<T, std::string_view>>;
constexpr auto ch(char c) {
    return [=](std::string_view s) -> R<char> {
        if (s.empty() || s[0] != c)
            return std::nullopt;
        return std::pair{c, s.substr(1)};
    };
}
constexpr auto num = [](std::string_view s) -> R<int> {
    int v = 0;
    std::size_t i = 0;
    for (; i < s.size() && s[i] >= '0' && s[i] <= '9'; ++i)
        v = v * 10 + s[i] - '0';
    if (!i)
        return {};
    return {{v, s.substr(i)}};
};
template <class P, class F> constexpr auto bind(P p, F f) {
    return [=](std::string_view s) {
        using T = decltype(f(p(s)->first)(s));
        if (auto r = p(s))
            return f(r->first)(r->second);
        return T{};
    };
}
template <class T> constexpr auto pure(T t) {
    return [t](std::string_view s) { return R<T>{{t, s}}; };
}
constexpr auto pairp = bind(num, [](int a) {
    return bind(ch(','),
                [a](char) { return bind(num, [a](int b) { return pure(std::tuple{a, b}); }); });
});
static_assert(std::get<1>(pairp("12,34x")->first) == 34 && !pairp("12;"));
int main() {
    auto [t, rest] = *pairp("7,8 tail");
    printf("%d%s\n", std::apply([](auto... x) { return (x * ...); }, t), rest.data());
}
