#include "base/diag.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    EXCERPT_WIDTH = 240
};

static void print_includers(Sources *sources, SourceLoc includer)
{
    if (!includer)
        return;
    print_includers(sources, source_includer(sources, includer));
    SourcePlace place = source_place(sources, includer);
    fprintf(stderr, "In file included from %s:%u:\n", place.path, place.line);
}

// Shows the line, or of a very long one the part around the column, with a caret under it.
static void print_excerpt(Sources *sources, SourceLoc loc, SourcePlace place)
{
    uint32_t length;
    const char *line = source_line_text(sources, loc, &length);
    uint32_t caret = place.column - 1 < length ? place.column - 1 : length;
    uint32_t first = caret > EXCERPT_WIDTH ? caret - EXCERPT_WIDTH / 2 : 0;
    uint32_t end = length - caret > EXCERPT_WIDTH ? caret + EXCERPT_WIDTH / 2 : length;

    int margin = fprintf(stderr, "%5u ", place.line);
    fputs("| ", stderr);
    for (uint32_t i = first; i < end; i++)
        fputc((unsigned char)line[i] < ' ' && line[i] != '\t' ? '?' : line[i], stderr);
    fprintf(stderr, "\n%*s| ", margin, "");
    for (uint32_t i = first; i < caret; i++) {
        bool continues_character = (line[i] & 0xC0) == 0x80;
        if (!continues_character)
            fputc(line[i] == '\t' ? '\t' : ' ', stderr);
    }
    fputs("^\n", stderr);
}

__attribute__((format(printf, 5, 0))) static void report(Diagnostics *diag, SourceLoc loc,
                                                         const char *severity, const char *flag,
                                                         const char *format, va_list arguments)
{
    SourcePlace place = source_place(diag->sources, loc);
    if (loc) {
        SourceLoc includer = source_includer(diag->sources, loc);
        bool is_note = severity[0] == 'n';
        if (!is_note && includer != diag->last_includer) {
            print_includers(diag->sources, includer);
            diag->last_includer = includer;
        }
        fprintf(stderr, "%s:%u:%u: %s: ", place.path, place.line, place.column, severity);
    } else {
        fprintf(stderr, "%s: %s: ", diag->program ? diag->program : "chime", severity);
    }
    vfprintf(stderr, format, arguments);
    if (flag)
        fprintf(stderr, " [-W%s]", flag);
    fputc('\n', stderr);
    if (loc)
        print_excerpt(diag->sources, loc, place);
    fflush(stderr);
}

// The limit acts when one more error comes, so that the last one keeps its notes.
static void count_error(Diagnostics *diag)
{
    if (diag->error_limit && diag->error_count >= diag->error_limit)
        diag_fatal(diag, 0, "too many errors; stopping now [-ferror-limit=]");
    diag->error_count++;
}

void diag_verror(Diagnostics *diag, SourceLoc loc, const char *format, va_list arguments)
{
    count_error(diag);
    report(diag, loc, "error", NULL, format, arguments);
}

void diag_vnote(Diagnostics *diag, SourceLoc loc, const char *format, va_list arguments)
{
    report(diag, loc, "note", NULL, format, arguments);
}

bool diag_vwarning(Diagnostics *diag, SourceLoc loc, const char *name, const char *format,
                   va_list arguments)
{
    WarningLevel level = warning_level(&diag->warnings, diag->sources, loc, name);
    if (level == WARNING_IGNORED)
        return false;
    if (level == WARNING_IS_ERROR)
        count_error(diag);
    report(diag, loc, level == WARNING_IS_ERROR ? "error" : "warning", name, format, arguments);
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
    diag_vnote(diag, loc, format, arguments);
    va_end(arguments);
}

bool diag_warning(Diagnostics *diag, SourceLoc loc, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool shown = diag_vwarning(diag, loc, name, format, arguments);
    va_end(arguments);
    return shown;
}

void diag_fatal(Diagnostics *diag, SourceLoc loc, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(diag, loc, loc ? "error" : "fatal error", NULL, format, arguments);
    va_end(arguments);
    exit(1);
}
