// The predefined macros: those of Clang 19 that are true of chime, and `__chime__`.
#ifndef CHIME_TARGET_PREDEFINED_H
#define CHIME_TARGET_PREDEFINED_H

#include "base/text.h"
#include "target/language.h"
#include "target/target.h"

#define CHIME_VERSION "0.1.0"

// The options, other than the language's and the target's, that macros reveal.
typedef struct {
    uint8_t pic_level;
    bool is_pie;
    bool optimizes;
    bool optimizes_size;
    uint8_t stack_protector;  // from 0 to 3: none, arrays, strong, all
    uint8_t guarded_branches; // 1 for calls, 2 for returns
    bool inlines;
    const char *code_model;
    bool fast_math;
    bool finite_math;
    bool uses_threads;
    bool is_assembly;
    bool standard_only; // -undef
} BuildTraits;

// Appends a `#define` line for each.
void predefine_macros(Text *text, const Language *lang, const Target *target,
                      const BuildTraits *build);

#endif
