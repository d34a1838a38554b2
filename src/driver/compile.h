// The work on one input that is not for the linker, in this process.
#ifndef CHIME_DRIVER_COMPILE_H
#define CHIME_DRIVER_COMPILE_H

#include "driver/input.h"

// Takes the input as far as `driver->last_phase` asks, short of linking. `output` is null if only a
// check is wanted. Returns false after errors, and some of those end the process.
bool compile_input(const Driver *driver, const Input *input, const char *output);

#endif
