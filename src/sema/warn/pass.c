#include "sema/warn/pass.h"

#include <stdarg.h>

typedef struct Reported {
    const char *name;
    struct Reported *next;
} Reported;

bool may_show(Sema *sema, WarningKind kind, const char *name)
{
    // A name may serve for both kinds, so each has an address of its own.
    bool **answer = (bool **)map_slot(sema->arena, &sema->warnings->shown, name + kind);
    if (!*answer) {
        *answer = arena_new(sema->arena, bool);
        **answer = can_warn(sema) && warning_may_show(&sema->ast->diag->warnings, kind, name);
    }
    return **answer;
}

bool is_shown_at(Sema *sema, SourceLoc loc, const char *name)
{
    const Diagnostics *diag = sema->ast->diag;
    return may_show(sema, WARNING_ORDINARY, name) &&
           warning_level(&diag->warnings, diag->sources, loc, WARNING_ORDINARY, name) !=
               WARNING_IGNORED;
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

bool report_once(Sema *sema, SourceLoc loc, WarningKind kind, const char *name, const char *format,
                 ...)
{
    if (!loc || !is_first_time(sema, loc, name))
        return false;

    va_list arguments;
    va_start(arguments, format);
    bool is_shown = diag_vwarning(sema->ast->diag, loc, kind, name, format, arguments);
    va_end(arguments);
    return is_shown;
}

void add_pending(Pass *pass, const Expr *expr, SourceLoc loc, const char *name, const char *format,
                 ...)
{
    if (!is_shown_at(pass->sema, loc, name))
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

bool is_one_of(const char *name, const char *const *names)
{
    while (*names && (**names != *name || strcmp(*names, name) != 0))
        names++;
    return *names != NULL;
}
