// RUN: "$DIR/compare.sh" -Wall -Wextra
// What Clang accepts in silence, beside the like that it warns about.
#pragma comment(lib, "m")
#pragma float_control(precise, on)
#pragma clang max_tokens_total 100000
#pragma nonsense // warning: unknown-pragmas

#pragma options align=packed
struct Packed { char c; int i; };
#pragma align=reset
struct Natural { char c; int i; };
_Static_assert(sizeof(struct Packed) == 5 && sizeof(struct Natural) == 8, "");

void fill(char *, int) __attribute__((bounded(buffer, 1, 2), swift_name("fill(_:_:)")));
void tagged(void) __attribute__((btf_decl_tag("x"), nonsense)); // warning: unknown-attributes

void before(void) { int local; } // warning: unused-variable

void marked(int parameter)
{
    int local, assigned;
    assigned = 1;
#pragma unused(parameter, local, assigned)
}

void after(int parameter) {} // warning: unused-parameter

int promoted(__builtin_va_list list)
{
    if (sizeof(char) >= sizeof(int))
        return __builtin_va_arg(list, char);
    return __builtin_va_arg(list, short); // warning: varargs
}

char *in_bound(int n, char *p)
{
    (void)(char (*)[n + (1 << 40)])p;
    p = __builtin_FILE();
    return n ? p : __builtin_FUNCTION();
}
