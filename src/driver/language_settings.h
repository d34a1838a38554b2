// The dialect that the command line chooses for one file.
#ifndef CHIME_DRIVER_LANGUAGE_SETTINGS_H
#define CHIME_DRIVER_LANGUAGE_SETTINGS_H

#include "driver/input.h"
#include "target/language.h"

// Reports invalid values.
Language settings_language(const Driver *driver, const Input *input);

#endif
