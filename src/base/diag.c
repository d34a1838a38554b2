#include "base/diag.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    EXCERPT_WIDTH = 240
};

#define PLAIN "\033[0m"
#define BOLD "\033[1m"
#define RED "\033[1;31m"
#define GREEN "\033[1;32m"
#define MAGENTA "\033[1;35m"
#define CYAN "\033[1;36m"

typedef enum {
    SEVERITY_NOTE,
    SEVERITY_WARNING,
    SEVERITY_ERROR,
    SEVERITY_FATAL,
    SEVERITY_INTERNAL,
} Severity;

static const struct {
    const char *name;
    const char *color;
} severities[] = {
    [SEVERITY_NOTE] = {"note", CYAN},
    [SEVERITY_WARNING] = {"warning", MAGENTA},
    [SEVERITY_ERROR] = {"error", RED},
    [SEVERITY_FATAL] = {"fatal error", RED},
    [SEVERITY_INTERNAL] = {"internal error", RED},
};

static void print_includers(Sources *sources, SourceLoc includer)
{
    if (!includer)
        return;
    print_includers(sources, source_includer(sources, includer));
    SourcePlace place = source_place(sources, includer);
    fprintf(stderr, "In file included from %s:%u:\n", place.path, place.line);
}

static void set_color(const Diagnostics *diag, const char *color)
{
    if (diag->has_color)
        fputs(color, stderr);
}

// The bytes from `first` to `end` of a line, of which those from `marked` to `marked_end` are
// underlined.
typedef struct {
    const char *line;
    uint32_t first, marked, caret, marked_end, end;
} Excerpt;

static uint32_t least(uint32_t left, uint32_t right)
{
    return left < right ? left : right;
}

// The line, or of a very long one the part around the column.
static Excerpt choose_excerpt(const Diagnostics *diag, SourceLoc loc, SourcePlace place)
{
    uint32_t length;
    Excerpt excerpt = {.line = source_line_text(diag->sources, loc, &length)};
    uint32_t caret = excerpt.caret = least(place.column - 1, length);
    excerpt.first = caret > EXCERPT_WIDTH ? caret - EXCERPT_WIDTH / 2 : 0;
    excerpt.end = length - caret > EXCERPT_WIDTH ? caret + EXCERPT_WIDTH / 2 : length;
    SourceRange range = {loc, loc};
    if (diag->locator.extent)
        range = diag->locator.extent(diag->locator.phase, loc);
    excerpt.marked = caret - least(loc - range.start, caret);
    excerpt.marked_end = caret + least(range.end - loc, excerpt.end - caret);
    while (excerpt.marked < caret && isspace((unsigned char)excerpt.line[excerpt.marked]))
        excerpt.marked++;
    return excerpt;
}

static void print_excerpt(const Diagnostics *diag, SourceLoc loc, SourcePlace place)
{
    Excerpt excerpt = choose_excerpt(diag, loc, place);
    const char *line = excerpt.line;
    int margin = fprintf(stderr, "%5u ", place.line);
    fputs("| ", stderr);
    for (uint32_t i = excerpt.first; i < excerpt.end; i++)
        fputc((unsigned char)line[i] < ' ' && line[i] != '\t' ? '?' : line[i], stderr);
    fprintf(stderr, "\n%*s| ", margin, "");
    set_color(diag, GREEN);
    for (uint32_t i = excerpt.first; i <= excerpt.caret || i < excerpt.marked_end; i++) {
        bool continues_character = (line[i] & 0xC0) == 0x80;
        if (i == excerpt.caret)
            fputc('^', stderr);
        else if (!continues_character)
            fputc(line[i] == '\t' ? '\t' : i < excerpt.marked ? ' ' : '~', stderr);
    }
    set_color(diag, PLAIN);
    fputc('\n', stderr);
}

