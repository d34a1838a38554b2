// Make rules, for `-M` and its relatives.
#ifndef CHIME_DRIVER_DEPENDENCIES_H
#define CHIME_DRIVER_DEPENDENCIES_H

#include "driver/input.h"
#include "lex/preprocessor.h"

// Writes the rule, if the command line asks for one.
void dependencies_write(const Driver *driver, const Input *input, IncludePaths files);

#endif
