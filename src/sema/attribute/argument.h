// Reading a SYN_ATTRIBUTE.
#ifndef CHIME_SEMA_ATTRIBUTE_ARGUMENT_H
#define CHIME_SEMA_ATTRIBUTE_ARGUMENT_H

#include "sema/attribute.h"
#include "sema/check.h"

const char *attribute_name(const Sema *sema, const Syn *attribute);

// Its one argument: as syntax, as a string, or as a constant. Null or false after an error.
Syn *attribute_argument(Sema *sema, Syn *attribute);
const char *attribute_text(Sema *sema, Syn *attribute);
bool attribute_integer(Sema *sema, Syn *attribute, Integer *value);

static inline bool is_power_of_two(Integer value)
{
    return value > 0 && (value & (value - 1)) == 0;
}

#endif
