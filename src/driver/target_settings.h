// The target that the command line chooses, with its processor and its changes to the ABI.
#ifndef CHIME_DRIVER_TARGET_SETTINGS_H
#define CHIME_DRIVER_TARGET_SETTINGS_H

#include "driver/driver.h"

// Sets `driver->target`, and reports invalid values. False if chime cannot compile for it: the
// triple is then set unless it is unknown, and only an unknown one has been reported.
bool settings_choose_target(Driver *driver, const char *usual_triple);

#endif
