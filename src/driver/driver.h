// What every part of the driver knows about this run.
#ifndef CHIME_DRIVER_DRIVER_H
#define CHIME_DRIVER_DRIVER_H

#include "base/path.h"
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

// Of several arguments with one id, the last counts.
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

void driver_report_invalid(const Driver *driver, const Argument *argument);

// The next three report a value that is not valid.
uint32_t driver_number(const Driver *driver, OptionId id, uint32_t otherwise);

// `text` is a part of the argument's value.
uint32_t driver_part_number(const Driver *driver, const Argument *argument, const char *text);

// The index in `names`, which ends with null, of the option's value; 0 if the option is absent.
int driver_name_index(const Driver *driver, OptionId id, const char *const *names);

// False unless all of `text` is a decimal number of at most `most`.
bool parse_number(const char *text, uint64_t most, uint64_t *value);

#endif
