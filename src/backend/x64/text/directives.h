// Assembly at file scope that holds no code: what it says of symbols, and plain data in sections.
#ifndef CHIME_BACKEND_X64_TEXT_DIRECTIVES_H
#define CHIME_BACKEND_X64_TEXT_DIRECTIVES_H

#include "object/elf.h"

// Whether `text` has only directives that directives_apply knows.
bool directives_are_known(Arena *arena, const char *text);

// Call it when everything else has been defined.
void directives_apply(Elf *elf, IrModule *module, const char *text);

#endif
