// What the files of the DWARF writer share.
#ifndef CHIME_OBJECT_DWARF_WRITER_H
#define CHIME_OBJECT_DWARF_WRITER_H

#include "object/dwarf/constants.h"
#include "object/dwarf/dwarf.h"

// Offsets in a section of code.
typedef struct {
    uint64_t start;
    uint64_t end;
} CodeRange;

typedef struct {
    ElfSymbolId section;
    CodeRange range;
} SectionRange;

// The code of a block, or of a whole function, in one instance.
typedef struct CodeScope {
    struct CodeScope *parent; // that of the call, for an inlined function's own scope
    VEC(CodeRange) ranges;    // they include those of inner scopes
    struct CodeInstance *first_inlined;
    struct CodeInstance *last_inlined;
} CodeScope;

// One copy of a function's code: out of line, or inlined.
typedef struct CodeInstance {
    DebugNode *function;
    CodeScope scope;
    Map parts; // from a block to its CodeScope, and from a variable to its CodePlace
    ElfSymbolId section;
    SourceLoc call_loc;
    struct CodeInstance *next; // inlined in the same scope
} CodeInstance;

typedef struct {
    CodeInstance *only; // if there is one copy, and it is out of line
} FunctionUse;

typedef struct {
    uint16_t name; // DwarfAttribute
    uint8_t form;  // DwarfForm
    ElfSymbolId symbol;
    union {
        uint64_t number; // or the addend to `symbol`
        const char *string;
        DebugNode *node;
    };
} EntryAttribute;

enum {
    MAX_ATTRIBUTES = 24
};

// An entry is written only once it is known whether it has children.
typedef struct {
    DwarfTag tag; // 0 if none is waiting
    DebugNode *node;
    uint32_t count;
    EntryAttribute attributes[MAX_ATTRIBUTES];
} WaitingEntry;

typedef struct {
    uint32_t offset;
    DebugNode *node;
} ForwardReference;

struct Dwarf {
    Elf *elf;
    Arena *arena;
    DebugUnit *unit;
    Sources *sources;
    DwarfOptions options;

    ElfSection *lines;
    VEC(const char *) files; // the source file first
    Map file_numbers;
    const char *last_path;
    uint32_t last_file;

    Map function_uses;
    VEC(CodeInstance *) bodies; // out of line
    VEC(SectionRange) unit_ranges;
    Map unit_range_numbers; // from a section to its index there

    ElfSection *info;
    ElfSection *abbreviations;
    ElfSection *strings;
    ElfSection *ranges;
    InternSet known_abbreviations;
    uint32_t abbreviation_count;
    WaitingEntry waiting;
    Bytes expression; // that of the waiting entry; it has one at most
    uint32_t expression_relocation;
    VEC(ForwardReference) forward_references;

    Elf *split; // while the entries are written to it; else null
    ElfSection *addresses;
    VEC(uint64_t) range_list_offsets;
};

// --- dwarf.c

// The attributes of a unit that say where its source, its lines and its code are.
void dwarf_attach_unit_code(Dwarf *dwarf);

// --- split.c

void dwarf_begin_split(Dwarf *dwarf);

// In the file that the entries are going to.
ElfSection *dwarf_new_section(Dwarf *dwarf, const char *name);

// Adds to the table of addresses.
uint64_t dwarf_address_index(Dwarf *dwarf, uint32_t relocation, ElfSymbolId symbol,
                             uint64_t offset);

// After the split unit: writes the skeleton, and gives the split file.
Bytes dwarf_end_split(Dwarf *dwarf);

// --- lines.c

const char *dwarf_mapped_path(Dwarf *dwarf, const char *path);
uint32_t dwarf_file_number(Dwarf *dwarf, const char *path);
void dwarf_add_lines(Dwarf *dwarf, const FunctionCode *code);
void dwarf_finish_lines(Dwarf *dwarf);

// --- scopes.c

void dwarf_add_scopes(Dwarf *dwarf, const FunctionCode *code);

// Add the attributes that say which code the waiting entry covers.
void dwarf_attach_ranges(Dwarf *dwarf, ElfSymbolId section, const CodeScope *scope);
void dwarf_attach_unit_ranges(Dwarf *dwarf);
void dwarf_finish_ranges(Dwarf *dwarf);

// --- entry.c. Entries nest between dwarf_begin and dwarf_end, and attributes precede children.

// References to `node`, which may be null, will lead to this entry.
void dwarf_begin(Dwarf *dwarf, DwarfTag tag, DebugNode *node);
void dwarf_end(Dwarf *dwarf);

static inline void dwarf_attach(Dwarf *dwarf, EntryAttribute attribute)
{
    dwarf->waiting.attributes[dwarf->waiting.count++] = attribute;
}

static inline void dwarf_number(Dwarf *dwarf, DwarfAttribute name, uint64_t number)
{
    dwarf_attach(dwarf, (EntryAttribute){.name = name, .form = DW_FORM_UDATA, .number = number});
}

// These add nothing for false or null.
static inline void dwarf_flag(Dwarf *dwarf, DwarfAttribute name, bool flag)
{
    if (flag)
        dwarf_attach(dwarf, (EntryAttribute){.name = name, .form = DW_FORM_FLAG_PRESENT});
}

static inline void dwarf_reference(Dwarf *dwarf, DwarfAttribute name, DebugNode *node)
{
    if (node)
        dwarf_attach(dwarf, (EntryAttribute){.name = name, .form = DW_FORM_REF4, .node = node});
}

void dwarf_string(Dwarf *dwarf, DwarfAttribute name, const char *string);

// The caller writes the expression into the result.
Bytes *dwarf_expression(Dwarf *dwarf, DwarfAttribute name);

// An expression for the address of a variable with static or thread storage.
void dwarf_symbol_location(Dwarf *dwarf, IrSymbol *symbol, uint64_t offset);

void dwarf_begin_unit(Dwarf *dwarf, unsigned kind); // one of the DW_UT_ constants
void dwarf_end_unit(Dwarf *dwarf);

#endif
