// What the command line says about reading one file. Each function reports invalid values.
#ifndef CHIME_DRIVER_SETTINGS_H
#define CHIME_DRIVER_SETTINGS_H

#include "driver/input.h"
#include "lex/preprocessor.h"

Language settings_language(const Driver *driver, const Input *input);

// Leaves `purpose` and `queries` to the caller.
PreprocessOptions settings_preprocessor(const Driver *driver, const Input *input,
                                        const Language *lang);

// `purpose` is MAPS_MACROS or MAPS_DEBUG_INFO.
PrefixMaps settings_prefix_maps(const Driver *driver, int purpose);

uint32_t settings_number(const Driver *driver, OptionId id, uint32_t otherwise);

// `text` is a part of the argument's value.
uint32_t settings_part_number(const Driver *driver, const Argument *argument, const char *text);
void settings_report_invalid(const Driver *driver, const Argument *argument);

#endif
