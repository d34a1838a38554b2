// The lambda declarators of C++23.
// RUN: $CXX $OPT -std=c++23 -w -c "$SRC"
auto a = [] mutable {};
auto b = [] noexcept -> int { return 1; };
auto c = [] [[nodiscard]] () { return 1; };
auto d = []<class T>
    requires true
(T) {};
int i;
auto e = [j = 1.0]() -> decltype(j) { return j; };
