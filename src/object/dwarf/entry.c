// Encoding entries in .debug_info, with their abbreviations and strings.
#include "object/dwarf/writer.h"

// A string in .debug_str costs a 24-byte relocation, and pays only when the linker merges it.
enum {
    LONGEST_INLINE_STRING = 28
};

typedef struct {
    uint32_t code;
    uint32_t size;
    uint32_t words[MAX_ATTRIBUTES + 1]; // the tag and whether it has children; each name and form
} Abbreviation;

static bool is_same_abbreviation(const void *item, const void *key)
{
    const Abbreviation *a = item;
    const Abbreviation *b = key;
    return a->size == b->size && !memcmp(a->words, b->words, a->size * sizeof *a->words);
}

static uint32_t abbreviation_code(Dwarf *dwarf, bool has_children)
{
    const WaitingEntry *entry = &dwarf->waiting;
    Abbreviation wanted;
    wanted.size = entry->count + 1;
    wanted.words[0] = entry->tag << 8 | has_children;
    uint64_t hash = wanted.words[0];
    for (uint32_t i = 0; i < entry->count; i++) {
        wanted.words[i + 1] = (uint32_t)entry->attributes[i].name << 8 | entry->attributes[i].form;
        hash = hash * 31 + wanted.words[i + 1];
    }
    InternSlot *slot = intern_slot(dwarf->arena, &dwarf->known_abbreviations,
                                   (uint32_t)hash_mix(0, hash), is_same_abbreviation, &wanted);
    if (!slot->item) {
        wanted.code = ++dwarf->abbreviation_count;
        slot->item = arena_copy(dwarf->arena, &wanted, sizeof wanted);
        Bytes *out = &dwarf->abbreviations->bytes;
        bytes_add_uleb(out, wanted.code);
        for (uint32_t i = 0; i < wanted.size; i++) {
            bytes_add_uleb(out, wanted.words[i] >> 8);
            bytes_add_byte(out, wanted.words[i] & 0xFF);
        }
        bytes_add_number(out, 0, 2);
    }
    return ((const Abbreviation *)slot->item)->code;
}

static void write_expression(Dwarf *dwarf, const EntryAttribute *attribute)
{
    Bytes *out = &dwarf->info->bytes;
    bytes_add_uleb(out, dwarf->expression.size);
    if (attribute->symbol) {
        // The address is the first operation's operand.
        ElfRelocation relocation = {out->size + 1, (int64_t)attribute->number, attribute->symbol,
                                    dwarf->expression_relocation};
        elf_relocate(dwarf->elf, dwarf->info, relocation);
    }
    bytes_add(out, dwarf->expression.data, dwarf->expression.size);
}

static void write_attribute(Dwarf *dwarf, const EntryAttribute *attribute)
{
    Bytes *out = &dwarf->info->bytes;
    int64_t addend = (int64_t)attribute->number;
    switch (attribute->form) {
    case DW_FORM_ADDRX:
    case DW_FORM_RNGLISTX:
    case DW_FORM_UDATA: bytes_add_uleb(out, attribute->number); break;
    case DW_FORM_SDATA: bytes_add_sleb(out, addend); break;
    case DW_FORM_DATA4: bytes_add_number(out, attribute->number, 4); break;
    case DW_FORM_STRING: bytes_add_string(out, attribute->string); break;
    case DW_FORM_EXPRLOC: write_expression(dwarf, attribute); break;
    case DW_FORM_STRP:
    case DW_FORM_SEC_OFFSET:
        elf_add_reference(dwarf->elf, dwarf->info, R_X86_64_32, 4, attribute->symbol, addend);
        break;
    case DW_FORM_ADDR:
        if (attribute->symbol)
            elf_add_reference(dwarf->elf, dwarf->info, R_X86_64_64, 8, attribute->symbol, addend);
        else
            bytes_add_number(out, 0, 8);
        break;
    case DW_FORM_REF4:
        if (!attribute->node->backend_index)
            vec_push(dwarf->arena, &dwarf->forward_references,
                     ((ForwardReference){(uint32_t)out->size, attribute->node}));
        bytes_add_number(out, attribute->node->backend_index, 4);
        break;
    default: break;
    }
}

static void write_waiting(Dwarf *dwarf, bool has_children)
{
    WaitingEntry *entry = &dwarf->waiting;
    if (entry->node)
        entry->node->backend_index = (uint32_t)dwarf->info->bytes.size;
    bytes_add_uleb(&dwarf->info->bytes, abbreviation_code(dwarf, has_children));
    for (uint32_t i = 0; i < entry->count; i++)
        write_attribute(dwarf, &entry->attributes[i]);
    entry->tag = 0;
}

