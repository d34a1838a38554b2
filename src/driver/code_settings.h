// What the command line says about the code for one file. Each function reports invalid values.
#ifndef CHIME_DRIVER_CODE_SETTINGS_H
#define CHIME_DRIVER_CODE_SETTINGS_H

#include "backend/backend.h"
#include "driver/input.h"
#include "target/language.h"
#include "target/predefined.h"

// The one flag for the assembler that chime's own objects follow too.
#define RELAX_FLAG "-mrelax-relocations="

BackendOptions settings_backend(const Driver *driver, const Input *input, const Language *lang);
BuildTraits settings_build_traits(const Driver *driver, const Input *input);

DebugLevel settings_debug_level(const Driver *driver);
int settings_dwarf_version(const Driver *driver);
const char *settings_debug_folder(const Driver *driver);

// GUARDS_CALLS and GUARDS_RETURNS.
int settings_guarded_branches(const Driver *driver);

// One of "0123sz".
char settings_optimization(const Driver *driver);

// 0, MATH_UNSAFE or MATH_FAST.
int settings_math(const Driver *driver);

#endif
