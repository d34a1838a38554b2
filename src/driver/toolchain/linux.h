// What the two files of the Linux toolchain share.
#ifndef CHIME_DRIVER_TOOLCHAIN_LINUX_H
#define CHIME_DRIVER_TOOLCHAIN_LINUX_H

#include "driver/toolchain/gcc.h"
#include "driver/toolchain/toolchain.h"

typedef struct {
    const char *name;
    const char *multiarch;
    const char *emulation; // the linker's name for it
    const char *loader;
} Machine;

// In the order of the names that `-unwindlib=` takes.
typedef enum {
    UNWINDER_LIBGCC,
    UNWINDER_LIBUNWIND,
    UNWINDER_NONE,
    UNWINDER_PLATFORM,
} Unwinder;

typedef struct {
    Toolchain base;
    const Machine *machine;
    GccInstallation gcc;
    const char *cross_root; // PREFIX/TRIPLE, where a cross GCC keeps the C library; or null
    bool uses_libcxx;
    bool uses_compiler_rt;
    Unwinder unwinder;
} Linux;

static inline const Linux *as_linux(const Toolchain *toolchain)
{
    return (const Linux *)toolchain;
}

// A part of compiler-rt, such as "asan"; the file need not exist.
const char *linux_compiler_rt_file(const Linux *system, const char *part, const char *extension);

Command linux_link_command(const Toolchain *toolchain, StringList inputs, const char *output);

#endif
