#include "object/elf_writer.h"

typedef struct {
    Elf *elf;
    Bytes file;
    Bytes headers;
    Bytes strings; // of sections and symbols alike
    Bytes symbols;
    Bytes extended_indices; // one for each symbol, if there are too many sections for 16 bits
    InternSet section_names;
    uint32_t symbol_table_index;
    uint32_t first_global;
} Writer;

typedef struct {
    const char *name;
    uint32_t offset; // of ".rela" and then the name
} SectionName;

static const char relocation_prefix[] = ".rela";

static void resolve_aliases(Elf *elf)
{
    vec_each (symbol, elf->symbols) {
        const ElfSymbol *target = symbol;
        for (uint32_t steps = 0; target->alias_of && steps < elf->symbols.count; steps++)
            target = &elf->symbols.items[target->alias_of];
        symbol->section = target->section;
        symbol->value = target->value + (symbol->alias_of ? symbol->ir->alias_offset : 0);
        symbol->size = target->size;
    }
}

// The linker needs the symbol itself to find a merged string or to make a table entry.
static bool can_use_section_instead(const ElfSymbol *symbol, uint32_t type)
{
    if (!symbol->ir || symbol->ir->linkage != IR_LINK_PRIVATE || !symbol->section)
        return false;
    if (symbol->section->flags & (SHF_MERGE | SHF_TLS))
        return false;
    return type == R_X86_64_64 || type == R_X86_64_PC32 || type == R_X86_64_PLT32;
}

static void mark_referenced_symbols(Elf *elf)
{
    vec_each (section, elf->sections) {
        vec_each (relocation, (*section)->relocations) {
            const ElfSymbol *symbol = &elf->symbols.items[relocation->symbol];
            if (can_use_section_instead(symbol, relocation->type)) {
                relocation->addend += (int64_t)symbol->value;
                relocation->symbol = elf_section_symbol(elf, symbol->section);
            }
            elf->symbols.items[relocation->symbol].is_referenced = true;
        }
    }
}

// The order is: none, the groups, each section and its relocations, then the tables.
static void number_sections(Writer *writer)
{
    uint32_t next = 1;
    vec_each (symbol, writer->elf->symbols)
        next += symbol->group != NULL;
    vec_each (section, writer->elf->sections) {
        (*section)->index = next;
        next += (*section)->relocations.count ? 2 : 1;
    }
    writer->symbol_table_index = next;
}

static bool needs_extended_indices(const Writer *writer)
{
    return writer->symbol_table_index >= SHN_LORESERVE;
}

static uint32_t add_string(Writer *writer, const char *string)
{
    uint32_t offset = (uint32_t)writer->strings.size;
    bytes_add_string(&writer->strings, string);
    return offset;
}

// The prefix tells the linker to leave the symbol out of its output.
static uint32_t add_symbol_name(Writer *writer, const IrSymbol *symbol)
{
    uint32_t offset = (uint32_t)writer->strings.size;
    if (symbol->linkage == IR_LINK_PRIVATE)
        bytes_add(&writer->strings, ".L", strlen(".L"));
    add_string(writer, symbol->name);
    return offset;
}

static bool is_common(const ElfSymbol *symbol)
{
    return symbol->ir && symbol->ir->is_defined && symbol->ir->linkage == IR_LINK_COMMON &&
           !symbol->section;
}

// A name that serves only as a group's signature.
static bool is_bare_signature(const ElfSymbol *symbol)
{
    return symbol->group && !symbol->section && !symbol->is_referenced;
}

static unsigned binding_of(const ElfSymbol *symbol)
{
    if (!symbol->ir || is_bare_signature(symbol))
        return STB_LOCAL;
    switch (symbol->ir->linkage) {
    case IR_LINK_INTERNAL:
    case IR_LINK_PRIVATE: return symbol->section ? STB_LOCAL : STB_GLOBAL;
    case IR_LINK_ONCE:
    case IR_LINK_WEAK_ODR: return symbol->section ? STB_WEAK : STB_GLOBAL;
    case IR_LINK_WEAK: return STB_WEAK;
    default: return STB_GLOBAL;
    }
}

static unsigned type_of(const ElfSymbol *symbol)
{
    if (!symbol->ir)
        return STT_SECTION;
    if (symbol->ir->tls)
        return STT_TLS;
    if ((!symbol->section && !is_common(symbol)) || symbol->ir->kind == IR_SYMBOL_LABEL)
        return STT_NOTYPE;
    if (symbol->ir->is_indirect)
        return STT_GNU_IFUNC;
    return symbol->ir->kind == IR_SYMBOL_FUNCTION ? STT_FUNC : STT_OBJECT;
}

static bool is_listed(const ElfSymbol *symbol)
{
    if (symbol->is_referenced || symbol->group)
        return true;
    return symbol->ir && symbol->ir->linkage != IR_LINK_PRIVATE &&
           (symbol->section || is_common(symbol));
}

