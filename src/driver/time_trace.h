// `-ftime-trace`. Without the flag, these do nothing.
#ifndef CHIME_DRIVER_TIME_TRACE_H
#define CHIME_DRIVER_TIME_TRACE_H

#include "driver/driver.h"
#include "driver/input.h"

void time_trace_begin(const Driver *driver);
void time_trace_write(const Driver *driver, const Input *input);

#endif
