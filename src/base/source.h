// Source files and 32-bit locations in them.
#ifndef CHIME_BASE_SOURCE_H
#define CHIME_BASE_SOURCE_H

#include "base/ident.h"

// A byte of some inclusion of some file; 0 is no place. A token that came from a macro's
// replacement list has the place where the outermost macro was used.
typedef uint32_t SourceLoc;

typedef struct {
    SourceLoc start;
    SourceLoc end; // just past the last byte
} SourceRange;

typedef struct Sources Sources;

// A place as users see it, after `#line`. Lines and columns count from 1.
typedef struct {
    const char *path; // equal paths are the same pointer
    uint32_t line;
    uint32_t column;
} SourcePlace;

SourcePlace source_place(Sources *sources, SourceLoc loc);
bool source_is_system(Sources *sources, SourceLoc loc);

// Whether `first` is read before `second`, following each `#include` where it stands.
bool source_is_before(Sources *sources, SourceLoc first, SourceLoc second);

// The `#include` that brought in the file of `loc`; 0 for the main file.
SourceLoc source_includer(Sources *sources, SourceLoc loc);

// The line that holds `loc`, without its line break.
const char *source_line_text(Sources *sources, SourceLoc loc, uint32_t *length);

// The blanks between the start of a line and `loc`; null if anything else stands there.
const char *source_indentation(Sources *sources, SourceLoc loc, uint32_t *length);

// The rest is for the preprocessor.

// A file's text is followed by this many zero bytes, so that it can be scanned in blocks.
enum {
    SOURCE_PADDING = 64
};

typedef struct {
    const char *text;
    uint32_t size;
    uint32_t line_count;   // set with `line_starts`
    uint32_t *line_starts; // made when first needed
} SourceFile;

Sources *sources_new(IdentTable *idents);

// Gives locations to one inclusion of `file`, and returns that of its first byte; 0 if they have
// run out.
SourceLoc source_enter(Sources *sources, SourceFile *file, const char *path, SourceLoc includer,
                       bool is_system);

// From `loc` to the end of its file, lines count on from `line` in `path`. Within one inclusion,
// calls must come in the order of their locations.
void source_renumber(Sources *sources, SourceLoc loc, const char *path, uint32_t line,
                     bool is_system);

#endif
