#include "driver/message_flags.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    DEFAULT_ERROR_LIMIT = 20,
    DEFAULT_BACKTRACE_LIMIT = 10,
};

static bool terminal_has_color(void)
{
    const char *terminal = getenv("TERM");
    const char *refusal = getenv("NO_COLOR");
    return terminal && strcmp(terminal, "dumb") != 0 && !(refusal && *refusal) &&
           isatty(STDERR_FILENO);
}

static bool wants_color(const Driver *driver)
{
    const Argument *argument = arguments_last(&driver->arguments, OPTION_COLOR);
    if (!argument || (argument->value && strcmp(argument->value, "auto") == 0))
        return terminal_has_color();
    if (!argument->value)
        return argument->choice;
    bool is_always = strcmp(argument->value, "always") == 0;
    if (!is_always && strcmp(argument->value, "never") != 0)
        driver_report_invalid(driver, argument);
    return is_always;
}

void message_flags_apply(const Driver *driver)
{
    Diagnostics *diag = driver->diag;
    diag->has_color = wants_color(driver);
    diag->hides_source = !driver_choice(driver, OPTION_SHOW_SOURCE, true);
    diag->error_limit = driver_number(driver, OPTION_ERROR_LIMIT, DEFAULT_ERROR_LIMIT);
    diag->backtrace_limit = driver_number(driver, OPTION_BACKTRACE_LIMIT, DEFAULT_BACKTRACE_LIMIT);
    vec_each (argument, driver->arguments) {
        if (argument->id != OPTION_WARNING)
            continue;
        if (strcmp(argument->value, "fatal-errors") == 0)
            diag->errors_are_fatal = true;
        else if (strcmp(argument->value, "no-fatal-errors") == 0)
            diag->errors_are_fatal = false;
    }
}
