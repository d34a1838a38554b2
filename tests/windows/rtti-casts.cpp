// RUN: . "$TESTS/windows/env"; mixed
// dynamic_cast and typeid on objects that the other half built.
#include <stdio.h>
#include <typeinfo>
struct Plain { int p = 1; };
struct Left { virtual ~Left() {} int l = 2; };
struct Right { virtual void r() {} int n = 3; };
struct Both : Plain, Left, Right { int b = 4; };
struct Top { virtual void t() {} int v = 5; };
struct West : virtual Top { int w = 6; }; // its only vfptr is in the virtual base
struct East : virtual Top { virtual void e() {} int x = 7; };
struct Diamond : West, East, Right { int d = 8; };
struct R1 : Right {};
struct R2 : Right {};
struct Twice : Left, R1, R2 {};
namespace ns { template <class T, int N> class Box : public Left {}; enum Colour { red }; union U; }
Right *both();
West *diamond();
Left *twice(), *box();
const std::type_info &type_of_both();

#ifdef LIB_HALF
Right *both() { return new Both; }
West *diamond() { return new Diamond; }
Left *twice() { return new Twice; }
Left *box() { return new ns::Box<const char *, -3>; }
const std::type_info &type_of_both() { return typeid(Both); }
#else
template <class To, class From> void cast(const char *what, From *from) {
    if (To *to = dynamic_cast<To *>(from)) printf("%s: %+d\n", what, int((char *)to - (char *)from));
    else printf("%s: null\n", what);
}
void show(const std::type_info &t) { printf("%s = %s\n", t.raw_name(), t.name()); }
int main() {
    cast<Both>("down", both());
    cast<Left>("across", both());
    cast<Plain>("across to a plain base", both());
    cast<void>("whole", both());
    cast<Top>("unrelated", both());
    cast<Both>("from null", (Right *)nullptr);
    West *west = diamond();
    Top *top = west;
    cast<Diamond>("down from a virtual base", top);
    cast<East>("virtual base to a middle class", top);
    cast<East>("across with no vfptr at offset 0", west);
    cast<Right>("across the diamond", west);
    cast<void>("whole with no vfptr at offset 0", west);
    cast<R2>("across to one of two Rights", twice());
    show(typeid(*west));
    Left *boxed = box();
    puts(typeid(*boxed).raw_name());
    show(typeid(const int));
    show(typeid(ns::Colour));
    printf("%s %s %s\n", typeid(const ns::U *).raw_name(), typeid(int[3]).raw_name(), typeid(int (*)(char)).raw_name());
    Right *right = both();
    printf("equal %d %d\n", typeid(*right) == type_of_both(), typeid(*top) == type_of_both());
    try { (void)dynamic_cast<Top &>(*both()); } catch (std::bad_cast &) { puts("bad_cast"); }
    West *none = dynamic_cast<West *>(right);
    try { show(typeid(*none)); } catch (std::bad_typeid &) { puts("bad_typeid"); }
}
#endif
