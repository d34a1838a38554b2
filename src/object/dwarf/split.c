// Split DWARF 5. The entries go to a file of their own, which the linker never sees; it names
// addresses by their places in a table. The object keeps that table, the lines and a skeleton.
#include "object/dwarf/writer.h"
#include "object/elf_writer.h"

enum {
    ADDRESS_TABLE_HEADER_SIZE = 8,
    RANGE_LISTS_HEADER_SIZE = 12,
    UNIT_ID_OFFSET = 12,
};

void dwarf_begin_split(Dwarf *dwarf)
{
    dwarf->split = arena_new(dwarf->arena, Elf);
    elf_init(dwarf->split, dwarf->arena, dwarf->elf->source_name);
    dwarf->addresses = elf_new_section(dwarf->elf, ".debug_addr", SHT_PROGBITS, 0, NULL);
    Bytes *out = &dwarf->addresses->bytes;
    bytes_add_number(out, 0, 4);
    bytes_add_number(out, dwarf->options.version, 2);
    bytes_add_number(out, sizeof(uint64_t), 2); // the size of an address; no segments
}

ElfSection *dwarf_new_section(Dwarf *dwarf, const char *name)
{
    if (!dwarf->split)
        return elf_new_section(dwarf->elf, name, SHT_PROGBITS, 0, NULL);
    return elf_new_section(dwarf->split, arena_format(dwarf->arena, "%s.dwo", name), SHT_PROGBITS,
                           SHF_EXCLUDE, NULL);
}

uint64_t dwarf_address_index(Dwarf *dwarf, uint32_t relocation, ElfSymbolId symbol, uint64_t offset)
{
    uint64_t index = (dwarf->addresses->bytes.size - ADDRESS_TABLE_HEADER_SIZE) / sizeof(uint64_t);
    elf_add_reference(dwarf->elf, dwarf->addresses, relocation, sizeof(uint64_t), symbol,
                      (int64_t)offset);
    return index;
}

// Entries name a list by its number, so a table of offsets goes between the header and the lists.
static void index_range_lists(Dwarf *dwarf)
{
    Bytes lists = dwarf->ranges->bytes;
    Bytes *out = &dwarf->ranges->bytes;
    uint32_t count = dwarf->range_list_offsets.count;
    *out = (Bytes){.arena = dwarf->arena};
    bytes_add(out, lists.data, RANGE_LISTS_HEADER_SIZE - sizeof count);
    bytes_add_number(out, count, sizeof count);
    vec_each (offset, dwarf->range_list_offsets)
        bytes_add_number(out, *offset - RANGE_LISTS_HEADER_SIZE + count * sizeof count,
                         sizeof count);
    bytes_add(out, lists.data + RANGE_LISTS_HEADER_SIZE, lists.size - RANGE_LISTS_HEADER_SIZE);
    bytes_patch_length(out, 0);
}

static void set_unit_id(Dwarf *dwarf, uint64_t id)
{
    memcpy(dwarf->info->bytes.data + UNIT_ID_OFFSET, &id, sizeof id);
}

Bytes dwarf_end_split(Dwarf *dwarf)
{
    const Bytes *info = &dwarf->info->bytes;
    const char *path = dwarf_mapped_path(dwarf, dwarf->options.split_path);
    uint64_t id =
        (uint64_t)hash_bytes(path, strlen(path)) << 32 | hash_bytes(info->data, info->size);
    set_unit_id(dwarf, id);
    if (dwarf->ranges)
        index_range_lists(dwarf);
    bytes_patch_length(&dwarf->addresses->bytes, 0);
    Bytes file = elf_write(dwarf->split);

    dwarf->split = NULL;
    dwarf->ranges = NULL;
    dwarf_begin_unit(dwarf, DW_UT_SKELETON);
    set_unit_id(dwarf, id);
    dwarf_begin(dwarf, DW_TAG_SKELETON_UNIT, NULL);
    dwarf_string(dwarf, DW_AT_DWO_NAME, path);
    dwarf_attach(dwarf, (EntryAttribute){.name = DW_AT_ADDR_BASE,
                                         .form = DW_FORM_SEC_OFFSET,
                                         .symbol = elf_section_symbol(dwarf->elf, dwarf->addresses),
                                         .number = ADDRESS_TABLE_HEADER_SIZE});
    dwarf_attach_unit_code(dwarf);
    dwarf_end(dwarf);
    dwarf_end_unit(dwarf);
    return file;
}
