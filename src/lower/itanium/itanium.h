// The run-time conventions of the Itanium C++ ABI.
#ifndef CHIME_LOWER_ITANIUM_ITANIUM_H
#define CHIME_LOWER_ITANIUM_ITANIUM_H

#include "lower/runtime.h"

extern const Runtime itanium_runtime;

#endif
