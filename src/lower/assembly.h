// The few forms of `asm` that need no assembler.
#ifndef CHIME_LOWER_ASSEMBLY_H
#define CHIME_LOWER_ASSEMBLY_H

#include "lower/state.h"

void lower_assembly(Function *fn, const Stmt *stmt);
void lower_file_assembly(Lowering *unit, const char *text);

#endif
