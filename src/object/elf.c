#include "object/elf.h"

void elf_init(Elf *elf, Arena *arena, const char *source_name)
{
    *elf = (Elf){.arena = arena, .source_name = source_name};
    vec_push(arena, &elf->symbols, (ElfSymbol){0});
}

ElfSection *elf_new_section(Elf *elf, const char *name, uint32_t type, uint32_t flags,
                            IrSymbol *group)
{
    ElfSection *section = arena_new(elf->arena, ElfSection);
    *section = (ElfSection){
        .name = name, .bytes = {.arena = elf->arena}, .type = type, .flags = flags, .align = 1};
    vec_push(elf->arena, &elf->sections, section);
    if (group) {
        ElfSymbolId id = elf_symbol(elf, group);
        ElfSymbol *signature = &elf->symbols.items[id];
        section->flags |= SHF_GROUP;
        section->next_in_group = signature->group;
        signature->group = section;
    }
    return section;
}

static bool has_name(const void *section, const void *name)
{
    return strcmp(((const ElfSection *)section)->name, name) == 0;
}

ElfSection *elf_shared_section(Elf *elf, const char *name, uint32_t type, uint32_t flags)
{
    InternSlot *slot = intern_slot(elf->arena, &elf->shared_sections,
                                   hash_bytes(name, strlen(name)), has_name, name);
    if (!slot->item)
        slot->item = elf_new_section(elf, name, type, flags, NULL);
    ElfSection *section = slot->item;
    section->flags |= flags;
    return section;
}

uint64_t elf_align(ElfSection *section, uint32_t align)
{
    enum {
        BREAKPOINT = 0xCC
    };
    if (align > section->align)
        section->align = align;
    if (section->type == SHT_NOBITS)
        section->bytes.size = align_up(section->bytes.size, align);
    else
        bytes_align(&section->bytes, align, section->flags & SHF_EXECINSTR ? BREAKPOINT : 0);
    return section->bytes.size;
}

ElfSymbolId elf_symbol(Elf *elf, IrSymbol *symbol)
{
    if (!symbol->backend_index) {
        symbol->backend_index = elf->symbols.count;
        vec_push(elf->arena, &elf->symbols, (ElfSymbol){.ir = symbol});
    }
    return symbol->backend_index;
}

ElfSymbolId elf_section_symbol(Elf *elf, ElfSection *section)
{
    if (!section->symbol) {
        section->symbol = elf->symbols.count;
        vec_push(elf->arena, &elf->symbols, (ElfSymbol){.section = section});
    }
    return section->symbol;
}

void elf_define(Elf *elf, IrSymbol *symbol, ElfSection *section, uint64_t offset, uint64_t size)
{
    ElfSymbolId id = elf_symbol(elf, symbol);
    ElfSymbol *entry = &elf->symbols.items[id];
    entry->section = section;
    entry->value = offset;
    entry->size = size;
    symbol->is_defined = true;
}

void elf_define_common(Elf *elf, IrSymbol *symbol, uint64_t size, uint32_t align)
{
    elf_define(elf, symbol, NULL, align, size);
}

void elf_define_alias(Elf *elf, IrSymbol *symbol, IrSymbol *target)
{
    ElfSymbolId id = elf_symbol(elf, symbol);
    ElfSymbolId target_id = elf_symbol(elf, target);
    elf->symbols.items[id].alias_of = target_id;
}

void elf_add_reference(Elf *elf, ElfSection *section, uint32_t type, size_t size,
                       ElfSymbolId symbol, int64_t addend)
{
    elf_relocate(elf, section, (ElfRelocation){section->bytes.size, addend, symbol, type});
    bytes_add_number(&section->bytes, 0, size);
}
