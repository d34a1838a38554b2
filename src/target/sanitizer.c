#include "target/sanitizer.h"

#include <string.h>

enum {
    SHIFT = SANITIZE_SHIFT_BASE | SANITIZE_SHIFT_EXPONENT
};

static const struct {
    const char *name;
    SanitizerSet kinds;
} names[] = {
    {"address", SANITIZE_ADDRESS},
    {"alignment", SANITIZE_ALIGNMENT},
    {"all", SANITIZE_ALL},
    {"array-bounds", SANITIZE_ARRAY_BOUNDS},
    {"bool", SANITIZE_BOOL},
    {"bounds", SANITIZE_ARRAY_BOUNDS | SANITIZE_OTHER},
    {"builtin", SANITIZE_BUILTIN},
    {"enum", SANITIZE_ENUM},
    {"float-cast-overflow", SANITIZE_FLOAT_CAST},
    {"function", SANITIZE_FUNCTION},
    {"integer", SHIFT | SANITIZE_DIVIDE_BY_ZERO | SANITIZE_SIGNED_OVERFLOW | SANITIZE_OTHER},
    {"integer-divide-by-zero", SANITIZE_DIVIDE_BY_ZERO},
    {"nonnull-attribute", SANITIZE_NONNULL_ARGUMENT},
    {"null", SANITIZE_NULL},
    {"object-size", SANITIZE_OBJECT_SIZE},
    {"pointer-overflow", SANITIZE_POINTER_OVERFLOW},
    {"return", SANITIZE_RETURN},
    {"returns-nonnull-attribute", SANITIZE_NONNULL_RESULT},
    {"shift", SHIFT},
    {"shift-base", SANITIZE_SHIFT_BASE},
    {"shift-exponent", SANITIZE_SHIFT_EXPONENT},
    {"signed-integer-overflow", SANITIZE_SIGNED_OVERFLOW},
    {"thread", SANITIZE_THREAD},
    {"undefined", SANITIZE_UNDEFINED},
    {"undefined-trap", SANITIZE_UNDEFINED},
    {"unreachable", SANITIZE_UNREACHABLE},
    {"vla-bound", SANITIZE_VLA_BOUND},
    {"vptr", SANITIZE_VPTR},
};

// The other kinds that Clang has, by the start of their names.
static const char *const other_families[] = {
    "cfi",
    "dataflow",
    "float-divide-by-zero",
    "fuzzer",
    "hwaddress",
    "implicit-",
    "kcfi",
    "kernel-",
    "leak",
    "local-bounds",
    "memory",
    "memtag",
    "nullability",
    "numerical",
    "objc-cast",
    "pointer-compare",
    "pointer-subtract",
    "safe-stack",
    "scudo",
    "shadow-call-stack",
    "unsigned-",
};

SanitizerSet sanitizers_named(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(names[i].name, name) == 0)
            return names[i].kinds;
    }
    for (size_t i = 0; i < COUNT_OF(other_families); i++) {
        if (strncmp(other_families[i], name, strlen(other_families[i])) == 0)
            return SANITIZE_OTHER;
    }
    return 0;
}
