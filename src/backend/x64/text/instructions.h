// Assembling the text of an `asm` statement, once its operands have been put in.
#ifndef CHIME_BACKEND_X64_TEXT_INSTRUCTIONS_H
#define CHIME_BACKEND_X64_TEXT_INSTRUCTIONS_H

#include "backend/x64/assembler.h"

// False if the text is wrong, or needs a full assembler: for symbols, labels that are not its own,
// directives other than `.byte`, or a rare instruction. The code is then of no use.
bool instructions_assemble(Assembler *as, Arena *arena, const char *text);

#endif
