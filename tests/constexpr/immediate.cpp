// RUN: $CXX $OPT -std=c++20 "$SRC" -o t && ./t
// consteval functions, and std::source_location, which rests on them.
#include <source_location>
#include <type_traits>
extern "C" int printf(const char *, ...);

consteval int square(int n) { return n * n; }
consteval int fourth(int n) { return square(square(n)); }
consteval int *allocate(int n) { return new int(n); }
consteval int release(int *p) { int n = *p; delete p; return n; }
constexpr int table[] = {5, 6};
consteval const int &second() { return table[1]; }
consteval bool is_early() { return std::is_constant_evaluated(); }

struct Checked {
    const char *text;
    int length = 0;
    consteval Checked(const char *s = "none") : text(s) { while (s[length]) length++; }
};
void show(Checked checked) { printf("%s %d\n", checked.text, checked.length); }

void trace(std::source_location where = std::source_location::current())
{
    printf("%u %s\n", where.line(), where.function_name());
}

int main()
{
    printf("%d %d %d %d\n", fourth(3), release(allocate(7)), &second() == table + 1, is_early());
    show("checked");
    Checked several[2];
    show(several[1]);
    printf("%d\n", [](int n) consteval { return square(n); }(4));
    trace();
    trace();
}
