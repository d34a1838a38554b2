// The flags that control how messages look, and how many there are.
#ifndef CHIME_DRIVER_MESSAGE_FLAGS_H
#define CHIME_DRIVER_MESSAGE_FLAGS_H

#include "driver/driver.h"

void message_flags_apply(const Driver *driver);

#endif
