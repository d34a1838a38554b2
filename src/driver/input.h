// The kinds of input file.
#ifndef CHIME_DRIVER_INPUT_H
#define CHIME_DRIVER_INPUT_H

#include "driver/driver.h"

typedef enum {
    FORMAT_SOURCE,
    FORMAT_HEADER, // to precompile
    FORMAT_ASSEMBLY,
    FORMAT_LLVM,
    FORMAT_OBJECT, // anything for the linker
    FORMAT_UNSUPPORTED,
} InputFormat;

typedef struct {
    const char *name;       // for `-x`
    const char *extensions; // each followed by a space
    InputFormat format;
    bool is_cxx;
    bool is_preprocessed;
} InputKind;

typedef struct {
    const char *path;
    const InputKind *kind;
} Input;

typedef VEC(Input) Inputs;

// In the order of their arguments. Reports those that are missing or not supported.
Inputs inputs_collect(const Driver *driver);

#endif
