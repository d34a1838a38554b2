// RUN: $CXX $OPT -std=c++17 -w -c "$SRC"
#include <type_traits>

template <class T> auto f(T t, int) -> decltype(t.x, char());
template <class T> int f(T, long);
struct P {
  private:
    int x;
};
struct Q {
    int x;
};
static_assert(sizeof(f(P(), 0)) == 4 && sizeof(f(Q(), 0)) == 1);
template <class T, std::enable_if_t<sizeof(T) == 1> *...> char e(T);
int e(...);
static_assert(sizeof(e(1)) == 4 && sizeof(e('a')) == 1);
