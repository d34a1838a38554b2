// An ELF relocatable object for x86-64, as sections, symbols and relocations in memory.
#ifndef CHIME_OBJECT_ELF_H
#define CHIME_OBJECT_ELF_H

#include "ir/module.h"
#include "object/bytes.h"

#include <elf.h>

// A symbol's number in its Elf, which is not its final place in the symbol table; 0 is none.
typedef uint32_t ElfSymbolId;

typedef struct {
    uint64_t offset;
    int64_t addend;
    ElfSymbolId symbol;
    uint32_t type;
} ElfRelocation;

typedef struct ElfSection {
    const char *name;
    Bytes bytes; // of SHT_NOBITS, only the size
    VEC(ElfRelocation) relocations;
    struct ElfSection *next_in_group;
    uint32_t type;
    uint32_t flags;
    uint32_t align;
    uint32_t entry_size;
    ElfSymbolId symbol;
    uint32_t index; // in the file
} ElfSection;

typedef struct {
    IrSymbol *ir;        // the name, binding and visibility; null in a section's own symbol
    ElfSection *section; // null if undefined, or common
    ElfSection *group;   // the first section of the group that this symbol names
    uint64_t value;
    uint64_t size;
    ElfSymbolId alias_of;
    uint32_t index; // in the file
    bool is_referenced;
} ElfSymbol;

typedef struct {
    Arena *arena;
    const char *source_name;
    VEC(ElfSection *) sections;
    VEC(ElfSymbol) symbols;
    InternSet shared_sections;
} Elf;

void elf_init(Elf *elf, Arena *arena, const char *source_name);

// A new section, which joins the COMDAT group that `group` names unless that is null.
ElfSection *elf_new_section(Elf *elf, const char *name, uint32_t type, uint32_t flags,
                            IrSymbol *group);

// The one section of this name outside any group. It gets the flags of all who ask for it.
ElfSection *elf_shared_section(Elf *elf, const char *name, uint32_t type, uint32_t flags);

// Pads the section so that what is added next has this alignment, and returns its offset.
uint64_t elf_align(ElfSection *section, uint32_t align);

ElfSymbolId elf_symbol(Elf *elf, IrSymbol *symbol);
ElfSymbolId elf_section_symbol(Elf *elf, ElfSection *section);
void elf_define(Elf *elf, IrSymbol *symbol, ElfSection *section, uint64_t offset, uint64_t size);
void elf_define_common(Elf *elf, IrSymbol *symbol, uint64_t size, uint32_t align);
void elf_define_alias(Elf *elf, IrSymbol *symbol, IrSymbol *target);

static inline void elf_relocate(Elf *elf, ElfSection *section, ElfRelocation relocation)
{
    vec_push(elf->arena, &section->relocations, relocation);
}

// Appends a field of `size` bytes for the linker to fill in.
void elf_add_reference(Elf *elf, ElfSection *section, uint32_t type, size_t size,
                       ElfSymbolId symbol, int64_t addend);

#endif
