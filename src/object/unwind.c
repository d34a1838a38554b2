#include "object/unwind.h"

enum {
    DW_CFA_ADVANCE_LOC1 = 0x02,
    DW_CFA_ADVANCE_LOC4 = 0x04,
    DW_CFA_REMEMBER_STATE = 0x0A,
    DW_CFA_RESTORE_STATE = 0x0B,
    DW_CFA_DEF_CFA = 0x0C,
    DW_CFA_DEF_CFA_REGISTER = 0x0D,
    DW_CFA_DEF_CFA_OFFSET = 0x0E,
    DW_CFA_ADVANCE_LOC = 0x40,
    DW_CFA_OFFSET = 0x80,

    DWARF_RBP = 6,
    DWARF_RSP = 7,
    DWARF_RETURN_ADDRESS = 16,

    // Pointer encodings.
    ENCODE_ULEB = 0x01,
    ENCODE_RELATIVE = 0x1B,          // 32 signed bits, from the field itself
    ENCODE_INDIRECT_RELATIVE = 0x9B, // likewise, to a pointer
    ENCODE_OMITTED = 0xFF,
};

// Read-only tables reach other symbols through pointers, which the dynamic linker can write.
static void define_pointer(Elf *elf, IrSymbol *pointer, ElfSection *section, IrSymbol *target)
{
    elf_define(elf, pointer, section, elf_align(section, 8), 8);
    elf_add_reference(elf, section, R_X86_64_64, 8, elf_symbol(elf, target), 0);
}

static ElfSymbolId personality_pointer(UnwindTables *tables, IrSymbol *personality)
{
    Elf *elf = tables->elf;
    const char *name = arena_format(elf->arena, "DW.ref.%s", personality->name);
    IrSymbol *pointer = ir_symbol(tables->module, name, IR_SYMBOL_DATA);
    pointer->linkage = IR_LINK_ONCE;
    pointer->visibility = IR_VISIBILITY_HIDDEN;
    define_pointer(elf, pointer,
                   elf_new_section(elf, ".data", SHT_PROGBITS, SHF_ALLOC | SHF_WRITE, pointer),
                   personality);
    return elf_symbol(elf, pointer);
}

static ElfSymbolId type_pointer(UnwindTables *tables, IrSymbol *type)
{
    Elf *elf = tables->elf;
    void **slot = map_slot(elf->arena, &tables->type_pointers, type);
    if (!*slot) {
        *slot = ir_private_symbol(tables->module, IR_SYMBOL_DATA);
        define_pointer(elf, *slot,
                       elf_shared_section(elf, ".data.rel.ro", SHT_PROGBITS, SHF_ALLOC | SHF_WRITE),
                       type);
    }
    return elf_symbol(elf, *slot);
}

// --- The exception table

typedef struct {
    FunctionCode *code;
    Bytes call_sites;
    Bytes actions;
    Bytes filters;
} ExceptionTable;

static int64_t selector_of(ExceptionTable *table, const IrClause *clause)
{
    if (!clause->is_filter)
        return code_type_id(table->code, clause->type);
    int64_t selector = -1 - (int64_t)table->filters.size;
    for (uint32_t i = 0; i < clause->allowed_count; i++)
        bytes_add_uleb(&table->filters, code_type_id(table->code, clause->allowed[i]));
    bytes_add_byte(&table->filters, 0);
    return selector;
}

// Returns 1 more than the offset of the pad's chain of actions, or 0 for a plain cleanup.
static uint32_t add_actions(ExceptionTable *table, const IrInst *pad)
{
    if (!pad->b)
        return 0;
    uint32_t start = (uint32_t)table->actions.size + 1;
    for (uint32_t i = 0; i < pad->b; i++) {
        const IrClause *clause = &table->code->ir->clauses.items[pad->a + i];
        bytes_add_sleb(&table->actions, selector_of(table, clause));
        bytes_add_byte(&table->actions, i + 1 < pad->b || pad->detail); // the distance to the next
    }
    if (pad->detail)
        bytes_add_number(&table->actions, 0, 2);
    return start;
}

