// The line table. Each function is a sequence of its own, since the linker may drop or move it.
#include "object/dwarf/writer.h"

enum {
    LINE_BASE = -5,
    LINE_RANGE = 14,
    OPCODE_BASE = 13
};

typedef struct {
    uint32_t offset;
    uint32_t file;
    uint32_t line;
    uint32_t column;
    bool is_statement;
} LineState;

const char *dwarf_mapped_path(Dwarf *dwarf, const char *path)
{
    return path_remap(dwarf->arena, &dwarf->options.prefix_maps, path);
}

uint32_t dwarf_file_number(Dwarf *dwarf, const char *path)
{
    if (path == dwarf->last_path)
        return dwarf->last_file;
    void **slot = map_slot(dwarf->arena, &dwarf->file_numbers, path);
    if (!*slot) {
        uint32_t *number = arena_new(dwarf->arena, uint32_t);
        if (strcmp(path, dwarf->files.items[0]) != 0) {
            *number = dwarf->files.count;
            vec_push(dwarf->arena, &dwarf->files, path);
        }
        *number += dwarf->options.version < 5;
        *slot = number;
    }
    dwarf->last_path = path;
    dwarf->last_file = *(uint32_t *)*slot;
    return dwarf->last_file;
}

static void add_row(Bytes *out, LineState *state, LineState row)
{
    if (row.file != state->file) {
        bytes_add_byte(out, DW_LNS_SET_FILE);
        bytes_add_uleb(out, row.file);
    }
    if (row.column != state->column) {
        bytes_add_byte(out, DW_LNS_SET_COLUMN);
        bytes_add_uleb(out, row.column);
    }
    if (row.is_statement != state->is_statement)
        bytes_add_byte(out, DW_LNS_NEGATE_STMT);
    int64_t lines = (int64_t)row.line - state->line;
    uint64_t distance = row.offset - state->offset;
    if (lines < LINE_BASE || lines >= LINE_BASE + LINE_RANGE) {
        bytes_add_byte(out, DW_LNS_ADVANCE_LINE);
        bytes_add_sleb(out, lines);
        lines = 0;
    }
    uint64_t opcode = (uint64_t)(lines - LINE_BASE) + OPCODE_BASE;
    if (opcode + distance * LINE_RANGE > UINT8_MAX) {
        bytes_add_byte(out, DW_LNS_ADVANCE_PC);
        bytes_add_uleb(out, distance);
        distance = 0;
    }
    bytes_add_byte(out, (unsigned)(opcode + distance * LINE_RANGE));
    *state = row;
}

static void begin_extended_opcode(Bytes *out, unsigned opcode, unsigned operand_size)
{
    bytes_add_byte(out, 0);
    bytes_add_byte(out, 1 + operand_size);
    bytes_add_byte(out, opcode);
}

static LineState state_at(Dwarf *dwarf, const LineState *state, uint32_t offset, SourceLoc loc)
{
    if (!loc)
        return (LineState){.offset = offset, .file = state->file};
    SourcePlace place = source_place(dwarf->sources, loc);
    return (LineState){offset, dwarf_file_number(dwarf, place.path), place.line, place.column,
                       true};
}

// Debuggers stop only at statements, which are the rows that reach a new line.
void dwarf_add_lines(Dwarf *dwarf, const FunctionCode *code)
{
    Bytes *out = &dwarf->lines->bytes;
    begin_extended_opcode(out, DW_LNE_SET_ADDRESS, 8);
    elf_add_reference(dwarf->elf, dwarf->lines, R_X86_64_64, 8,
                      elf_section_symbol(dwarf->elf, code->section), (int64_t)code->start);
    LineState state = {.file = dwarf->options.version < 5, .line = 1};
    LineState first = state_at(dwarf, &state, 0, code->ir->start_loc);
    // Readers disagree on which file a sequence starts in, so it is always set.
    state = (LineState){.file = UINT32_MAX, .line = 1, .is_statement = true};
    add_row(out, &state, first);

    LineState statement = state;
    bool ends_prologue = false;
    vec_each (row, code->rows) {
        LineState next = state_at(dwarf, &state, row->offset, row->loc);
        ends_prologue |= row->ends_prologue;
        if (row->offset == code->size || (ends_prologue && !next.line))
            continue;
        if (ends_prologue) {
            bytes_add_byte(out, DW_LNS_SET_PROLOGUE_END);
        } else if (next.line == statement.line && next.file == statement.file) {
            next.is_statement = false;
            if (next.line == state.line && next.column == state.column)
                continue;
        } else if (!next.line && !state.line) {
            continue;
        }
        ends_prologue = false;
        add_row(out, &state, next);
        statement = next.line ? next : statement;
    }
    bytes_add_byte(out, DW_LNS_ADVANCE_PC);
    bytes_add_uleb(out, code->size - state.offset);
    begin_extended_opcode(out, DW_LNE_END_SEQUENCE, 0);
}

// A file's name is its whole path, relative to the compiler's directory if it is not absolute.
static void write_files(Dwarf *dwarf, Bytes *out)
{
    static const uint8_t directory_format[] = {1, DW_LNCT_PATH, DW_FORM_STRING};
    static const uint8_t file_format[] = {2, DW_LNCT_PATH, DW_FORM_STRING, DW_LNCT_DIRECTORY_INDEX,
                                          DW_FORM_UDATA};
    bool is_old = dwarf->options.version < 5;
    if (is_old) {
        bytes_add_byte(out, 0); // no more directories
    } else {
        bytes_add(out, directory_format, sizeof directory_format);
        bytes_add_uleb(out, 1);
        bytes_add_string(out, dwarf_mapped_path(dwarf, dwarf->options.directory));
        bytes_add(out, file_format, sizeof file_format);
        bytes_add_uleb(out, dwarf->files.count);
    }
    vec_each (path, dwarf->files) {
        bytes_add_string(out, **path ? dwarf_mapped_path(dwarf, *path) : "<unknown>");
        bytes_fill(out, 0, is_old ? 3 : 1); // the directory, and in version 4 the time and size
    }
    if (is_old)
        bytes_add_byte(out, 0);
}

void dwarf_finish_lines(Dwarf *dwarf)
{
    static const uint8_t parameters[] = {
        1, // the size of the shortest instruction
        1, // operations in an instruction
        1, // rows are statements at first
        (uint8_t)LINE_BASE,
        LINE_RANGE,
        OPCODE_BASE,
    };
    static const uint8_t operand_counts[OPCODE_BASE - 1] = {0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1};
    Bytes out = {.arena = dwarf->arena};
    bytes_add_number(&out, 0, 4);
    bytes_add_number(&out, dwarf->options.version, 2);
    if (dwarf->options.version >= 5)
        bytes_add_number(&out, 8, 2); // the sizes of an address and of a segment selector
    size_t header_length = out.size;
    bytes_add_number(&out, 0, 4);
    bytes_add(&out, parameters, sizeof parameters);
    bytes_add(&out, operand_counts, sizeof operand_counts);
    write_files(dwarf, &out);
    bytes_patch_length(&out, header_length);

    vec_each (relocation, dwarf->lines->relocations)
        relocation->offset += out.size;
    bytes_add(&out, dwarf->lines->bytes.data, dwarf->lines->bytes.size);
    bytes_patch_length(&out, 0);
    dwarf->lines->bytes = out;
}
