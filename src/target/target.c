#include "target/target.h"

#include "target/cpu.h"

#include <string.h>

const char default_triple[] = "x86_64-pc-linux-gnu";

static const Target x86_64_linux = {
    .pointer_size = 8,
    .long_size = 8,
    .long_double_size = 16,
    .wchar_size = 4,
    .wint_size = 4,
    .max_align = 16,
    .char_is_signed = true,
    .wchar_is_signed = true,
};

static const Target i386_linux = {
    .processor = PROCESSOR_I386,
    .pointer_size = 4,
    .long_size = 4,
    .long_double_size = 12,
    .wint_size = 4,
    .wchar_size = 4,
    .max_align = 16,
    .char_is_signed = true,
    .wchar_is_signed = true,
};

static const Target aarch64_linux = {
    .processor = PROCESSOR_AARCH64,
    .cpu = "generic",
    .features = "+neon,+fp-armv8,+v8a",
    .pointer_size = 8,
    .long_size = 8,
    .long_double_size = 16,
    .wchar_size = 4,
    .wint_size = 4,
    .max_align = 16,
};

static const Target x86_64_windows = {
    .is_microsoft = true,
    .pointer_size = 8,
    .long_size = 4,
    .long_double_size = 8,
    .wchar_size = 2,
    .wint_size = 2,
    .max_align = 16,
    .char_is_signed = true,
};

// Whether the first part of `triple` is `word`.
static bool starts_with_part(const char *triple, const char *word)
{
    size_t length = strcspn(triple, "-");
    return strlen(word) == length && strncmp(triple, word, length) == 0;
}

static bool names_processor(const char *triple)
{
    static const char *const processors[] = {
        "x86_64",  "aarch64",     "arm64",    "arm",         "i386",    "i686",
        "riscv64", "powerpc64le", "s390x",    "wasm32",      "i486",    "i586",
        "armv7",   "armv7a",      "thumbv7",  "riscv32",     "powerpc", "powerpc64",
        "mips",    "mipsel",      "mips64el", "loongarch64", "sparc64", "wasm64"};
    for (size_t i = 0; i < COUNT_OF(processors); i++) {
        if (starts_with_part(triple, processors[i]))
            return true;
    }
    return false;
}

const char *triple_with_word_size(Arena *arena, const char *triple, int bits)
{
    static const char *const pairs[][2] = {
        {"i386", "x86_64"}, {"i686", "x86_64"}, {"arm", "aarch64"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (starts_with_part(triple, pairs[i][bits == 32]))
            return arena_format(arena, "%s%s", pairs[i][bits == 64], triple + strcspn(triple, "-"));
    }
    return triple;
}

TripleStatus target_for_triple(Arena *arena, const char *triple, Target *target)
{
    if (!names_processor(triple))
        return TRIPLE_UNKNOWN;
    const char *dash = strchr(triple, '-');
    if (dash && (starts_with_part(dash + 1, "linux") || starts_with_part(dash + 1, "windows")))
        triple = arena_format(arena, "%.*s-unknown%s", (int)(dash - triple), triple, dash);

    const char *system = dash ? strchr(strchr(triple, '-') + 1, '-') : NULL;
    bool is_linux = system && (strcmp(system, "-linux-gnu") == 0 || strcmp(system, "-linux") == 0);
    bool is_windows = system && strcmp(system, "-windows-msvc") == 0;
    *target = (Target){0};
    if (is_linux && starts_with_part(triple, "aarch64"))
        *target = aarch64_linux;
    if ((is_linux || is_windows) && starts_with_part(triple, "x86_64")) {
        *target = is_linux ? x86_64_linux : x86_64_windows;
        target_set_cpu(arena, target, "x86-64");
    }
    if (is_linux && (starts_with_part(triple, "i386") || starts_with_part(triple, "i686"))) {
        *target = i386_linux;
        target_set_cpu(arena, target, "i686");
    }
    target->triple = triple;
    return target->cpu ? TRIPLE_SUPPORTED : TRIPLE_NOT_SUPPORTED;
}
