// Laying an Elf out as a file.
#ifndef CHIME_OBJECT_ELF_WRITER_H
#define CHIME_OBJECT_ELF_WRITER_H

#include "object/elf.h"

// Resolves the aliases and numbers the sections and symbols, so nothing may be added afterwards.
Bytes elf_write(Elf *elf);

#endif
