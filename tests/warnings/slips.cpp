// RUN: "$DIR/compare.sh" -Wall -Wextra -Wswitch-default
#include <string.h>

class Forward;
struct Forward {}; // warning: mismatched-tags
class Forward *later; // warning: mismatched-tags
struct Forward *agreeing;
template <class> class Box;
template <class> struct Box {}; // warning: mismatched-tags

struct Assigns { Assigns &operator=(const Assigns &); }; // warning: deprecated-copy-with-user-provided-copy
struct Copies { Copies(const Copies &) = default; }; // warning: deprecated-copy
struct Unused { Unused(const Unused &); };
struct Both { Both(const Both &); Both &operator=(const Both &) = default; };
struct Dynamic { virtual void f(); };

int slips(Assigns &assigns, Copies &copies, Both &both, Dynamic *dynamic, int *numbers, bool flag)
{
    Assigns copy = assigns;
    assigns = copy;
    copies = Copies(copies);
    both = Both(both);
    memset(dynamic, 0, sizeof *dynamic); // warning: dynamic-class-memaccess
    memset((void *)dynamic, 0, sizeof *dynamic);
    int *array = new int[2];
    delete array; // warning: mismatched-new-delete
    switch (*numbers) { // warning: switch-default
    case 0: return ~flag; // warning: bool-operation
    }
    return sizeof numbers / sizeof numbers[0]; // warning: sizeof-pointer-div
}
