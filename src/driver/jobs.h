// From inputs to outputs: compiles each input, then links.
#ifndef CHIME_DRIVER_JOBS_H
#define CHIME_DRIVER_JOBS_H

#include "driver/driver.h"

// False if anything fails.
bool jobs_run(const Driver *driver);

#endif
