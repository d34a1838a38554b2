int ordinary();
int changing;
constexpr int calls() { return 1 + ordinary(); }        // error: never produces
constexpr int reads() { int n = changing; return n; }   // error: never produces
constexpr int maybe(bool b) { return b ? ordinary() : b && changing; }
constexpr int later(bool b) { if (b) return 0; return ordinary(); }
template <class T> constexpr T generic() { return ordinary(); }
int use = generic<int>();
