#include "driver/instrumentation.h"

enum {
    NEVER_RECOVERS = SANITIZE_RETURN | SANITIZE_UNREACHABLE,
    CAN_TRAP = SANITIZE_UNDEFINED & ~SANITIZE_VPTR,
};

typedef struct {
    SanitizerSet all;
    SanitizerSet named; // each by its own name, and not as one of a group
} Selection;

// What the lists of one option, and of its negation, make of `initial`.
static Selection select_kinds(Arena *arena, Diagnostics *diag, const Arguments *arguments,
                              OptionId id, SanitizerSet initial)
{
    Selection selection = {.all = initial};
    vec_each (argument, *arguments) {
        if (argument->id != id)
            continue;
        StringList names = split_list(arena, argument->value ? argument->value : "all", ',');
        vec_each (name, names) {
            SanitizerSet kinds = sanitizers_named(*name);
            if (**name && !kinds)
                diag_error(diag, 0, "unknown sanitizer '%s' in '%s'", *name, argument->word);
            else if (id == OPTION_SANITIZE && argument->choice && (kinds & SANITIZE_OTHER))
                diag_error(diag, 0, "'-fsanitize=%s' is not supported", *name);
            selection.all = argument->choice ? selection.all | kinds : selection.all & ~kinds;
            selection.named |= __builtin_popcount(kinds) == 1 ? kinds : 0;
            selection.named &= selection.all;
        }
    }
    return selection;
}

// A group leaves out the kinds that other options rule out; to name one of those is an error.
static Sanitizers choose_sanitizers(Arena *arena, Diagnostics *diag, const Arguments *arguments)
{
    Selection enabled = select_kinds(arena, diag, arguments, OPTION_SANITIZE, 0);
    Selection trapping = select_kinds(arena, diag, arguments, OPTION_SANITIZE_TRAP, 0);
    Selection recovering =
        select_kinds(arena, diag, arguments, OPTION_SANITIZE_RECOVER, SANITIZE_UNDEFINED);
    bool has_rtti = arguments_choice(arguments, OPTION_RTTI, true);
    if ((enabled.named & SANITIZE_ADDRESS) && (enabled.named & SANITIZE_THREAD))
        diag_error(diag, 0, "'-fsanitize=address' cannot be used with '-fsanitize=thread'");
    if (trapping.named & ~(CAN_TRAP | SANITIZE_OTHER))
        diag_error(diag, 0, "'-fsanitize-trap=' cannot name 'address', 'thread' or 'vptr'");
    if (recovering.named & NEVER_RECOVERS)
        diag_error(diag, 0, "'-fsanitize-recover=' cannot name 'return' or 'unreachable'");
    if (!has_rtti || (trapping.all & SANITIZE_VPTR)) {
        if (enabled.named & SANITIZE_VPTR)
            diag_error(diag, 0, "'-fsanitize=vptr' cannot be used with '%s'",
                       has_rtti ? "-fsanitize-trap=undefined" : "-fno-rtti");
        enabled.all &= ~SANITIZE_VPTR;
    }
    if (arguments_choice(arguments, OPTION_OVERFLOW_WRAPS, false) ||
        !arguments_choice(arguments, OPTION_STRICT_OVERFLOW, true))
        enabled.all &= enabled.named | ~SANITIZE_SIGNED_OVERFLOW;
    if (arguments_choice(arguments, OPTION_OVERFLOW_TRAPS, false))
        enabled.all |= SANITIZE_TRAPV;
    return (Sanitizers){enabled.all, (trapping.all & CAN_TRAP) | SANITIZE_TRAPV,
                        recovering.all & ~NEVER_RECOVERS};
}

Instrumentation instrumentation_parse(Arena *arena, Diagnostics *diag, const Arguments *arguments)
{
    return (Instrumentation){
        .sanitizers = choose_sanitizers(arena, diag, arguments),
        .counts_arcs = arguments_choice(arguments, OPTION_COVERAGE, false),
        .writes_profile = arguments_choice(arguments, OPTION_PROFILE_GENERATE, false),
        .has_xray = arguments_choice(arguments, OPTION_XRAY, false),
    };
}
