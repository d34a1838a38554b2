// Call frame information (.eh_frame) and exception tables (.gcc_except_table).
#ifndef CHIME_OBJECT_UNWIND_H
#define CHIME_OBJECT_UNWIND_H

#include "object/code.h"

// What the entries of all functions with one personality, or with none, share.
typedef struct {
    IrSymbol *personality;
    uint32_t offset;
} CommonFrameEntry;

// Start one with its first three fields.
typedef struct {
    Elf *elf;
    IrModule *module;
    bool function_sections;
    ElfSection *frames;
    ElfSection *debug_frames;
    VEC(CommonFrameEntry) common_entries;
    Map type_pointers; // from a type_info's symbol to that of a pointer to it
} UnwindTables;

void unwind_add_function(UnwindTables *tables, FunctionCode *code);

// In .debug_frame instead, which is not loaded with the program.
void unwind_add_for_debugger(UnwindTables *tables, const FunctionCode *code);

#endif