void dwarf_begin(Dwarf *dwarf, DwarfTag tag, DebugNode *node)
{
    if (dwarf->waiting.tag)
        write_waiting(dwarf, true);
    dwarf->waiting.tag = tag;
    dwarf->waiting.node = node;
    dwarf->waiting.count = 0;
}

void dwarf_end(Dwarf *dwarf)
{
    if (dwarf->waiting.tag)
        write_waiting(dwarf, false);
    else
        bytes_add_byte(&dwarf->info->bytes, 0);
}

void dwarf_string(Dwarf *dwarf, DwarfAttribute name, const char *string)
{
    if (!string || !*string)
        return;
    size_t length = strlen(string);
    if (length <= LONGEST_INLINE_STRING || dwarf->split) {
        dwarf_attach(dwarf,
                     (EntryAttribute){.name = name, .form = DW_FORM_STRING, .string = string});
        return;
    }
    if (!dwarf->strings) {
        dwarf->strings =
            elf_new_section(dwarf->elf, ".debug_str", SHT_PROGBITS, SHF_MERGE | SHF_STRINGS, NULL);
        dwarf->strings->entry_size = 1;
    }
    dwarf_attach(dwarf, (EntryAttribute){.name = name,
                                         .form = DW_FORM_STRP,
                                         .symbol = elf_section_symbol(dwarf->elf, dwarf->strings),
                                         .number = dwarf->strings->bytes.size});
    bytes_add(&dwarf->strings->bytes, string, length + 1);
}

Bytes *dwarf_expression(Dwarf *dwarf, DwarfAttribute name)
{
    dwarf_attach(dwarf, (EntryAttribute){.name = name, .form = DW_FORM_EXPRLOC});
    dwarf->expression.size = 0;
    return &dwarf->expression;
}

void dwarf_symbol_location(Dwarf *dwarf, IrSymbol *symbol, uint64_t offset)
{
    Bytes *expression = dwarf_expression(dwarf, DW_AT_LOCATION);
    EntryAttribute *attribute = &dwarf->waiting.attributes[dwarf->waiting.count - 1];
    dwarf->expression_relocation = symbol->tls ? R_X86_64_DTPOFF64 : R_X86_64_64;
    if (dwarf->split) {
        bytes_add_byte(expression, symbol->tls ? DW_OP_GNU_CONST_INDEX : DW_OP_ADDRX);
        bytes_add_uleb(expression, dwarf_address_index(dwarf, dwarf->expression_relocation,
                                                       elf_symbol(dwarf->elf, symbol), offset));
    } else {
        attribute->symbol = elf_symbol(dwarf->elf, symbol);
        attribute->number = offset;
        bytes_add_byte(expression, symbol->tls ? DW_OP_CONST8U : DW_OP_ADDR);
        bytes_add_number(expression, 0, 8);
    }
    if (symbol->tls)
        bytes_add_byte(expression, DW_OP_GNU_PUSH_TLS_ADDRESS);
}

void dwarf_begin_unit(Dwarf *dwarf, unsigned kind)
{
    Elf *elf = dwarf->elf;
    dwarf->abbreviations = dwarf_new_section(dwarf, ".debug_abbrev");
    dwarf->info = dwarf_new_section(dwarf, ".debug_info");
    dwarf->known_abbreviations = (InternSet){0};
    dwarf->abbreviation_count = 0;
    dwarf->forward_references.count = 0;
    dwarf->expression.arena = dwarf->arena;
    Bytes *out = &dwarf->info->bytes;
    bytes_add_number(out, 0, 4);
    bytes_add_number(out, dwarf->options.version, 2);
    if (dwarf->options.version >= 5) {
        bytes_add_byte(out, kind);
        bytes_add_byte(out, 8); // the size of an address
    }
    if (dwarf->split)
        bytes_add_number(out, 0, 4);
    else
        elf_add_reference(elf, dwarf->info, R_X86_64_32, 4,
                          elf_section_symbol(elf, dwarf->abbreviations), 0);
    if (kind != DW_UT_COMPILE)
        bytes_add_number(out, 0, 8); // room for the number that joins the two halves
    if (dwarf->options.version < 5)
        bytes_add_byte(out, 8);
}

void dwarf_end_unit(Dwarf *dwarf)
{
    Bytes *out = &dwarf->info->bytes;
    bytes_patch_length(out, 0);
    vec_each (reference, dwarf->forward_references)
        bytes_patch32(out, reference->offset, reference->node->backend_index);
    bytes_add_byte(&dwarf->abbreviations->bytes, 0);
}
