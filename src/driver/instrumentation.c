#include "driver/instrumentation.h"

#include <string.h>

enum {
    SANITIZE_ADDRESS = 1,
    SANITIZE_THREAD = 2,
};

static unsigned sanitizer_named(const char *name)
{
    if (strcmp(name, "address") == 0)
        return SANITIZE_ADDRESS;
    return strcmp(name, "thread") == 0 ? SANITIZE_THREAD : 0;
}

static unsigned chosen_sanitizers(Arena *arena, Diagnostics *diag, const Arguments *arguments)
{
    unsigned chosen = 0;
    vec_each (argument, *arguments) {
        if (argument->id != OPTION_SANITIZE)
            continue;
        StringList names = split_list(arena, argument->value, ',');
        vec_each (name, names) {
            unsigned sanitizer = sanitizer_named(*name);
            if (!argument->choice)
                chosen &= strcmp(*name, "all") == 0 ? 0 : ~sanitizer;
            else if (sanitizer)
                chosen |= sanitizer;
            else
                diag_error(diag, 0, "'-fsanitize=%s' is not supported", *name);
        }
    }
    if (chosen == (SANITIZE_ADDRESS | SANITIZE_THREAD))
        diag_error(diag, 0, "'-fsanitize=address' cannot be used with '-fsanitize=thread'");
    return chosen;
}

Instrumentation instrumentation_parse(Arena *arena, Diagnostics *diag, const Arguments *arguments)
{
    unsigned sanitizers = chosen_sanitizers(arena, diag, arguments);
    return (Instrumentation){
        .sanitizes_addresses = sanitizers & SANITIZE_ADDRESS,
        .sanitizes_threads = sanitizers & SANITIZE_THREAD,
        .counts_arcs = arguments_choice(arguments, OPTION_COVERAGE, false),
        .writes_profile = arguments_choice(arguments, OPTION_PROFILE_GENERATE, false),
        .has_xray = arguments_choice(arguments, OPTION_XRAY, false),
    };
}