static uint32_t add_symbol_entry(Writer *writer, Elf64_Sym entry, const ElfSection *section)
{
    if (section)
        entry.st_shndx = section->index < SHN_LORESERVE ? (uint16_t)section->index : SHN_XINDEX;
    if (needs_extended_indices(writer))
        bytes_add_number(&writer->extended_indices,
                         entry.st_shndx == SHN_XINDEX ? section->index : 0, 4);
    bytes_add(&writer->symbols, &entry, sizeof entry);
    return (uint32_t)(writer->symbols.size / sizeof entry) - 1;
}

static void add_symbols(Writer *writer, bool locals)
{
    static const uint8_t visibilities[] = {STV_DEFAULT, STV_HIDDEN, STV_PROTECTED};
    vec_each (symbol, writer->elf->symbols) {
        unsigned binding = binding_of(symbol);
        if ((binding == STB_LOCAL) != locals || !is_listed(symbol))
            continue;
        Elf64_Sym entry = {.st_name = symbol->ir ? add_symbol_name(writer, symbol->ir) : 0,
                           .st_info = (uint8_t)ELF64_ST_INFO(binding, type_of(symbol)),
                           .st_other = locals ? STV_DEFAULT : visibilities[symbol->ir->visibility],
                           .st_shndx = is_common(symbol) ? SHN_COMMON : SHN_UNDEF,
                           .st_value = symbol->value,
                           .st_size = symbol->size};
        const ElfSection *section = is_bare_signature(symbol) ? symbol->group : symbol->section;
        symbol->index = add_symbol_entry(writer, entry, section);
    }
}

static void build_symbol_table(Writer *writer)
{
    const Elf *elf = writer->elf;
    size_t name_size = 0;
    vec_each (symbol, elf->symbols)
        name_size += symbol->ir ? strlen(symbol->ir->name) + sizeof ".L" : 0;
    bytes_reserve(&writer->strings, name_size + 1024);
    bytes_reserve(&writer->symbols, (elf->symbols.count + 1) * sizeof(Elf64_Sym));

    add_string(writer, "");
    add_symbol_entry(writer, (Elf64_Sym){0}, NULL);
    Elf64_Sym file = {.st_name = add_string(writer, elf->source_name),
                      .st_info = ELF64_ST_INFO(STB_LOCAL, STT_FILE),
                      .st_shndx = SHN_ABS};
    add_symbol_entry(writer, file, NULL);
    add_symbols(writer, true);
    writer->first_global = (uint32_t)(writer->symbols.size / sizeof(Elf64_Sym));
    add_symbols(writer, false);
}

static bool is_section_name(const void *entry, const void *name)
{
    return strcmp(((const SectionName *)entry)->name, name) == 0;
}

// The name of a section's relocations ends with the section's own.
static uint32_t relocation_name(Writer *writer, const char *name)
{
    Arena *arena = writer->elf->arena;
    InternSlot *slot = intern_slot(arena, &writer->section_names, hash_bytes(name, strlen(name)),
                                   is_section_name, name);
    if (!slot->item) {
        SectionName entry = {name, (uint32_t)writer->strings.size};
        bytes_add(&writer->strings, relocation_prefix, strlen(relocation_prefix));
        add_string(writer, name);
        slot->item = arena_copy(arena, &entry, sizeof entry);
    }
    return ((const SectionName *)slot->item)->offset;
}

// Starts a section's content, which the caller adds to the file before end_section.
static Elf64_Shdr begin_section(Writer *writer, uint32_t name, uint32_t type, uint32_t align)
{
    bytes_align(&writer->file, align < 8 ? align : 8, 0);
    return (Elf64_Shdr){
        .sh_name = name, .sh_type = type, .sh_offset = writer->file.size, .sh_addralign = align};
}

static void end_section(Writer *writer, Elf64_Shdr *header)
{
    if (header->sh_type != SHT_NOBITS)
        header->sh_size = writer->file.size - header->sh_offset;
    bytes_add(&writer->headers, header, sizeof *header);
}

static void write_groups(Writer *writer)
{
    uint32_t name = add_string(writer, ".group");
    vec_each (symbol, writer->elf->symbols) {
        if (!symbol->group)
            continue;
        Elf64_Shdr header = begin_section(writer, name, SHT_GROUP, 4);
        header.sh_link = writer->symbol_table_index;
        header.sh_info = symbol->index;
        header.sh_entsize = 4;
        bytes_add_number(&writer->file, GRP_COMDAT, 4);
        for (const ElfSection *member = symbol->group; member; member = member->next_in_group) {
            bytes_add_number(&writer->file, member->index, 4);
            if (member->relocations.count)
                bytes_add_number(&writer->file, member->index + 1, 4);
        }
        end_section(writer, &header);
    }
}