static void add_call_sites(ExceptionTable *table)
{
    IrFunction *f = table->code->ir;
    uint32_t *actions = arena_array(&f->arena, uint32_t, f->blocks.count);
    vec_each (site, table->code->call_sites) {
        if (site->unwind && !actions[site->unwind])
            actions[site->unwind] =
                add_actions(table, &f->insts.items[f->blocks.items[site->unwind].first]);
        bytes_add_uleb(&table->call_sites, site->start);
        bytes_add_uleb(&table->call_sites, site->end - site->start);
        bytes_add_uleb(&table->call_sites, site->pad);
        bytes_add_uleb(&table->call_sites, actions[site->unwind]);
    }
}

static ElfSection *exception_section(UnwindTables *tables, const IrSymbol *function)
{
    const char *name = ".gcc_except_table";
    if (tables->function_sections)
        name = arena_format(tables->elf->arena, "%s.%s", name, function->name);
    if (function->comdat)
        return elf_new_section(tables->elf, name, SHT_PROGBITS, SHF_ALLOC, function->comdat);
    return elf_shared_section(tables->elf, name, SHT_PROGBITS, SHF_ALLOC);
}

// Types are numbered backwards from the end of their table, where the filters begin.
static void write_exception_table(UnwindTables *tables, FunctionCode *code, ElfSection *section)
{
    Bytes empty = {.arena = &code->ir->arena};
    ExceptionTable table = {code, empty, empty, empty};
    add_call_sites(&table);
    Bytes body = empty;
    bytes_add_byte(&body, ENCODE_ULEB);
    bytes_add_uleb(&body, table.call_sites.size);
    bytes_add(&body, table.call_sites.data, table.call_sites.size);
    bytes_add(&body, table.actions.data, table.actions.size);

    Bytes *out = &section->bytes;
    bool has_types = code->catch_types.count || table.filters.size;
    bytes_add_byte(out, ENCODE_OMITTED); // landing pads count from the function's start
    bytes_add_byte(out, has_types ? ENCODE_INDIRECT_RELATIVE : ENCODE_OMITTED);
    if (has_types)
        bytes_add_uleb(out, body.size + 4 * (size_t)code->catch_types.count);
    bytes_add(out, body.data, body.size);
    for (uint32_t i = code->catch_types.count; i-- > 0;) {
        IrSymbol *type = code->catch_types.items[i];
        if (type)
            elf_add_reference(tables->elf, section, R_X86_64_PC32, 4, type_pointer(tables, type),
                              0);
        else
            bytes_add_number(out, 0, 4);
    }
    bytes_add(out, table.filters.data, table.filters.size);
}

// --- Frames

static size_t begin_entry(Bytes *out)
{
    bytes_add_number(out, 0, 4);
    return out->size - 4;
}

static void end_entry(Bytes *out, size_t start)
{
    bytes_align(out, 4, 0);
    bytes_patch_length(out, start);
}

static void add_units(Bytes *out)
{
    bytes_add_uleb(out, 1);  // of code
    bytes_add_sleb(out, -8); // of the stack
    bytes_add_byte(out, DWARF_RETURN_ADDRESS);
}

static const uint8_t at_entry[] = {DW_CFA_DEF_CFA, DWARF_RSP, 8,
                                   DW_CFA_OFFSET | DWARF_RETURN_ADDRESS, 1};

static uint32_t common_entry(UnwindTables *tables, IrSymbol *personality)
{
    vec_each (entry, tables->common_entries) {
        if (entry->personality == personality)
            return entry->offset;
    }
    Bytes *out = &tables->frames->bytes;
    size_t start = begin_entry(out);
    bytes_add_number(out, 0, 4); // marks a common entry
    bytes_add_byte(out, 1);      // version
    bytes_add_string(out, personality ? "zPLR" : "zR");
    add_units(out);
    bytes_add_uleb(out, personality ? 7 : 1); // the size of what the letters stand for
    if (personality) {
        bytes_add_byte(out, ENCODE_INDIRECT_RELATIVE);
        elf_add_reference(tables->elf, tables->frames, R_X86_64_PC32, 4,
                          personality_pointer(tables, personality), 0);
        bytes_add_byte(out, ENCODE_RELATIVE);
    }
    bytes_add_byte(out, ENCODE_RELATIVE);
    bytes_add(out, at_entry, sizeof at_entry);
    end_entry(out, start);
    CommonFrameEntry entry = {personality, (uint32_t)start};
    vec_push(tables->elf->arena, &tables->common_entries, entry);
    return entry.offset;
}

