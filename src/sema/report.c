// Errors, with the chain of instantiations that led to them.
#include "sema/decl/declare.h"

#include <stdarg.h>

enum {
    SHOWN_STEPS = 12
};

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
    sema->is_muted = lead < steps.count && steps.items[lead].loc == sema->last_lead;
    if (sema->is_muted)
        return;
    if (lead < steps.count) {
        sema->last_lead = steps.items[lead].loc;
        diag_error(diag, steps.items[lead].loc, "%s", text);
        diag_note(diag, loc, "that happens here, in a system header");
    } else {
        diag_error(diag, loc, "%s", text);
    }
    for (uint32_t i = 0; i < steps.count; i++) {
        if (i < SHOWN_STEPS / 2 || i + SHOWN_STEPS / 2 >= steps.count)
            note_step(sema, steps.items[i]);
    }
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
