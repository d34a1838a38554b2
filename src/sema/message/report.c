// Errors, with the chain of instantiations that led to them.
#include "sema/decl/declare.h"
#include "sema/message/alias.h"
#include "sema/message/suggest.h"

#include <stdarg.h>

typedef struct {
    Decl *subject;
    SourceLoc loc; // where it was needed
} Step;

typedef VEC(Step) StepVec;

// Innermost first.
static StepVec collect_steps(Sema *sema)
{
    StepVec steps = {0};
    for (Frame *frame = sema->frame; frame; frame = frame->outer) {
        Decl *subject = frame->subject;
        if (subject && frame->loc && frame->loc != subject->loc)
            vec_push(sema->arena, &steps, ((Step){subject, frame->loc}));
    }
    for (const Need *need = sema->need ? sema->need->user : NULL; need; need = need->user) {
        if (need->loc)
            vec_push(sema->arena, &steps, ((Step){need->decl, need->loc}));
    }
    return steps;
}

static void note_step(Sema *sema, Step step)
{
    const char *name = print_qualified_name(sema->ast, step.subject);
    if (step.subject->origin != ORIGIN_ORDINARY || step.subject->kind == DECL_TEMPLATE)
        diag_note(sema->ast->diag, step.loc, "in instantiation of '%s' requested here", name);
    else
        diag_note(sema->ast->diag, step.loc, "in '%s', first required here", name);
}

// The nearest step in the user's own files; the count of steps if there is none.
static uint32_t first_user_step(Sema *sema, const StepVec *steps)
{
    uint32_t index = 0;
    while (index < steps->count &&
           source_is_system(sema->ast->diag->sources, steps->items[index].loc))
        index++;
    return index;
}

// Of a long chain the ends are shown. The steps between a library's entrance, at `lead`, and the
// place of the error say little to its user.
static void note_steps(Sema *sema, const StepVec *steps, uint32_t lead)
{
    Diagnostics *diag = sema->ast->diag;
    uint32_t first = lead < steps->count && diag->backtrace_limit ? lead : 0;
    uint32_t half = diag->backtrace_limit ? (diag->backtrace_limit + 1) / 2 : steps->count;
    uint32_t hidden = first;
    for (uint32_t i = first; i < steps->count; i++) {
        if (i - first < half || i + half >= steps->count)
            note_step(sema, steps->items[i]);
        else
            hidden++;
    }
    if (hidden)
        diag_note(diag, 0, "%u more instantiation%s; -ftemplate-backtrace-limit=0 shows all",
                  hidden, hidden == 1 ? "" : "s");
}

static void **report_slot(Sema *sema, const char *key)
{
    return map_slot(sema->arena, &sema->reported, ident_of(sema->ast->idents, key));
}

// Whether the same words were said of the same place and instantiation; or whether an instantiation
// comes to a line that was found wrong where its template was defined.
static bool repeats_error(Sema *sema, SourceLoc loc, const char *text, const StepVec *steps)
{
    const Decl *subject = steps->count ? steps->items[0].subject : NULL;
    if (loc) {
        const SourcePlace place = source_place(sema->ast->diag->sources, loc);
        void **line = report_slot(sema, arena_format(sema->arena, "%s:%u", place.path, place.line));
        if (!subject)
            *line = sema;
        else if (*line && subject->origin != ORIGIN_ORDINARY)
            return true;
    }
    void **seen =
        report_slot(sema, arena_format(sema->arena, "%u %p %s", loc, (const void *)subject, text));
    const bool repeats = *seen != NULL;
    *seen = sema;
    return repeats;
}

void sema_report(Sema *sema, SourceLoc loc, const char *format, ...)
{
    Diagnostics *diag = sema->ast->diag;
    va_list args;
    va_start(args, format);
    const char *text = arena_vformat(sema->arena, format, args);
    va_end(args);
    if (sema->is_explaining) {
        diag_note(diag, loc, "%s", text);
        return;
    }
    // An error inside a library leads with the line that the user can change.
    StepVec steps = collect_steps(sema);
    uint32_t lead =
        loc && source_is_system(diag->sources, loc) ? first_user_step(sema, &steps) : steps.count;
    sema->is_muted = (lead < steps.count && steps.items[lead].loc == sema->last_lead) ||
                     repeats_error(sema, loc, text, &steps);
    if (sema->is_muted)
        return;
    if (lead < steps.count) {
        sema->last_lead = steps.items[lead].loc;
        diag_error(diag, sema->last_lead, "%s", with_aliases(sema, text, sema->last_lead));
        diag_note(diag, loc, "that happens here, in a system header");
    } else {
        diag_error(diag, loc, "%s", with_aliases(sema, text, loc));
    }
    note_steps(sema, &steps, lead);
}

SourceLoc sema_current_loc(const Sema *sema)
{
    const Frame *frame = sema->frame;
    while (frame && !frame->subject)
        frame = frame->outer;
    bool is_being_parsed =
        frame && frame->subject->origin == ORIGIN_ORDINARY && frame->subject->kind == DECL_FUNCTION;
    return frame && !is_being_parsed ? frame->subject->loc : 0;
}

Context sema_begin_explaining(Sema *sema)
{
    Context saved = sema->context;
    sema->context.is_trapping = false;
    sema->context.is_unevaluated = true;
    sema->is_explaining++;
    return saved;
}

void sema_end_explaining(Sema *sema, Context saved)
{
    sema->is_explaining--;
    sema->context = saved;
}

void lose_overload(Sema *sema, Ident *name)
{
    *map_slot(sema->arena, &sema->doubtful_names, lost_key(name)) = name;
}

bool overload_may_be_lost(Sema *sema, const Ident *name)
{
    return !sema->context.is_trapping && !sema->is_explaining &&
           name != sema->ast->names.constructor && map_get(&sema->doubtful_names, lost_key(name));
}
