// What Clang's warnings do by default, and the groups that they belong to.
#ifndef CHIME_BASE_WARNING_TABLE_H
#define CHIME_BASE_WARNING_TABLE_H

#include "base/warning.h"

enum {
    MAX_WARNING_GROUPS = 4
};

typedef struct {
    const char *name; // of a warning or a group
    WarningLevel level;
    bool is_extension; // the standard forbids the code, so `-pedantic-errors` refuses it
    const char *groups[MAX_WARNING_GROUPS]; // those that hold it directly
} WarningInfo;

// Null if the warning is shown by default and is in no group.
const WarningInfo *warning_info(const char *name);

#endif
