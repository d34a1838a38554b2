// The flags that control diagnostics.
#ifndef CHIME_DRIVER_WARNING_FLAGS_H
#define CHIME_DRIVER_WARNING_FLAGS_H

#include "driver/driver.h"

// Applies them to `driver->diag`, and warns of unknown names.
void warning_flags_apply(const Driver *driver);

// `name` is without `-W`.
bool warning_exists(const char *name);

#endif
