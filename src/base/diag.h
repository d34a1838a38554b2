// Diagnostics: `file:line:column: error: text`, then the source line and a caret.
#ifndef CHIME_BASE_DIAG_H
#define CHIME_BASE_DIAG_H

#include "base/source.h"

typedef struct Diagnostics {
    Sources *sources;
    uint32_t error_count;
    uint32_t error_limit; // reaching it ends the process with status 1; 0 is no limit
} Diagnostics;

#define DIAG_FORMAT(index) __attribute__((format(printf, index, (index) + 1)))

void diag_error(Diagnostics *diag, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);
void diag_note(Diagnostics *diag, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);

// `name` is Clang's, without `-W`. Returns false if the warning was hushed, as it is in system
// headers, so that the caller can leave out its notes.
bool diag_warning(Diagnostics *diag, SourceLoc loc, const char *name, const char *format, ...)
    DIAG_FORMAT(4);

// An error after which nothing can go on: ends the process with status 1.
_Noreturn void diag_fatal(Diagnostics *diag, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);

#endif
