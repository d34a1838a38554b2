// RUN: "$DIR/compare.sh" -std=gnu99 -Wno-gnu-auto-type -pedantic
#include <assert.h>
#include <stdio.h>

#define NAMED(arguments...) 0 // warning: variadic-macros
#define LOG(format, ...) printf(format, ##__VA_ARGS__) // warning: gnu-zero-variadic-macro-arguments
#define TWICE(x) ({ int value = x; value + value; })

struct Empty {}; // warning: gnu-empty-struct
struct Packet { int size;; char bytes[0]; }; // warning: extra-semi zero-length-array
struct Variant { union { int i; float f; }; }; // warning: c11-extensions
__extension__ struct Excused { char bytes[0]; };
int twice;; // warning: extra-semi
void defined(void) {}; // warning: extra-semi
int unprototyped(); // warning: strict-prototypes
_Static_assert(1, ""); // warning: c11-extensions
_Noreturn void stop(void); // warning: c11-extensions
[[maybe_unused]] static int attributed; // warning: c23-extensions

void take(void *);
void expressions(int i, void *bytes, int *numbers)
{
    __auto_type allowed = i;
    typeof(i) same = 0b1; // warning: language-extension-token c23-extensions
    struct Packet empty = {}; // warning: c23-extensions
    take(defined); // warning: pedantic
    void (*none)(void) = NULL;
    void *target = &&end; // warning: gnu-label-as-value
    i = ({ i; }); // warning: gnu-statement-expression
    i = TWICE(i); // warning: gnu-statement-expression-from-macro-expansion
    i = __extension__({ i ?: 1; });
    i = i ?: 1; // warning: gnu-conditional-omitted-operand
    bytes = bytes + 1; // warning: gnu-pointer-arith
    bytes++; // warning: gnu-pointer-arith
    assert(i);
    LOG("text");
    printf("%p %p", bytes, numbers); // warning: format-pedantic
    switch (i) {
    case 1 ... 3: goto *target; // warning: gnu-case-range gnu-label-as-value
    }
end:
    return defined(); // warning: pedantic
}
