// What the name that chime is started under says: `aarch64-linux-gnu-c++-7.1`.
#ifndef CHIME_DRIVER_PROGRAM_NAME_H
#define CHIME_DRIVER_PROGRAM_NAME_H

#include "base/arena.h"

typedef struct {
    const char *mode; // a value of `--driver-mode=`
    const char *triple;
} ProgramName;

ProgramName program_name_parse(Arena *arena, const char *name);

#endif
