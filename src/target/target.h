// The machine and system that code is made for.
#ifndef CHIME_TARGET_TARGET_H
#define CHIME_TARGET_TARGET_H

#include "base/arena.h"

typedef enum {
    PROCESSOR_X86_64,
    PROCESSOR_AARCH64,
    PROCESSOR_I386,
} Processor;

typedef struct {
    const char *triple;
    Processor processor;
    bool is_microsoft;            // Windows, with Microsoft's C++ ABI and language extensions
    const char *cpu;              // LLVM's name for the model
    const char *features;         // in LLVM's form: "+avx2,-fma"
    uint64_t feature_bits;        // private to cpu.c
    const char *refused_features; // likewise
    // In bytes.
    uint8_t pointer_size;
    uint8_t long_size;
    uint8_t long_double_size;
    uint8_t wchar_size;
    uint8_t wint_size;
    uint8_t max_align; // of a bare `aligned` attribute
    bool char_is_signed;
    bool wchar_is_signed;
    // Names say nothing of template parameters and constraints, as before Clang 18.
    bool has_old_template_names;
    bool has_short_enums; // an enumeration is as small as its values allow
    uint8_t pack;         // what holds where no `#pragma pack` does, in bytes; or 0
} Target;

typedef enum {
    TRIPLE_SUPPORTED,
    TRIPLE_NOT_SUPPORTED, // it names a real processor
    TRIPLE_UNKNOWN,
} TripleStatus;

extern const char default_triple[];

// `-m32` and `-m64`: the triple of the processor's relative that has so many bits.
const char *triple_with_word_size(Arena *arena, const char *triple, int bits);

// Sets `target->triple` to the normal form unless the triple is unknown, and the rest if it is
// supported.
TripleStatus target_for_triple(Arena *arena, const char *triple, Target *target);

static inline bool target_is_x86(const Target *target)
{
    return target->processor != PROCESSOR_AARCH64;
}

// `feature` may be a list with commas, of which all are needed. `attribute` is the text of a
// function's `target` attribute, or null.
bool target_has_feature(const Target *target, const char *attribute, const char *feature);

#endif
