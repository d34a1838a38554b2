// The options that ask a question: `--version`, `--help`, `-print-file-name=`...
#ifndef CHIME_DRIVER_QUERY_H
#define CHIME_DRIVER_QUERY_H

#include "driver/driver.h"

void query_answer(const Driver *driver, const Argument *query);
void query_print_version(const Driver *driver, FILE *file);

// Whether the answer needs `driver->toolchain`.
bool query_needs_toolchain(const Argument *query);

#endif
