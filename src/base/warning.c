#include "base/warning.h"

#include <string.h>

typedef struct {
    const char *name;
    WarningLevel level;
    const char *group; // which may itself be in a group
} WarningDefault;

// A warning that is not listed is shown by default, and is in no group.
static const WarningDefault defaults[] = {
    {"c++11-narrowing", WARNING_IS_ERROR, "narrowing"},
    {"dynamic-exception-spec", WARNING_IS_ERROR, NULL},
    {"implicit-function-declaration", WARNING_IS_ERROR, "implicit"},
    {"implicit-int", WARNING_IS_ERROR, "implicit"},
    {"incompatible-function-pointer-types", WARNING_IS_ERROR, "incompatible-pointer-types"},
    {"int-conversion", WARNING_IS_ERROR, NULL},
    {"invalid-constexpr", WARNING_IS_ERROR, NULL},
    {"invalid-token-paste", WARNING_IS_ERROR, NULL},
    {"non-pod-varargs", WARNING_IS_ERROR, NULL},
    {"register", WARNING_IS_ERROR, NULL},
    {"reserved-user-defined-literal", WARNING_IS_ERROR, NULL},
    {"return-mismatch", WARNING_IS_ERROR, "return-type"},
    {"attribute-warning", WARNING_SHOWN, NULL},
    {"deprecated-declarations", WARNING_SHOWN, "deprecated"},
    {"ignored-attributes", WARNING_SHOWN, "attributes"},
    {"ignored-pragmas", WARNING_SHOWN, "pragmas"},
    {"unknown-attributes", WARNING_SHOWN, "attributes"},
    {"unused-result", WARNING_SHOWN, "unused-value"},
    {"unused-value", WARNING_SHOWN, "unused"},
    {"#warnings", WARNING_SHOWN, "cpp"},
    {"comment", WARNING_IGNORED, "all"},
    {"reorder-ctor", WARNING_IGNORED, "reorder"},
    {"reorder", WARNING_IGNORED, "all"},
    {"shadow", WARNING_IGNORED, NULL},
    {"sign-compare", WARNING_IGNORED, "extra"},
    {"undef", WARNING_IGNORED, NULL},
    {"uninitialized", WARNING_IGNORED, "all"},
    {"unknown-pragmas", WARNING_IGNORED, "all"},
    {"unused", WARNING_IGNORED, "all"},
    {"unused-function", WARNING_IGNORED, "unused"},
    {"unused-label", WARNING_IGNORED, "unused"},
    {"unused-parameter", WARNING_IGNORED, "extra"},
    {"unused-variable", WARNING_IGNORED, "unused"},
};

typedef struct {
    WarningLevel level;
    bool never_an_error;
} WarningState;

static const WarningDefault *find_default(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(defaults); i++) {
        if (strcmp(defaults[i].name, name) == 0)
            return &defaults[i];
    }
    return NULL;
}

static bool is_in_group(const char *name, const char *group)
{
    if (strcmp(group, "everything") == 0)
        return true;
    while (name && strcmp(name, group) != 0) {
        const WarningDefault *entry = find_default(name);
        name = entry ? entry->group : NULL;
    }
    return name != NULL;
}

static void apply_rule(WarningState *state, const WarningRule *rule)
{
    switch (rule->action) {
    case WARNING_DISABLE: state->level = WARNING_IGNORED; break;
    case WARNING_MAKE_ERROR: state->level = WARNING_IS_ERROR; break;
    case WARNING_ENABLE:
        if (state->level == WARNING_IGNORED || rule->loc)
            state->level = WARNING_SHOWN;
        state->never_an_error |= rule->loc != 0;
        break;
    case WARNING_NO_ERROR:
        if (state->level == WARNING_IS_ERROR)
            state->level = WARNING_SHOWN;
        state->never_an_error = true;
        break;
    case WARNING_PUSH:
    case WARNING_POP: break;
    }
}

// The index after the pop that matches the push at `index`, or 0 if none does before `count`.
static uint32_t after_matching_pop(const WarningRule *rules, uint32_t index, uint32_t count)
{
    for (uint32_t depth = 0; index < count; index++) {
        if (rules[index].action == WARNING_PUSH)
            depth++;
        else if (rules[index].action == WARNING_POP && --depth == 0)
            return index + 1;
    }
    return 0;
}

WarningLevel warning_level(const Warnings *warnings, Sources *sources, SourceLoc loc,
                           const char *name)
{
    if (!warnings->in_system_headers && source_is_system(sources, loc))
        return WARNING_IGNORED;

    const WarningRule *rules = warnings->rules.items;
    uint32_t count = 0;
    while (count < warnings->rules.count &&
           (!rules[count].loc || source_is_before(sources, rules[count].loc, loc)))
        count++;

    const WarningDefault *entry = find_default(name);
    WarningLevel default_level = entry ? entry->level : WARNING_SHOWN;
    WarningState state = {.level = default_level};
    for (uint32_t i = 0; i < count;) {
        uint32_t after = rules[i].action == WARNING_PUSH ? after_matching_pop(rules, i, count) : 0;
        if (rules[i].name && is_in_group(name, rules[i].name))
            apply_rule(&state, &rules[i]);
        i = after ? after : i + 1;
    }

    if (warnings->ignore_all && (state.level == WARNING_SHOWN || default_level != WARNING_IS_ERROR))
        return WARNING_IGNORED;
    if (state.level == WARNING_SHOWN && warnings->all_are_errors && !state.never_an_error)
        return WARNING_IS_ERROR;
    return state.level;
}
