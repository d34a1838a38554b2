// The cl-style command line. Each of its options stands for some GCC-style ones.
#ifndef CHIME_DRIVER_CL_OPTION_H
#define CHIME_DRIVER_CL_OPTION_H

#include "base/diag.h"

#include <stdio.h>

// The same command line in GCC's style, with cl's defaults first.
StringList cl_translate(Arena *arena, Diagnostics *diag, StringList words);

void cl_print_help(FILE *file);

#endif