static void advance(Bytes *out, uint32_t distance)
{
    if (distance < 0x40) {
        bytes_add_byte(out, DW_CFA_ADVANCE_LOC | distance);
    } else {
        bool fits_byte = distance <= UINT8_MAX;
        bytes_add_byte(out, fits_byte ? DW_CFA_ADVANCE_LOC1 : DW_CFA_ADVANCE_LOC4);
        bytes_add_number(out, distance, fits_byte ? 1 : 4);
    }
}

static void describe_frame(Bytes *out, const FunctionCode *code)
{
    static const uint8_t after_push[] = {DW_CFA_DEF_CFA_OFFSET, 16, DW_CFA_OFFSET | DWARF_RBP, 2};
    static const uint8_t after_move[] = {DW_CFA_ADVANCE_LOC | 3, DW_CFA_DEF_CFA_REGISTER,
                                         DWARF_RBP};
    static const uint8_t after_leave[] = {DW_CFA_DEF_CFA, DWARF_RSP, 8};
    advance(out, code->frame_start + 1);
    bytes_add(out, after_push, sizeof after_push);
    bytes_add(out, after_move, sizeof after_move);
    uint32_t position = code->frame_start + 4;
    vec_each (exit, code->exits) {
        bool code_follows = exit->end < code->size;
        advance(out, exit->start - position);
        if (code_follows)
            bytes_add_byte(out, DW_CFA_REMEMBER_STATE);
        bytes_add(out, after_leave, sizeof after_leave);
        if (code_follows) {
            advance(out, exit->end - exit->start);
            bytes_add_byte(out, DW_CFA_RESTORE_STATE);
        }
        position = exit->end;
    }
}

static bool has_landing_pad(const FunctionCode *code)
{
    vec_each (site, code->call_sites) {
        if (site->unwind)
            return true;
    }
    return false;
}

void unwind_add_for_debugger(UnwindTables *tables, const FunctionCode *code)
{
    Elf *elf = tables->elf;
    if (!tables->debug_frames) {
        tables->debug_frames = elf_new_section(elf, ".debug_frame", SHT_PROGBITS, 0, NULL);
        tables->debug_frames->align = 4;
        Bytes *out = &tables->debug_frames->bytes;
        size_t start = begin_entry(out);
        bytes_add_number(out, UINT32_MAX, 4); // marks a common entry
        bytes_add_byte(out, 1);               // version
        bytes_add_string(out, "");
        add_units(out);
        bytes_add(out, at_entry, sizeof at_entry);
        end_entry(out, start);
    }
    ElfSection *frames = tables->debug_frames;
    size_t start = begin_entry(&frames->bytes);
    elf_add_reference(elf, frames, R_X86_64_32, 4, elf_section_symbol(elf, frames), 0);
    elf_add_reference(elf, frames, R_X86_64_64, 8, elf_section_symbol(elf, code->section),
                      (int64_t)code->start);
    bytes_add_number(&frames->bytes, code->size, 8);
    describe_frame(&frames->bytes, code);
    end_entry(&frames->bytes, start);
}

void unwind_add_function(UnwindTables *tables, FunctionCode *code)
{
    Elf *elf = tables->elf;
    if (!tables->frames) {
        tables->frames = elf_new_section(elf, ".eh_frame", SHT_X86_64_UNWIND, SHF_ALLOC, NULL);
        tables->frames->align = 8;
    }
    IrSymbol *personality = has_landing_pad(code) ? code->ir->personality : NULL;
    uint32_t common = common_entry(tables, personality);

    Bytes *out = &tables->frames->bytes;
    size_t start = begin_entry(out);
    bytes_add_number(out, out->size - common, 4);
    elf_add_reference(elf, tables->frames, R_X86_64_PC32, 4, elf_section_symbol(elf, code->section),
                      (int64_t)code->start);
    bytes_add_number(out, code->size, 4);
    bytes_add_uleb(out, personality ? 4 : 0);
    if (personality) {
        ElfSection *section = exception_section(tables, code->ir->symbol);
        elf_add_reference(elf, tables->frames, R_X86_64_PC32, 4, elf_section_symbol(elf, section),
                          (int64_t)section->bytes.size);
        write_exception_table(tables, code, section);
    }
    describe_frame(out, code);
    end_entry(out, start);
}
