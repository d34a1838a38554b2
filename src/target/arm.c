#include "target/arm.h"

#include <string.h>

typedef struct {
    const char *name; // null ends a list
    const char *for_llvm;
} Spelling;

// clang-format off
static const Spelling architectures[] = {
    {"armv8-a", "v8a"}, {"armv8.1-a", "v8.1a"}, {"armv8.2-a", "v8.2a"}, {"armv8.3-a", "v8.3a"},
    {"armv8.4-a", "v8.4a"}, {"armv8.5-a", "v8.5a"}, {"armv8.6-a", "v8.6a"}, {"armv9-a", "v9a"}, {0},
};

static const Spelling extensions[] = {
    {"aes", NULL}, {"bf16", NULL}, {"crc", NULL}, {"crypto", NULL}, {"dotprod", NULL},
    {"fp", "fp-armv8"}, {"fp16", "fullfp16"}, {"i8mm", NULL}, {"lse", NULL}, {"rcpc", NULL},
    {"rdm", NULL}, {"sha2", NULL}, {"sha3", NULL}, {"simd", "neon"}, {"sve", NULL}, {"sve2", NULL},
    {0},
};

static const Spelling models[] = {
    {"generic", NULL}, {"cortex-a53", NULL}, {"cortex-a55", NULL}, {"cortex-a57", NULL},
    {"cortex-a72", NULL}, {"cortex-a76", NULL}, {"cortex-a78", NULL}, {"neoverse-n1", NULL},
    {"neoverse-n2", NULL}, {"neoverse-v1", NULL}, {"neoverse-v2", NULL}, {"ampere1", NULL},
    {"apple-m1", NULL}, {0},
};
// clang-format on

// LLVM's name for the word that `text` has before any `+`; null if the list lacks it.
static const char *look_up(const Spelling *list, const char *text)
{
    size_t length = strcspn(text, "+");
    for (; list->name; list++) {
        if (strlen(list->name) == length && strncmp(list->name, text, length) == 0)
            return list->for_llvm ? list->for_llvm : list->name;
    }
    return NULL;
}

static void add_feature(Arena *arena, Target *target, const char *name, bool is_on)
{
    target->features = arena_format(arena, "%s,%c%s", target->features, is_on ? '+' : '-', name);
}

static bool add_extensions(Arena *arena, Target *target, const char *text)
{
    while ((text = strchr(text, '+'))) {
        bool is_off = strncmp(++text, "no", 2) == 0;
        const char *name = look_up(extensions, is_off ? text + 2 : text);
        if (!name)
            return false;
        add_feature(arena, target, name, !is_off);
    }
    return true;
}

bool arm_set_architecture(Arena *arena, Target *target, const char *architecture)
{
    const char *name = look_up(architectures, architecture);
    if (name)
        add_feature(arena, target, name, true);
    return name && add_extensions(arena, target, architecture);
}

bool arm_set_model(Arena *arena, Target *target, const char *model)
{
    const char *name = target->processor == PROCESSOR_AARCH64 ? look_up(models, model) : NULL;
    if (name)
        target->cpu = name;
    return name && add_extensions(arena, target, model);
}

bool arm_set_feature(Arena *arena, Target *target, const char *feature, bool is_on)
{
    if (is_on && strcmp(feature, "general-regs-only") == 0)
        return add_extensions(arena, target, "+nofp+nosimd");
    if (strcmp(feature, "strict-align") != 0)
        return false;
    add_feature(arena, target, feature, is_on);
    return true;
}
