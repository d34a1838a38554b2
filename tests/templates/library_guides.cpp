// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <type_traits>
#include <utility>
#include <vector>
#include <string>
#include <map>
#include <functional>
#include <array>
#include <memory>
#include <optional>
#include <set>
#include <mutex>
#define SAME(...) static_assert(std::is_same_v<__VA_ARGS__>)

std::vector v{1, 2};
std::vector w(v.begin(), v.end());
std::vector x{v};
std::vector y{v, v};
std::array z{1, 2, 3};
std::map m{std::pair{1, 2.0}};
std::optional o(1);
std::function f = [](int) { return 1.0; };
std::set s{1, 2};
std::string t;
std::basic_string u(t);
std::mutex mu;
std::lock_guard g(mu);
std::shared_ptr p = std::make_unique<int>(1);
std::vector n(3, 1.0);
std::less l;
std::reference_wrapper rw(t);
SAME(decltype(w), std::vector<int>);
SAME(decltype(x), std::vector<int>);
SAME(decltype(y), std::vector<std::vector<int>>);
SAME(decltype(f), std::function<double(int)>);
SAME(decltype(n), std::vector<double>);
