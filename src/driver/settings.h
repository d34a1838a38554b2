// What the command line says about compiling one file. Each function reports invalid values.
#ifndef CHIME_DRIVER_SETTINGS_H
#define CHIME_DRIVER_SETTINGS_H

#include "backend/backend.h"
#include "driver/input.h"
#include "lex/preprocessor.h"

Language settings_language(const Driver *driver, const Input *input);

// Leaves `purpose` and `queries` to the caller.
PreprocessOptions settings_preprocessor(const Driver *driver, const Input *input,
                                        const Language *lang);

BackendOptions settings_backend(const Driver *driver, const Input *input, const Language *lang);

// 0, MATH_UNSAFE or MATH_FAST.
int settings_math(const Driver *driver);

uint32_t settings_number(const Driver *driver, OptionId id, uint32_t otherwise);

#endif
