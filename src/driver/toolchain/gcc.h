// Finding the GCC installation, which supplies start files, libgcc and libstdc++.
#ifndef CHIME_DRIVER_TOOLCHAIN_GCC_H
#define CHIME_DRIVER_TOOLCHAIN_GCC_H

#include "driver/driver.h"

// `folder` is PREFIX/lib/gcc/TRIPLE/VERSION. All are null if there is no installation.
typedef struct {
    const char *folder;
    const char *prefix;
    const char *triple;
    const char *version;
    const char *variant; // "/32" if it is one for x86-64 that serves 32-bit x86; else ""
} GccInstallation;

GccInstallation gcc_find(const Driver *driver, const char *sysroot);

#endif
