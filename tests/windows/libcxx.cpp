// RUN: . "$TESTS/windows/env"; use_libcxx; mixed
// Library templates passed between the halves: long names, layouts with empty bases, and folded instantiations.
#include <algorithm>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <stdio.h>
#include <string>
#include <tuple>
#include <variant>
#include <vector>
using Index = std::map<std::string, std::vector<int>>;
Index index_of(std::vector<std::string> words);
std::optional<std::tuple<char, std::string, double>> describe(const std::variant<int, std::string> &);
std::function<int(int)> adder(std::unique_ptr<int>);
int checked(const Index &, const std::string &);

#ifdef LIB_HALF
Index index_of(std::vector<std::string> words) {
    std::sort(words.begin(), words.end());
    Index index;
    for (size_t i = 0; i < words.size(); i++) index[std::move(words[i])].push_back(int(i));
    return index;
}
std::optional<std::tuple<char, std::string, double>> describe(const std::variant<int, std::string> &v) {
    if (auto *text = std::get_if<std::string>(&v)) return std::tuple('s', std::string(*text).append("!"), 0.5);
    return std::nullopt;
}
std::function<int(int)> adder(std::unique_ptr<int> p) { return [base = *p](int n) { return base + n; }; }
int checked(const Index &index, const std::string &key) { return index.at(key).back(); }
#else
int main() {
    Index index = index_of({"pear", "apple", "a word too long for the small buffer", "pear"});
    for (auto &[word, places] : index) printf("%s: %zu from %d\n", word.c_str(), places.size(), places[0]);
    auto found = describe(std::string("text"));
    auto [kind, text, number] = *found;
    printf("%c %s %g %d\n", kind, text.c_str(), number, describe(1).has_value());
    printf("%d %d\n", adder(std::make_unique<int>(40))(2), checked(index, "pear"));
    try { checked(index, "plum"); } catch (const std::out_of_range &) { puts("out_of_range"); }
}
#endif
