#include "driver/warning_flags.h"

#include <string.h>

static bool skip_prefix(const char **text, const char *prefix)
{
    bool found = strncmp(*text, prefix, strlen(prefix)) == 0;
    *text += found ? strlen(prefix) : 0;
    return found;
}

// `flag` follows `-W`.
static WarningRule rule_of(const char *flag)
{
    bool is_negated = skip_prefix(&flag, "no-");
    if (skip_prefix(&flag, "error=") || skip_prefix(&flag, "error-"))
        return (WarningRule){.action = is_negated ? WARNING_NO_ERROR : WARNING_MAKE_ERROR,
                             .name = flag};
    if (strcmp(flag, "format=0") == 0)
        return (WarningRule){.action = WARNING_DISABLE, .name = "format"};
    return (WarningRule){.action = is_negated ? WARNING_DISABLE : WARNING_ENABLE,
                         .name = *flag ? flag : "extra"};
}

static bool is_known(const char *name)
{
    return strcmp(name, "error") == 0 || warning_exists(name) ||
           skip_prefix(&name, "frame-larger-than=") || skip_prefix(&name, "larger-than=");
}

void warning_flags_apply(const Driver *driver)
{
    Warnings *warnings = &driver->diag->warnings;
    warnings->extension_level = driver_has(driver, OPTION_PEDANTIC_ERRORS) ? WARNING_IS_ERROR
                                : driver_has(driver, OPTION_PEDANTIC)      ? WARNING_SHOWN
                                                                           : WARNING_IGNORED;
    warnings->ignore_all = driver_has(driver, OPTION_NO_WARNINGS);
    vec_each (argument, driver->arguments) {
        if (argument->id != OPTION_WARNING)
            continue;
        WarningRule rule = rule_of(argument->value);
        if (strcmp(rule.name, "error") == 0)
            warnings->all_are_errors = rule.action == WARNING_ENABLE;
        else if (strcmp(rule.name, "system-headers") == 0)
            warnings->in_system_headers = rule.action == WARNING_ENABLE;
        else
            vec_push(driver->arena, &warnings->rules, rule);
    }
    if (driver_has(driver, OPTION_QUIET_UNUSED)) {
        WarningRule rule = {.action = WARNING_DISABLE, .name = "unused-command-line-argument"};
        vec_push(driver->arena, &warnings->rules, rule);
    }
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_WARNING && !is_known(rule_of(argument->value).name))
            diag_warning(driver->diag, 0, "unknown-warning-option", "unknown warning option '%s'",
                         argument->word);
    }
}