__attribute__((format(printf, 5, 0))) static void report(Diagnostics *diag, SourceLoc loc,
                                                         Severity severity, const char *flag,
                                                         const char *format, va_list arguments)
{
    SourcePlace place = source_place(diag->sources, loc);
    SourceLoc includer = source_includer(diag->sources, loc);
    if (loc && severity != SEVERITY_NOTE && includer != diag->last_includer) {
        print_includers(diag->sources, includer);
        diag->last_includer = includer;
    }
    set_color(diag, BOLD);
    if (loc)
        fprintf(stderr, "%s:%u:%u: ", place.path, place.line, place.column);
    else
        fprintf(stderr, "%s: ", diag->program ? diag->program : "chime");
    set_color(diag, severities[severity].color);
    fprintf(stderr, "%s: ", severities[severity].name);
    set_color(diag, severity == SEVERITY_NOTE ? PLAIN : PLAIN BOLD);
    vfprintf(stderr, format, arguments);
    if (flag)
        fprintf(stderr, " [-W%s]", flag);
    set_color(diag, PLAIN);
    fputc('\n', stderr);
    if (loc && !diag->hides_source)
        print_excerpt(diag, loc, place);
    fflush(stderr);
}

// The limits act when one more message comes, so that the last error keeps its notes.
static void count_message(Diagnostics *diag, bool is_error)
{
    if (diag->errors_are_fatal && diag->error_count)
        exit(1);
    if (is_error && diag->error_limit && diag->error_count >= diag->error_limit)
        diag_fatal(diag, 0, "too many errors; stopping now [-ferror-limit=]");
    diag->error_count += is_error;
}

void diag_verror(Diagnostics *diag, SourceLoc loc, const char *format, va_list arguments)
{
    count_message(diag, true);
    report(diag, loc, SEVERITY_ERROR, NULL, format, arguments);
    const Locator *locator = &diag->locator;
    const char *expansion =
        loc && locator->expansion ? locator->expansion(locator->phase, loc) : NULL;
    if (!expansion)
        return;
    // The line has just been shown.
    const bool hid_source = diag->hides_source;
    diag->hides_source = true;
    diag_note(diag, loc, "the macro here expands to '%s'", expansion);
    diag->hides_source = hid_source;
}

bool diag_vwarning(Diagnostics *diag, SourceLoc loc, WarningKind kind, const char *name,
                   const char *format, va_list arguments)
{
    WarningLevel level = warning_level(&diag->warnings, diag->sources, loc, kind, name);
    if (level == WARNING_IGNORED)
        return false;
    count_message(diag, level == WARNING_IS_ERROR);
    diag->promoted_count += level == WARNING_IS_ERROR;
    report(diag, loc, level == WARNING_IS_ERROR ? SEVERITY_ERROR : SEVERITY_WARNING, name, format,
           arguments);
    return true;
}

void diag_error(Diagnostics *diag, SourceLoc loc, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diag_verror(diag, loc, format, arguments);
    va_end(arguments);
}

void diag_note(Diagnostics *diag, SourceLoc loc, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diag, loc, SEVERITY_NOTE, NULL, format, arguments);
    va_end(arguments);
}

bool diag_warning(Diagnostics *diag, SourceLoc loc, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool shown = diag_vwarning(diag, loc, WARNING_ORDINARY, name, format, arguments);
    va_end(arguments);
    return shown;
}

bool diag_extension(Diagnostics *diag, SourceLoc loc, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool shown = diag_vwarning(diag, loc, WARNING_PEDANTIC, name, format, arguments);
    va_end(arguments);
    return shown;
}

void diag_fatal(Diagnostics *diag, SourceLoc loc, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diag, loc, loc ? SEVERITY_ERROR : SEVERITY_FATAL, NULL, format, arguments);
    va_end(arguments);
    exit(1);
}

SourceLoc diag_current_loc(const Diagnostics *diag)
{
    return diag->locator.current ? diag->locator.current(diag->locator.phase) : 0;
}

void diag_internal_error(Diagnostics *diag, const char *format, ...)
{
    SourceLoc loc = diag_current_loc(diag);
    diag->locator.extent = NULL; // the less that is asked of a broken phase, the better
    diag->error_count++;
    va_list arguments;
    va_start(arguments, format);
    report(diag, loc, SEVERITY_INTERNAL, NULL, format, arguments);
    va_end(arguments);
    diag_note(diag, 0, "this is a fault in chime; please report it, with the output of -E");
}
