#include "driver/program_name.h"

#include "target/target.h"

#include <string.h>

static bool ends_with(const char *text, const char *ending)
{
    return strlen(text) >= strlen(ending) && !strcmp(text + strlen(text) - strlen(ending), ending);
}

// Null if the name's ending gives none.
static const char *mode_of(const char *name)
{
    static const char *const modes[][2] = {
        {"++", "g++"},    {"cpp", "cpp"}, {"cl", "cl"},
        {"chime", "gcc"}, {"cc", "gcc"},  {"link", "link"},
    };
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        if (ends_with(name, modes[i][0]))
            return modes[i][1];
    }
    return NULL;
}

static void drop_last_word(char *name)
{
    char *dash = strrchr(name, '-');
    *(dash ? dash : name) = '\0';
}

ProgramName program_name_parse(Arena *arena, const char *name)
{
    size_t length = strlen(name) - (ends_with(name, ".exe") ? strlen(".exe") : 0);
    while (length && strchr("0123456789.", name[length - 1]))
        length--;
    char *stem = arena_string(arena, name, length);
    if (!mode_of(stem))
        drop_last_word(stem);
    const char *mode = mode_of(stem);
    drop_last_word(stem);
    Target target;
    bool has_triple = mode && target_for_triple(arena, stem, &target) != TRIPLE_UNKNOWN;
    return (ProgramName){mode ? mode : "gcc", has_triple ? stem : default_triple};
}
