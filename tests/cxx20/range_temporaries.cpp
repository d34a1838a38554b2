// Since C++23 every temporary of a range initialiser lasts for the loop.
// RUN: $CXX $OPT -std=c++23 -w "$SRC" -o t && ./t
#include "check.h"
#include <vector>
#include <string>
std::vector<std::string> f() { return {"a long string that needs the heap", "b"}; }
const std::string &id(const std::string &s, const std::string &t = std::string(40, 'x')) {
    return s.empty() ? t : s;
}
int n;
int main() {
    for (char c : f()[0])
        n += c == 'a';
    CHECK(n == 3);
    for (char c : id(""))
        n += c == 'x';
    CHECK(n == 43);
    for (char c : (n ? f() : f())[1])
        n++;
    for (auto &s : {f()[0], f()[1]})
        n += s.size();
    for (char c : n < 0 ? id(f()[0]) : id(f()[1]))
        n++;
    CHECK(n == 79);
}
