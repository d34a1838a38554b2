// Microsoft's precompiled headers. `/Yc` records the start of its source, up to and with the
// `#include` that it names; `/Yu` reads that in place of the same part of its own source.
#ifndef CHIME_DRIVER_CL_PRECOMPILED_H
#define CHIME_DRIVER_CL_PRECOMPILED_H

#include "driver/input.h"
#include "lex/preprocessor.h"

// Does what either option asks for the input, if one is given.
void cl_precompiled_apply(const Driver *driver, const Input *input, PreprocessOptions *options);

#endif
