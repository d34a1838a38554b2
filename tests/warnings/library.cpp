// RUN: "$DIR/compare.sh" -std=c++17 -Wall
#include <string>

struct Entry { Entry(const std::string &); };
struct Pair { int first, second; };
std::string make();

const char *local() { std::string text; return text.c_str(); } // warning: return-stack-address
const char *temporary() { return make().c_str(); } // warning: return-stack-address
std::string_view view() { std::string text; return text; } // warning: return-stack-address
const char *lasting(const std::string &text) { return text.c_str(); }

void initialize(std::string (&texts)[2], Pair pair)
{
    [[maybe_unused]] const char *pointer = make().c_str(); // warning: dangling-gsl
    [[maybe_unused]] std::string_view view = make(); // warning: dangling-gsl
    [[maybe_unused]] std::string copy = make().c_str();
    for (const std::string text : texts) {} // warning: range-loop-construct
    for ([[maybe_unused]] const Entry &entry : texts) {} // warning: range-loop-construct
    for (std::string text : texts) {}
    auto [first, second] = pair; // warning: unused-variable
    auto [used, idle] = pair;
    copy += used;
}
