// RUN: not $CXX $OPT -std=c++20 -fsyntax-only "$SRC"
constexpr int leak() { return *new int(1); }
constexpr int twice() { int *p = new int; delete p; delete p; return 0; }
constexpr int mismatch() { delete new int[2]; return 0; }
constexpr int after() { int *p = new int(1); delete p; return *p; }
constexpr int on_stack() { int n = 0; delete &n; return 0; }
constexpr int unset() { int n; return n; }
struct Failing { constexpr ~Failing() { int zero = 0; zero /= zero; } };
int ordinary();
consteval int square(int n) { return n * n; }

constexpr int a = leak();     // error: constant expression
constexpr int b = twice();    // error: constant expression
constexpr int c = mismatch(); // error: constant expression
constexpr int d = after();    // error: constant expression
constexpr int e = on_stack(); // error: constant expression
constexpr int f = unset();    // error: constant expression
constexpr int *g = new int;   // error: constant expression
constexpr Failing h;          // error: constant expression
constinit int i = ordinary(); // error: constant expression
int j(int n) { return square(n); } // error: consteval function
