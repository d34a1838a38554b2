// The bound of a local array is manifestly constant, unless it is variable.
// RUN: $CXX $OPT -fsyntax-only "$SRC"
constexpr int size() { return __builtin_is_constant_evaluated() ? 1 : 2; }
void f(int n)
{
    char fixed[size()], variable[n + size()];
    static_assert(sizeof fixed == 1, "");
}
