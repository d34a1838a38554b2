// Which warnings are shown, and which are errors, after `-W` flags and `#pragma GCC diagnostic`.
#ifndef CHIME_BASE_WARNING_H
#define CHIME_BASE_WARNING_H

#include "base/source.h"
#include "base/vec.h"

typedef enum {
    WARNING_IGNORED,
    WARNING_SHOWN,
    WARNING_IS_ERROR,
} WarningLevel;

typedef enum {
    WARNING_ORDINARY, // its name has its default
    WARNING_PEDANTIC, // of an extension; it is off by default, and in the group `pedantic`
} WarningKind;

typedef enum {
    WARNING_DISABLE,    // -Wno-name
    WARNING_ENABLE,     // -Wname
    WARNING_MAKE_ERROR, // -Werror=name
    WARNING_NO_ERROR,   // -Wno-error=name
    WARNING_PUSH,
    WARNING_POP,
} WarningAction;

typedef struct {
    SourceLoc loc; // of the pragma; 0 for a flag
    SourceLoc end; // just past it, or past the use of the macro that made it
    WarningAction action;
    const char *name; // of a warning or a group
    // Of a pragma: the numbers, from 1, of the last earlier one that has a name and is not popped,
    // and of the push that it lies in. 0 if there is none.
    uint32_t earlier;
    uint32_t open_push;
} WarningRule;

typedef struct {
    bool ignore_all;        // -w
    bool all_are_errors;    // -Werror
    bool in_system_headers; // -Wsystem-headers
    // What `-pedantic` and `-pedantic-errors` make of an extension that no rule is about.
    WarningLevel extension_level;
    VEC(WarningRule) rules; // the flags, then the pragmas, in order
} Warnings;

void warning_add_pragma(Arena *arena, Warnings *warnings, WarningRule rule);

WarningLevel warning_level(const Warnings *warnings, Sources *sources, SourceLoc loc,
                           WarningKind kind, const char *name);

// Whether the warning is on at any place, as far as the rules so far tell; `-w` is not considered.
bool warning_may_show(const Warnings *warnings, WarningKind kind, const char *name);

// The name for one of MSVC's numbers, as in `/wd4996`; null if Clang knows none.
const char *warning_numbered(const char *number);

#endif
