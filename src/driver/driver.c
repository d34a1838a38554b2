#include "driver/driver.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

bool parse_number(const char *text, uint64_t most, uint64_t *value)
{
    char *end;
    *value = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && !*end && *value <= most;
}

void driver_report_invalid(const Driver *driver, const Argument *argument)
{
    diag_error(driver->diag, 0, "invalid value in '%s'", argument->word);
}

uint32_t driver_part_number(const Driver *driver, const Argument *argument, const char *text)
{
    uint64_t value;
    if (!parse_number(text, UINT32_MAX, &value))
        driver_report_invalid(driver, argument);
    return (uint32_t)value;
}

uint32_t driver_number(const Driver *driver, OptionId id, uint32_t otherwise)
{
    const Argument *argument = arguments_last(&driver->arguments, id);
    return argument ? driver_part_number(driver, argument, argument->value) : otherwise;
}

int driver_name_index(const Driver *driver, OptionId id, const char *const *names)
{
    const Argument *argument = arguments_last(&driver->arguments, id);
    for (int i = 0; argument && names[i]; i++) {
        if (strcmp(names[i], argument->value) == 0)
            return i;
    }
    if (argument)
        driver_report_invalid(driver, argument);
    return 0;
}
