// Which symbols leave the unit, and with what binding and visibility.
// RUN: bash "$DIR/same-symbols.sh" "$CXX" "$REF_CXX" -std=c++17 -fno-exceptions -fPIC
// RUN: bash "$DIR/same-symbols.sh" "$CXX" "$REF_CXX" -std=c++17 -fno-exceptions -fPIC -fvisibility=hidden
// RUN: bash "$DIR/same-symbols.sh" "$CXX" "$REF_CXX" -std=c++17 -fno-exceptions -fPIC -fvisibility-inlines-hidden
#define SHOWN __attribute__((visibility("default")))
#define HIDDEN __attribute__((visibility("hidden")))

const int constant = 1;
extern const int shared_constant = 2;
const volatile int changing = 3;
inline const int inline_constant = 4;
extern int elsewhere;
HIDDEN extern int hidden_elsewhere;
__attribute__((weak)) int weak_variable;
__attribute__((weak)) void weak_function();
static int file_only() { return 0; }
inline int counter() { static int count; return ++count; }
int plain_counter() { static int count; return ++count; }

namespace {
struct Secret {};
int unnamed_variable;
extern "C" int c_name() { return 0; }
}
int takes_secret(Secret) { return 0; }
Secret secret_variable;

struct HIDDEN Hidden { int method(); SHOWN int shown(); };
int Hidden::method() { return 0; }
int Hidden::shown() { return 0; }
struct SHOWN Shown { virtual int key(); int inlined() { return 0; } static int member; };
int Shown::key() { return 0; }
int Shown::member;
struct Unkeyed { virtual int f() { return 0; } };
struct KeyedElsewhere { virtual int f(); };
struct KeyedInline { virtual int f(); };
inline int KeyedInline::f() { return 0; }

namespace library SHOWN {
template <class T> struct Box { int get() { return 0; } int out(); static int member; };
template <class T> int Box<T>::out() { return 1; }
template <class T> int Box<T>::member;
template <class T> int function() { return 0; }
}
using namespace library;
extern template struct library::Box<short>;
template struct library::Box<long>;
template <> int library::function<char>() { return 1; }
template <class T> static int static_template() { return 0; }

#pragma GCC visibility push(protected)
int by_pragma() { return 0; }
#pragma GCC visibility pop

const void *addresses[] = {&constant, (void *)&changing, &inline_constant, &elsewhere, &hidden_elsewhere,
                           &unnamed_variable, &secret_variable, (void *)weak_function, &Box<int>::member};
int use()
{
    struct Local {};
    auto closure = [] { return 0; };
    Unkeyed a;
    KeyedElsewhere b;
    KeyedInline c;
    return file_only() + counter() + takes_secret({}) + Shown().inlined() + closure() + static_template<int>() +
           Box<int>().get() + Box<Secret>().get() + Box<Hidden>().out() + Box<Local>().get() + Box<short>().out() +
           function<Shown>() + function<Unkeyed>() + function<decltype(closure)>();
}
