// The names by which inline assembly knows the registers.
#ifndef CHIME_TARGET_REGISTERS_H
#define CHIME_TARGET_REGISTERS_H

#include "target/target.h"

// LLVM's name for a register that a program names in a clobber or an `asm` label; null if the
// processor has none such.
const char *target_register(Arena *arena, const Target *target, const char *name);

#endif
