// DWARF 5 and 4, from the debug graph and each function's code.
#ifndef CHIME_OBJECT_DWARF_DWARF_H
#define CHIME_OBJECT_DWARF_DWARF_H

#include "base/path.h"
#include "debug/graph.h"
#include "object/code.h"

typedef struct {
    uint8_t version;
    const char *producer; // may be null, as may `directory`
    const char *source_path;
    const char *directory;
    const char *split_path; // of the file for the entries, in version 5; else null
    PrefixMaps prefix_maps;
} DwarfOptions;

typedef struct Dwarf Dwarf;

Dwarf *dwarf_new(Elf *elf, DebugUnit *unit, Sources *sources, const DwarfOptions *options);

// Writes the function's lines, and remembers its scopes and where its variables are.
void dwarf_add_function(Dwarf *dwarf, const FunctionCode *code);

// Writes the rest, now that the graph is complete. Gives the content of the split file, if any.
Bytes dwarf_finish(Dwarf *dwarf);

#endif
