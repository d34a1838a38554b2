// Source files and 32-bit locations in them.
#ifndef CHIME_BASE_SOURCE_H
#define CHIME_BASE_SOURCE_H

#include "base/arena.h"

// A byte of some inclusion of some file; 0 is no place. A token that came from a macro's
// replacement list has the place where the outermost macro was used.
typedef uint32_t SourceLoc;

typedef struct Sources Sources;

// A place as users see it, after `#line`. Lines and columns count from 1.
typedef struct {
    const char *path; // equal paths are the same pointer
    uint32_t line;
    uint32_t column;
} SourcePlace;

SourcePlace source_place(Sources *sources, SourceLoc loc);
bool source_is_system(Sources *sources, SourceLoc loc);

#endif
