// The folders that `#include` searches.
#ifndef CHIME_DRIVER_INCLUDE_PATH_H
#define CHIME_DRIVER_INCLUDE_PATH_H

#include "driver/driver.h"
#include "lex/preprocessor.h"

// Leaves out missing and repeated folders, and prints the list under `-v`.
IncludePaths include_path_build(const Driver *driver, bool is_cxx, uint32_t *first_angled);

#endif
