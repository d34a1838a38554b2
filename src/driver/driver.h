// What every part of the driver knows about this run.
#ifndef CHIME_DRIVER_DRIVER_H
#define CHIME_DRIVER_DRIVER_H

#include "driver/instrumentation.h"
#include "target/target.h"

typedef struct {
    Arena *arena;
    Diagnostics *diag;
    Arguments arguments;
    bool is_cxx; // C sources are read as C++, and the C++ library is linked
    bool is_cpp; // any file is preprocessed as C, and the standard input if there is none
    bool is_cl;  // files are named as Microsoft's compiler names them
    Phase last_phase;
    Target target;
    Instrumentation instrumentation;
    const char *program_folder;  // where chime itself is
    const char *resource_folder; // holds `include`
    const struct Toolchain *toolchain;
} Driver;

static inline bool driver_has(const Driver *driver, OptionId id)
{
    return arguments_last(&driver->arguments, id) != NULL;
}

static inline int driver_choice(const Driver *driver, OptionId id, int otherwise)
{
    return arguments_choice(&driver->arguments, id, otherwise);
}

static inline const char *driver_value(const Driver *driver, OptionId id, const char *otherwise)
{
    return arguments_value(&driver->arguments, id, otherwise);
}

#endif
