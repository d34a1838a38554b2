#include "driver/input.h"

#include "base/path.h"

#include <string.h>

// The C++ form of a C kind follows it. The last kind takes every other extension.
static const InputKind kinds[] = {
    {"c", ".c ", FORMAT_SOURCE, false, false},
    {"c++", ".cc .cpp .cxx .c++ .cp .C .CC .CPP .CXX ", FORMAT_SOURCE, true, false},
    {"cpp-output", ".i ", FORMAT_SOURCE, false, true},
    {"c++-cpp-output", ".ii ", FORMAT_SOURCE, true, true},
    {"c-header", ".h ", FORMAT_HEADER, false, false},
    {"c++-header", ".hh .hpp .hxx .H ", FORMAT_HEADER, true, false},
    {"assembler", ".s ", FORMAT_ASSEMBLY, false, true},
    {"assembler-with-cpp", ".S .sx ", FORMAT_ASSEMBLY, false, false},
    {"ir", ".ll .bc ", FORMAT_LLVM, false, true},
    {"c++-module", ".cppm ", FORMAT_UNSUPPORTED, false, false},
    {"cuda", ".cu ", FORMAT_UNSUPPORTED, false, false},
    {"hip", ".hip ", FORMAT_UNSUPPORTED, false, false},
    {"objective-c", ".m ", FORMAT_UNSUPPORTED, false, false},
    {"objective-c++", ".mm ", FORMAT_UNSUPPORTED, false, false},
    {"f95", ".f .F .f90 .F90 .f95 ", FORMAT_UNSUPPORTED, false, false},
    {"ifs", ".ifs ", FORMAT_UNSUPPORTED, false, false},
    {"none", "", FORMAT_OBJECT, false, true},
};

// Null for `none`.
static const InputKind *kind_named(const Driver *driver, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(kinds[i].name, name) == 0)
            return kinds[i].format == FORMAT_OBJECT ? NULL : &kinds[i];
    }
    diag_error(driver->diag, 0, "unknown language '%s'", name);
    return NULL;
}

static const InputKind *kind_of_file(const Driver *driver, const char *path)
{
    const char *extension = path_extension(path);
    const char *entry = arena_format(driver->arena, "%s ", extension);
    const InputKind *kind = kinds;
    while (kind->format != FORMAT_OBJECT && !(*extension && strstr(kind->extensions, entry)))
        kind++;

    bool is_stdin = strcmp(path, "-") == 0;
    if (driver->last_phase == PHASE_PREPROCESS && kind->format == FORMAT_OBJECT &&
        (is_stdin || driver->is_cpp))
        return kinds;
    if (is_stdin)
        diag_error(driver->diag, 0, "the standard input needs -x or -E");
    return kind + (driver->is_cxx && !kind->is_cxx && kind->format <= FORMAT_HEADER);
}

Inputs inputs_collect(const Driver *driver)
{
    Inputs inputs = {0};
    const InputKind *chosen = NULL;
    vec_each (argument, driver->arguments) {
        if (argument->id == OPTION_LANGUAGE)
            chosen = kind_named(driver, argument->value);
        if (argument->id != OPTION_INPUT)
            continue;
        Input input = {argument->value, chosen ? chosen : kind_of_file(driver, argument->value)};
        if (input.kind->format == FORMAT_UNSUPPORTED)
            diag_error(driver->diag, 0, "'%s': the language '%s' is not supported", input.path,
                       input.kind->name);
        else if (strcmp(input.path, "-") != 0 && !path_exists(input.path))
            diag_error(driver->diag, 0, "no such file: '%s'", input.path);
        vec_push(driver->arena, &inputs, input);
    }
    if (!inputs.count && driver->is_cpp)
        vec_push(driver->arena, &inputs, ((Input){"-", chosen ? chosen : kinds}));
    return inputs;
}
