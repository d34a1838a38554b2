#include <cstdio>
namespace a::b {
inline namespace v1 {
struct X {
    friend int poke(X) { return 1; }
    enum { k = 3 };
};
template <class> struct T {
    static const int v = 0;
};
} // namespace v1
int f(int) { return 1; }
namespace {
int hidden = 5;
}
} // namespace a::b
template <> struct a::b::T<int> {
    static const int v = 1;
};
namespace ab = a::b;
namespace c {
using namespace ab;
int f(char) { return 2; }
struct stat {
    int s;
};
int stat(int) { return 9; }
} // namespace c
struct Outer {
  private:
    static constexpr int secret = 4;
    struct In;

  public:
    static In *make(int = late);
    static const int late = 6;
    int size = sizeof(Later);
    struct Later {
        char c[secret];
    };
    auto get() const -> int;
};
struct Outer::In {
    int v = secret;
};
Outer::In *Outer::make(int n) {
    static In i;
    i.v += n;
    return &i;
}
auto Outer::get() const -> int { return size; }
int (*(*table())[2])(int) {
    static int (*t[2])(int) = {ab::f, [](int x) { return -x; }};
    return &t;
}
int main() {
    struct c::stat st = {c::stat(0)};
    int x = 1;
    {
        int y = x, x = y + 1;
        printf("%d", x);
    }
    typedef int I;
    I(z) = 3;
    I(w)(4);
    enum class E { a, b } e = E::b;
    extern int later;
    printf("%d%d%d%d%d%d %d %d %d %d%d%d%d\n", poke(ab::X{}), c::f(1), c::hidden, ab::T<int>::v,
           c::X::k, st.s, Outer::make()->v, Outer().get(), (*table())[1](2), z, w, int(e), later);
}
int later = 8;
