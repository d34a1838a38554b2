#include "base/warning.h"

#include "base/warning_table.h"

#include <string.h>

enum {
    MAX_NAMES = 24
};

// A warning's name, and that of every group that holds it.
typedef struct {
    const char *items[MAX_NAMES];
    uint32_t count;
} Names;

typedef struct {
    WarningLevel level;
    bool is_set; // by a rule
    bool never_an_error;
    bool is_extension;
} WarningState;

static void add_names(Names *names, const char *name)
{
    if (names->count < MAX_NAMES)
        names->items[names->count++] = name;
    const WarningInfo *info = warning_info(name);
    for (int i = 0; info && i < MAX_WARNING_GROUPS && info->groups[i]; i++)
        add_names(names, info->groups[i]);
}

static bool is_about_everything(const WarningRule *rule)
{
    return rule->name[0] == 'e' && strcmp(rule->name, "everything") == 0;
}

static bool is_about(const WarningRule *rule, const Names *names)
{
    if (!rule->name)
        return false;
    for (uint32_t i = 0; i < names->count; i++) {
        if (names->items[i][0] == rule->name[0] && strcmp(names->items[i], rule->name) == 0)
            return true;
    }
    return is_about_everything(rule);
}

static Names names_of(WarningKind kind, const char *name)
{
    Names names = {0};
    add_names(&names, name);
    if (kind == WARNING_PEDANTIC)
        add_names(&names, "pedantic");
    return names;
}

static WarningState default_state(WarningKind kind, const char *name)
{
    if (kind == WARNING_PEDANTIC)
        return (WarningState){.level = WARNING_IGNORED, .is_extension = true};
    const WarningInfo *info = warning_info(name);
    if (info)
        return (WarningState){.level = info->level, .is_extension = info->is_extension};
    return (WarningState){.level = WARNING_SHOWN,
                          .never_an_error = !strcmp(name, "#pragma-messages")};
}

static WarningLevel final_level(const Warnings *warnings, WarningState state)
{
    bool is_raised = state.is_extension && !state.is_set && warnings->extension_level > state.level;
    return is_raised ? warnings->extension_level : state.level;
}

static void apply_rule(WarningState *state, const WarningRule *rule)
{
    switch (rule->action) {
    case WARNING_DISABLE: state->level = WARNING_IGNORED; break;
    case WARNING_MAKE_ERROR: state->level = WARNING_IS_ERROR; break;
    case WARNING_ENABLE:
        if (state->is_set && !rule->loc && is_about_everything(rule))
            return;
        if (state->level == WARNING_IGNORED || rule->loc)
            state->level = WARNING_SHOWN;
        state->never_an_error |= rule->loc != 0;
        break;
    case WARNING_NO_ERROR:
        if (state->level == WARNING_IS_ERROR)
            state->level = WARNING_SHOWN;
        state->never_an_error = true;
        return;
    case WARNING_PUSH:
    case WARNING_POP: return;
    }
    state->is_set = true;
}

void warning_add_pragma(Arena *arena, Warnings *warnings, WarningRule rule)
{
    const uint32_t count = warnings->rules.count;
    const WarningRule *last = count ? &warnings->rules.items[count - 1] : NULL;
    if (last && last->loc) {
        rule.earlier = last->name ? count : last->earlier;
        rule.open_push = last->action == WARNING_PUSH ? count : last->open_push;
    }
    if (rule.action == WARNING_POP && rule.open_push) {
        const WarningRule *push = &warnings->rules.items[rule.open_push - 1];
        rule.earlier = push->earlier;
        rule.open_push = push->open_push;
    }
    vec_push(arena, &warnings->rules, rule);
}

// The last pragma among the first `count` rules that is about the warning and still holds; or null.
static const WarningRule *deciding_pragma(const WarningRule *rules, uint32_t count,
                                          const Names *names)
{
    for (; count && rules[count - 1].loc; count = rules[count - 1].earlier) {
        if (is_about(&rules[count - 1], names))
            return &rules[count - 1];
    }
    return NULL;
}

static uint32_t count_rules_before(const Warnings *warnings, Sources *sources, SourceLoc loc)
{
    uint32_t low = 0;
    for (uint32_t high = warnings->rules.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        SourceLoc end = warnings->rules.items[middle].end;
        if (!end || !source_is_before(sources, loc, end))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

// The tokens of one use of a macro share their place with its `_Pragma`s, so a warning that one of
// those disables is off in the whole use. `first` is the first rule that ends after `loc`.
static bool is_disabled_in_macro(const Warnings *warnings, Sources *sources, uint32_t first,
                                 SourceLoc loc, const Names *names)
{
    const WarningRule *rules = warnings->rules.items;
    for (uint32_t i = first; i < warnings->rules.count && rules[i].end == rules[first].end; i++) {
        if (rules[i].action == WARNING_DISABLE && is_about(&rules[i], names) &&
            !source_is_before(sources, loc, rules[i].loc))
            return true;
    }
    return false;
}

WarningLevel warning_level(const Warnings *warnings, Sources *sources, SourceLoc loc,
                           WarningKind kind, const char *name)
{
    if (!warnings->in_system_headers && source_is_system(sources, loc))
        return WARNING_IGNORED;
    Names names = names_of(kind, name);
    uint32_t count = count_rules_before(warnings, sources, loc);
    if (is_disabled_in_macro(warnings, sources, count, loc, &names))
        return WARNING_IGNORED;

    const WarningRule *rules = warnings->rules.items;
    WarningState state = default_state(kind, name);
    const WarningLevel usual = state.level;
    for (uint32_t i = 0; i < count && !rules[i].loc; i++) {
        if (is_about(&rules[i], &names))
            apply_rule(&state, &rules[i]);
    }
    const WarningRule *pragma = deciding_pragma(rules, count, &names);
    if (pragma)
        apply_rule(&state, pragma);

    state.level = final_level(warnings, state);
    if (warnings->ignore_all && (state.level == WARNING_SHOWN || usual != WARNING_IS_ERROR))
        return WARNING_IGNORED;
    if (state.level == WARNING_SHOWN && warnings->all_are_errors && !state.never_an_error)
        return WARNING_IS_ERROR;
    return state.level;
}

bool warning_may_show(const Warnings *warnings, WarningKind kind, const char *name)
{
    Names names = {0};
    WarningState state = default_state(kind, name);
    vec_each (rule, warnings->rules) {
        if (rule->loc && rule->action != WARNING_ENABLE && rule->action != WARNING_MAKE_ERROR)
            continue;
        if (!names.count)
            names = names_of(kind, name);
        if (is_about(rule, &names))
            apply_rule(&state, rule);
    }
    return final_level(warnings, state) != WARNING_IGNORED;
}

const char *warning_numbered(const char *number)
{
    static const char *const names[][2] = {
        {"4005", "macro-redefined"},         {"4018", "sign-compare"},
        {"4100", "unused-parameter"},        {"4910", "dllexport-explicit-instantiation-decl"},
        {"4996", "deprecated-declarations"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (strcmp(names[i][0], number) == 0)
            return names[i][1];
    }
    return NULL;
}
