#include <charconv>
#include <string_view>
#include <iostream>
#include <cinttypes>
#include <cwchar>
#include <system_error>
#include <cfenv>
#include <cmath>
#include <limits>
enum class Err { bad = 7 };
namespace std {
template <> struct is_error_code_enum<Err> : true_type {};
} // namespace std
struct Cat : std::error_category {
    const char *name() const noexcept override { return "cat"; }
    std::string message(int v) const override { return "e" + std::to_string(v); }
} cat;
std::error_code make_error_code(Err e) { return {int(e), cat}; }
int main() {
    char b[64];
    auto [p, ec] = std::to_chars(b, b + 64, -255, 16);
    *p++ = ' ';
    p = std::to_chars(p, b + 64, 0.1 + 0.2).ptr;
    std::cout << std::string_view(b, p - b);
    unsigned char v;
    std::cout << (std::from_chars("300", "300" + 3, v).ec == std::errc::result_out_of_range);
    try {
        throw std::system_error(Err::bad, "oops");
    } catch (const std::runtime_error &e) {
        std::cout << e.what();
    }
    using namespace std::literals;
    std::cout << R"x(a)"\n)x"sv.size() << u8"é"s.size()
              << std::wcslen(L"a\u00e9"
                             "b")
              << ' ' << 0x1.8p1 << ' ' << std::hypot(1, 2, 2) << std::riemann_zeta(2)
              << std::assoc_laguerre(1, 2, .5) << ' '
              << std::numeric_limits<long double>::denorm_min() << std::nextafter(1.f, 2)
              << std::fpclassify(-0.0) << '\n';
}
