// Which overload wins, seen through the type of the call.
// RUN: $CXX $OPT -std=c++17 -fsyntax-only "$SRC"
#include <initializer_list>
#define IS(T, ...) static_assert(__is_same(decltype(__VA_ARGS__), T), #__VA_ARGS__)

namespace array_bounds {
int f(int (&&)[2]);
long f(int (&&)[3]);
IS(int, f({1}));
IS(int, f({1, 2}));
IS(long, f({1, 2, 3}));
}
namespace lists {
int f(std::initializer_list<long>);
long f(std::initializer_list<int>);
char f(int);
IS(long, f({1}));
struct Pair { int x, y; };
int g(Pair);
long g(int);
IS(int, g({1, 2}));
IS(long, g({1}));
}
namespace complex_numbers {
int f(long double);
long f(_Complex long double);
IS(int, f(1));
int g(_Complex double);
long g(_Complex long double);
extern _Complex float z;
IS(int, g(z));
}
namespace writable_strings {
struct Old { int f(char *); long f(int); Old(char *); };
void use() { Old("a").f("b"); }
int g(char *);
long g(bool);
IS(long, g("a"));
}
namespace using_declarations {
struct Base { int f(const int &); template <class T> int g(T); };
struct Middle : Base { using Base::f; using Base::g; long f(int &&); template <class T> long g(T); };
struct Leaf : Middle {};
struct Again : Middle { using Middle::f; char f(int &&); };
IS(long, Leaf().f(1));
IS(long, Leaf().g(1));
IS(long, Again().Middle::f(1));
}
namespace conversion_functions {
struct Other {};
struct View { View(); View(const Other &); };
struct Both { operator View() const; operator Other() const; };
View view{View(Both())};
struct Named {
    operator long() const;
    auto get() const { return operator long(); }
};
IS(long, Named().get());
struct Callable {
    using First = int (*)(int);
    using Second = long (&)(double);
    operator First();
    operator Second();
};
IS(int, Callable()(1));
IS(long, Callable()(1.0));
}
namespace references {
int f(const int &);
long f(int &&);
extern short s;
extern int i;
IS(long, f(s));
IS(long, f({}));
IS(int, f({i}));
}
namespace destructor_names {
template <class T> struct Box {
    using Stored = T;
    void destroy(T &value) { value.~Stored(); }
};
template struct Box<Box<int>>;
}