static void write_section(Writer *writer, const ElfSection *section)
{
    uint32_t name = relocation_name(writer, section->name);
    Elf64_Shdr header =
        begin_section(writer, name + strlen(relocation_prefix), section->type, section->align);
    header.sh_flags = section->flags;
    header.sh_entsize = section->entry_size;
    header.sh_size = section->bytes.size;
    if (section->type != SHT_NOBITS)
        bytes_add(&writer->file, section->bytes.data, section->bytes.size);
    end_section(writer, &header);
    if (!section->relocations.count)
        return;

    header = begin_section(writer, name, SHT_RELA, 8);
    header.sh_flags = SHF_INFO_LINK | (section->flags & SHF_GROUP);
    header.sh_link = writer->symbol_table_index;
    header.sh_info = section->index;
    header.sh_entsize = sizeof(Elf64_Rela);
    vec_each (relocation, section->relocations) {
        uint32_t symbol = writer->elf->symbols.items[relocation->symbol].index;
        Elf64_Rela entry = {relocation->offset, ELF64_R_INFO(symbol, relocation->type),
                            relocation->addend};
        bytes_add(&writer->file, &entry, sizeof entry);
    }
    end_section(writer, &header);
}

static void write_tables(Writer *writer)
{
    Elf64_Shdr header = begin_section(writer, add_string(writer, ".symtab"), SHT_SYMTAB, 8);
    header.sh_link = writer->symbol_table_index + 1;
    header.sh_info = writer->first_global;
    header.sh_entsize = sizeof(Elf64_Sym);
    bytes_add(&writer->file, writer->symbols.data, writer->symbols.size);
    end_section(writer, &header);

    uint32_t indices_name =
        needs_extended_indices(writer) ? add_string(writer, ".symtab_shndx") : 0;
    header = begin_section(writer, add_string(writer, ".strtab"), SHT_STRTAB, 1);
    bytes_add(&writer->file, writer->strings.data, writer->strings.size);
    end_section(writer, &header);
    if (!indices_name)
        return;

    header = begin_section(writer, indices_name, SHT_SYMTAB_SHNDX, 4);
    header.sh_link = writer->symbol_table_index;
    header.sh_entsize = 4;
    bytes_add(&writer->file, writer->extended_indices.data, writer->extended_indices.size);
    end_section(writer, &header);
}

// Counts that do not fit the file's header go in that of section 0.
static void write_headers(Writer *writer)
{
    size_t count = writer->headers.size / sizeof(Elf64_Shdr);
    uint32_t strings_index = writer->symbol_table_index + 1;
    Elf64_Shdr overflow = {.sh_size = count < SHN_LORESERVE ? 0 : count,
                           .sh_link = strings_index < SHN_LORESERVE ? 0 : strings_index};
    memcpy(writer->headers.data, &overflow, sizeof overflow);
    bytes_align(&writer->file, 8, 0);
    Elf64_Ehdr header = {
        .e_ident = {ELFMAG0, ELFMAG1, ELFMAG2, ELFMAG3, ELFCLASS64, ELFDATA2LSB, EV_CURRENT},
        .e_type = ET_REL,
        .e_machine = EM_X86_64,
        .e_version = EV_CURRENT,
        .e_shoff = writer->file.size,
        .e_ehsize = sizeof(Elf64_Ehdr),
        .e_shentsize = sizeof(Elf64_Shdr),
        .e_shnum = overflow.sh_size ? 0 : (uint16_t)count,
        .e_shstrndx = overflow.sh_link ? SHN_XINDEX : (uint16_t)strings_index,
    };
    vec_each (section, writer->elf->sections) {
        if ((*section)->flags & SHF_GNU_RETAIN)
            header.e_ident[EI_OSABI] = ELFOSABI_GNU;
    }
    vec_each (symbol, writer->elf->symbols) {
        if (symbol->alias_of && symbol->ir->is_indirect)
            header.e_ident[EI_OSABI] = ELFOSABI_GNU;
    }
    memcpy(writer->file.data, &header, sizeof header);
    bytes_add(&writer->file, writer->headers.data, writer->headers.size);
}

// Nearly always enough, so that the file is not copied as it grows.
static size_t estimate_size(const Writer *writer)
{
    enum {
        PADDING_AND_GROUP_ENTRY = 16,
        SLACK = 4096
    };
    size_t size = SLACK + writer->strings.size + writer->symbols.size;
    size += writer->symbol_table_index * (sizeof(Elf64_Shdr) + PADDING_AND_GROUP_ENTRY);
    vec_each (section, writer->elf->sections) {
        size += (*section)->type == SHT_NOBITS ? 0 : (*section)->bytes.size;
        size += (*section)->relocations.count * sizeof(Elf64_Rela);
    }
    return size;
}

Bytes elf_write(Elf *elf)
{
    Bytes empty = {.arena = elf->arena};
    Writer writer = {.elf = elf,
                     .file = empty,
                     .headers = empty,
                     .strings = empty,
                     .symbols = empty,
                     .extended_indices = empty};
    resolve_aliases(elf);
    mark_referenced_symbols(elf);
    number_sections(&writer);
    build_symbol_table(&writer);

    bytes_reserve(&writer.file, estimate_size(&writer));
    bytes_reserve(&writer.headers, (writer.symbol_table_index + 3) * sizeof(Elf64_Shdr));
    bytes_fill(&writer.file, 0, sizeof(Elf64_Ehdr));
    bytes_fill(&writer.headers, 0, sizeof(Elf64_Shdr));
    write_groups(&writer);
    vec_each (section, elf->sections)
        write_section(&writer, *section);
    write_tables(&writer);
    write_headers(&writer);
    return writer.file;
}
