// The run-time conventions of the Microsoft C++ ABI.
#ifndef CHIME_LOWER_MICROSOFT_MICROSOFT_H
#define CHIME_LOWER_MICROSOFT_MICROSOFT_H

#include "lower/runtime.h"

extern const Runtime microsoft_runtime;

#endif
