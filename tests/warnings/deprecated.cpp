// RUN: "$DIR/compare.sh" -std=c++17
[[deprecated("use another")]] int old_function();
[[deprecated]] extern int old_variable;
struct [[deprecated]] Old { Old copy(); static int count; };
typedef int OldInt __attribute__((deprecated));
template <class T> struct [[deprecated]] OldBox { OldBox<T> *next; };
template <class T> [[deprecated]] void old_template(T) {}
enum Color { RED [[deprecated]], GREEN };
struct Mixed { [[deprecated]] int field; [[deprecated]] void method(); void method(int); };

[[deprecated]] int also_old(Old);
int also_old(Old) { return old_function(); }
Old made() __attribute__((deprecated));
int Old::count = 0;

int from_global = old_function(); // warning: deprecated-declarations
void takes(OldInt); // warning: deprecated-declarations
struct Derived : OldBox<int> {}; // warning: deprecated-declarations

template <class T> int generic(T) { return old_variable; } // warning: deprecated-declarations

int use(Mixed mixed)
{
    Old old; // warning: deprecated-declarations
    mixed.method(); // warning: deprecated-declarations
    mixed.method(mixed.field); // warning: deprecated-declarations
    old_template(RED); // warning: deprecated-declarations deprecated-declarations
    auto pointer = old_function; // warning: deprecated-declarations
    return generic(1) + generic('a');
}

struct Defaults { int field = old_function(); }; // warning: deprecated-declarations
[[deprecated]] auto old_closure = [] { return old_function(); };
