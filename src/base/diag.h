// Diagnostics: `file:line:column: error: text`, then the source line with the construct marked.
#ifndef CHIME_BASE_DIAG_H
#define CHIME_BASE_DIAG_H

#include "base/source.h"
#include "base/warning.h"

// Later errors go without the help that takes a search of the whole unit, such as a near name.
enum {
    ERRORS_WITH_HELP = 100
};

// What the running phase can tell about the source. It is asked only when a message is printed.
// Each function may be null.
typedef struct {
    const void *phase;
    SourceLoc (*current)(const void *phase);                 // the place that is being worked on
    SourceRange (*extent)(const void *phase, SourceLoc loc); // of the construct; it includes `loc`
    const char *(*expansion)(const void *phase, SourceLoc loc); // of the macro used there; or null
} Locator;

typedef struct Diagnostics {
    Sources *sources;
    uint32_t error_count;
    uint32_t promoted_count;  // how many of those were warnings, which leave the program whole
    uint32_t error_limit;     // reaching it ends the process with status 1; 0 is no limit
    uint32_t backtrace_limit; // how many instantiations are listed under an error; 0 is all
    bool errors_are_fatal;    // nothing is reported after the first error and its notes
    bool has_color;
    bool hides_source;
    Warnings warnings;
    Locator locator;
    struct Trace *trace;     // null without `-ftime-trace`
    size_t arena_bytes;      // of the arenas that report here
    const char *program;     // stands for the place in a message that has none
    SourceLoc last_includer; // of the last message, whose chain of includes is not shown again
} Diagnostics;

#define DIAG_FORMAT(index) __attribute__((format(printf, index, (index) + 1)))

void diag_error(Diagnostics *diag, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);
void diag_note(Diagnostics *diag, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);

// `name` is Clang's, without `-W`. Returns false if the warning was hushed, as it is in system
// headers, so that the caller can leave out its notes. warning_table.c says which are on by
// default, and which are errors.
bool diag_warning(Diagnostics *diag, SourceLoc loc, const char *name, const char *format, ...)
    DIAG_FORMAT(4);

// The same for an extension that draws a warning only with `-pedantic`, or when asked for by name.
bool diag_extension(Diagnostics *diag, SourceLoc loc, const char *name, const char *format, ...)
    DIAG_FORMAT(4);

// For the printf-like functions of other modules.
void diag_verror(Diagnostics *diag, SourceLoc loc, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));
bool diag_vwarning(Diagnostics *diag, SourceLoc loc, WarningKind kind, const char *name,
                   const char *format, va_list arguments) __attribute__((format(printf, 5, 0)));

// An error after which nothing can go on: ends the process with status 1.
_Noreturn void diag_fatal(Diagnostics *diag, SourceLoc loc, const char *format, ...) DIAG_FORMAT(3);

// 0 if the running phase cannot tell.
SourceLoc diag_current_loc(const Diagnostics *diag);

// Reports a fault of chime's own, at the current place.
void diag_internal_error(Diagnostics *diag, const char *format, ...) DIAG_FORMAT(2);

#endif
