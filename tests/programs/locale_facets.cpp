#include <locale>
#include <sstream>
#include <iostream>
#include <iomanip>
#include <codecvt>
struct Dots : std::numpunct<char> {
    char do_thousands_sep() const override { return '.'; }
    char do_decimal_point() const override { return ','; }
    std::string do_grouping() const override { return "\3"; }
    string_type do_truename() const override { return "ja"; }
};
struct Mine : std::locale::facet {
    static std::locale::id id;
    int n = 4;
};
std::locale::id Mine::id;
int main() {
    std::locale l(std::locale(std::locale::classic(), new Dots), new Mine);
    std::ostringstream o;
    o.imbue(l);
    o << std::fixed << std::setprecision(2) << 1234567.891 << ' ' << std::boolalpha << true
      << std::use_facet<Mine>(l).n;
    std::tm t{};
    std::istringstream("2020-02-29") >> std::get_time(&t, "%Y-%m-%d");
    o << std::put_time(&t, " %d/%m/%y ") << std::put_money(1234.L);
    std::cout << o.str() << '\n';
    std::wstring_convert<std::codecvt_utf8_utf16<char16_t>, char16_t> c;
    auto u = c.from_bytes("é😀");
    std::cout << u.size() << c.to_bytes(u) << std::toupper('a', l) << '\n';
    std::basic_stringstream<char32_t> s;
    s.write(U"ab", 2);
    std::cout << s.str().size() << '\n';
}
