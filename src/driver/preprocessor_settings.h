// What the command line says about preprocessing one file. Each function reports invalid values.
#ifndef CHIME_DRIVER_PREPROCESSOR_SETTINGS_H
#define CHIME_DRIVER_PREPROCESSOR_SETTINGS_H

#include "driver/input.h"
#include "lex/preprocessor.h"

// Leaves `purpose` and `queries` to the caller.
PreprocessOptions settings_preprocessor(const Driver *driver, const Input *input,
                                        const Language *lang);

// `purpose` is MAPS_MACROS or MAPS_DEBUG_INFO.
PrefixMaps settings_prefix_maps(const Driver *driver, int purpose);

#endif
