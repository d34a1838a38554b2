#include "base/warning_table.h"

#include <string.h>

static const WarningInfo table[] = {
    {"#warnings", WARNING_SHOWN, {"cpp"}},
    {"builtin-macro-redefined", WARNING_SHOWN, {"pedantic-macros"}},
    {"c++11-narrowing", WARNING_IS_ERROR, {"c++0x-narrowing", "c++11-compat", "narrowing"}},
    {"comment", WARNING_IGNORED, {"comments", "most"}},
    {"delete-abstract-non-virtual-dtor", WARNING_SHOWN, {"delete-non-virtual-dtor"}},
    {"delete-incomplete", WARNING_SHOWN, {"c++2c-compat"}},
    {"dynamic-exception-spec", WARNING_IS_ERROR, {NULL}},
    {"extra-tokens", WARNING_SHOWN, {"endif-labels"}},
    {"format", WARNING_SHOWN, {"most"}},
    {"ignored-attributes", WARNING_SHOWN, {"attributes"}},
    {"ignored-pragmas", WARNING_SHOWN, {"pragmas"}},
    {"implicit-function-declaration", WARNING_IS_ERROR, {"implicit"}},
    {"implicit-int", WARNING_IS_ERROR, {"implicit"}},
    {"incompatible-function-pointer-types", WARNING_IS_ERROR, {"incompatible-pointer-types"}},
    {"incompatible-pointer-types-discards-qualifiers",
     WARNING_SHOWN,
     {"incompatible-pointer-types"}},
    {"int-conversion", WARNING_IS_ERROR, {"conversion", "int-conversions"}},
    {"invalid-constexpr", WARNING_IS_ERROR, {NULL}},
    {"invalid-token-paste", WARNING_IS_ERROR, {NULL}},
    {"macro-redefined", WARNING_SHOWN, {"pedantic-macros"}},
    {"multichar", WARNING_SHOWN, {"most"}},
    {"non-pod-varargs", WARNING_IS_ERROR, {"class-varargs"}},
    {"nonnull", WARNING_SHOWN, {"format"}},
    {"register", WARNING_IS_ERROR, {NULL}},
    {"reorder-ctor", WARNING_IGNORED, {"reorder"}},
    {"reserved-user-defined-literal", WARNING_IS_ERROR, {NULL}},
    {"return-mismatch", WARNING_IS_ERROR, {"return-type"}},
    {"return-stack-address", WARNING_SHOWN, {"dangling", "return-local-addr"}},
    {"return-type", WARNING_SHOWN, {"most"}},
    {"undef", WARNING_IGNORED, {NULL}},
    {"uninitialized", WARNING_IGNORED, {"most"}},
    {"unknown-attributes", WARNING_SHOWN, {"attributes"}},
    {"unknown-pragmas", WARNING_IGNORED, {"most", "pragmas"}},
    {"unused-result", WARNING_SHOWN, {"unused-value"}},
    {"unused-variable", WARNING_IGNORED, {"unused"}},
    {"writable-strings", WARNING_SHOWN, {"write-strings"}},

    // Groups that have no warning of their own in chime.
    {"c++11-compat", WARNING_SHOWN, {"c++0x-compat", "c++11-compat-pedantic"}},
    {"delete-non-virtual-dtor", WARNING_SHOWN, {"most"}},
    {"implicit", WARNING_SHOWN, {"most"}},
    {"most", WARNING_SHOWN, {"all"}},
    {"reorder", WARNING_SHOWN, {"most"}},
    {"unused", WARNING_SHOWN, {"most"}},
    {"unused-value", WARNING_SHOWN, {"unused"}},
};

const WarningInfo *warning_info(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        if (table[i].name[0] == name[0] && strcmp(table[i].name, name) == 0)
            return &table[i];
    }
    return NULL;
}
