#include "sema/warn/pass.h"

#include <stdarg.h>

typedef struct Reported {
    const char *name;
    struct Reported *next;
} Reported;

bool can_warn(const Sema *sema)
{
    const Diagnostics *diag = sema->ast->diag;
    return !diag->warnings.ignore_all && diag->error_count == sema->warnings->error_count;
}

static bool is_first_time(Sema *sema, SourceLoc loc, const char *name)
{
    uint32_t length;
    Sources *sources = sema->ast->diag->sources;
    const char *place = source_line_text(sources, loc, &length) + source_place(sources, loc).column;
    Reported **first = (Reported **)map_slot(sema->arena, &sema->warnings->reported, place);
    for (const Reported *entry = *first; entry; entry = entry->next) {
        if (strcmp(entry->name, name) == 0)
            return false;
    }
    Reported entry = {name, *first};
    *first = arena_copy(sema->arena, &entry, sizeof entry);
    return true;
}

bool report(Sema *sema, SourceLoc loc, const char *name, const char *format, ...)
{
    if (!loc || !is_first_time(sema, loc, name))
        return false;
    Diagnostics *diag = sema->ast->diag;
    uint32_t earlier_errors = diag->error_count;
    va_list arguments;
    va_start(arguments, format);
    bool is_shown = diag_vwarning(diag, loc, name, format, arguments);
    va_end(arguments);
    sema->warnings->error_count += diag->error_count - earlier_errors;
    return is_shown;
}

void report_if_reached(Pass *pass, const Expr *expr, SourceLoc loc, const char *name,
                       const char *format, ...)
{
    Diagnostics *diag = pass->ast->diag;
    if (warning_level(&diag->warnings, diag->sources, loc, name) == WARNING_IGNORED)
        return;
    va_list arguments;
    va_start(arguments, format);
    Pending pending = {expr, loc, name, arena_vformat(pass->ast->arena, format, arguments)};
    va_end(arguments);
    vec_push(pass->ast->arena, &pass->pending, pending);
}

uint32_t tally_of(const Map *tallies, const void *key)
{
    const uint32_t *tally = map_get(tallies, key);
    return tally ? *tally : 0;
}

void tally_add(Sema *sema, Map *tallies, const void *key)
{
    uint32_t **tally = (uint32_t **)map_slot(sema->arena, tallies, key);
    if (!*tally)
        *tally = arena_new(sema->arena, uint32_t);
    ++**tally;
}
