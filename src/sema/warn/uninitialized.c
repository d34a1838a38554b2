// Reads of a local scalar that has no value yet.
#include "sema/warn/family.h"

// One bit for each variable of a Batch.
typedef uint64_t Set;

enum {
    BATCH_SIZE = 64,
    NEARBY = 1000, // tokens
    MOST_BATCHES = 16,
    MOST_BLOCKS = 50000, // a larger function was generated
    MOST_VISITS = 64,    // of blocks, on the ways from a fork to a read
};

// What a block does to the variables, and what holds at its start.
typedef struct {
    Set exposed;  // read before any other step
    Set touched;  // by any step
    Set declared; // and not written afterwards
    Set written;
    Set valued; // some path to the block has written them
    bool is_queued;
} Summary;

typedef struct {
    Pass *pass;
    const Graph *graph;
    Summary *summaries; // for each block
    Map bits;           // from a variable to its element of `masks`
    Set masks[BATCH_SIZE];
    Set exposed; // in any block
    Set reported;
} Batch;

static bool starts_statement(const Token *token)
{
    if (token[-1].kind == TOKEN_LPAREN && token[-2].kind == KEYWORD_FOR)
        token -= 2;
    return token[-1].kind == TOKEN_SEMICOLON || token[-1].kind == TOKEN_RBRACE;
}

// Whether its first mention is an assignment in its own block, which spares most functions a graph.
static bool is_assigned_first(const Sema *sema, const Decl *local)
{
    const Token *token = token_at(sema, local->order);
    int depth = 0;
    for (const Token *last = token++ + NEARBY; token->ident != local->name; token++) {
        depth += (token->kind == TOKEN_LBRACE) - (token->kind == TOKEN_RBRACE);
        if (token == last || token->kind == TOKEN_EOF || token->kind == KEYWORD_GOTO ||
            (token->kind == KEYWORD_CASE && !depth))
            return false;
    }
    if (depth || token[1].kind != TOKEN_ASSIGN || !starts_statement(token))
        return false;
    do
        token++;
    while (token->kind != TOKEN_SEMICOLON && token->kind != TOKEN_EOF &&
           token->ident != local->name);
    return token->kind == TOKEN_SEMICOLON;
}

void note_if_unvalued(Pass *pass, Decl *local)
{
    if (!pass->wants->uninitialized || local->var.storage != STORAGE_AUTOMATIC || !local->name ||
        !local->is_referenced || !type_is_scalar(local->type) ||
        local->type->kind == TYPE_NULLPTR ||
        (!local->var.init && is_assigned_first(pass->sema, local)))
        return;
    vec_push(pass->ast->arena, &pass->unvalued, local);
    pass->has_self_reference |= local->var.init != NULL;
}

static Set mask_of(const Batch *batch, const Step *step)
{
    if (step->kind == STEP_WRITE_ALL)
        return ~(Set)0;
    const Set *mask = step->variable ? map_get(&batch->bits, step->variable) : NULL;
    return mask ? *mask : 0;
}

static Summary summarize(const Batch *batch, const Block *block)
{
    Summary summary = {0};
    vec_each (step, block->steps) {
        Set mask = step->kind == STEP_LEND ? 0 : mask_of(batch, step);
        if (step->kind == STEP_READ) {
            summary.exposed |= mask & ~summary.touched;
        } else if (step->kind == STEP_DECLARE) {
            summary.declared |= mask;
            summary.written &= ~mask;
        } else {
            summary.declared &= ~mask;
            summary.written |= mask;
        }
        summary.touched |= mask;
    }
    return summary;
}

static Set valued_at_end(const Summary *summary)
{
    return (summary->valued & ~summary->declared) | summary->written;
}

static void propagate(Batch *batch)
{
    Arena *arena = batch->pass->ast->arena;
    VEC(const Block *) queue = {0};
    vec_each (block, batch->graph->blocks) {
        Summary *summary = &batch->summaries[(*block)->index];
        if ((*block)->is_live)
            *summary = summarize(batch, *block);
        batch->exposed |= summary->exposed;
        summary->is_queued = summary->written != 0;
        if (summary->is_queued)
            vec_push(arena, &queue, *block);
    }
    for (uint32_t next = 0; next < queue.count; next++) {
        const Block *block = queue.items[next];
        batch->summaries[block->index].is_queued = false;
        Set valued = valued_at_end(&batch->summaries[block->index]);
        for (uint32_t i = 0; i < block->successors.count + (block->on_throw != NULL); i++) {
            const Block *successor =
                i < block->successors.count ? block->successors.items[i] : block->on_throw;
            Summary *summary = &batch->summaries[successor->index];
            if ((valued & ~summary->valued) && !summary->is_queued) {
                summary->is_queued = true;
                vec_push(arena, &queue, successor);
            }
            summary->valued |= valued;
        }
    }
}

static void report_read(Batch *batch, const Step *read)
{
    Sema *sema = batch->pass->sema;
    const Decl *variable = read->variable;
    const bool is_in_initializer = variable->var.init != NULL;
    if (report(sema, read->expr->loc, "uninitialized",
               "variable '%s' is uninitialized when used %s", variable->name->text,
               is_in_initializer ? "within its own initialization" : "here") &&
        !is_in_initializer)
        diag_note(sema->ast->diag, variable->loc, "give '%s' a value here", variable->name->text);
}

static void check_reads(Batch *batch, const Block *block)
{
    Set valued = batch->summaries[block->index].valued;
    vec_each (step, block->steps) {
        Set mask = mask_of(batch, step);
        if (step->kind == STEP_LEND) {
            if (mask & ~valued & ~batch->reported && !step->variable->var.init)
                report(
                    batch->pass->sema, step->expr->loc, "uninitialized-const-reference",
                    "variable '%s' is uninitialized when passed as a const reference argument here",
                    step->variable->name->text);
        } else if (step->kind != STEP_READ) {
            valued = step->kind == STEP_DECLARE ? valued & ~mask : valued | mask;
        } else if (mask & ~valued & ~batch->reported) {
            report_read(batch, step);
            batch->reported |= mask;
        }
    }
}

// The first read of a variable in `unset` on one way on from `block`; or null.
static const Step *first_read(const Batch *batch, const Block *block, Set unset)
{
    for (int length = 0; !(batch->summaries[block->index].exposed & unset); length++) {
        unset &= ~batch->summaries[block->index].touched;
        if (!block->successors.count || !unset || length == MOST_VISITS)
            return NULL;
        block = block->successors.items[0];
    }
    const Step *step = block->steps.items;
    while (step->kind != STEP_READ ||
           !(mask_of(batch, step) & batch->summaries[block->index].exposed & unset))
        step++;
    return step;
}

// Whether every way on from `block` comes to `read` before its variable is given a value.
static bool must_come_to(const Batch *batch, const Block *block, const Step *read, int *visits)
{
    vec_each (step, block->steps) {
        if (step == read ||
            (step->kind != STEP_READ && (mask_of(batch, step) & mask_of(batch, read))))
            return step == read;
    }
    vec_each (successor, block->successors) {
        if (++*visits > MOST_VISITS || !must_come_to(batch, *successor, read, visits))
            return false;
    }
    return block->successors.count && !block->on_throw;
}

// A fork whose other ways come to the same read is not what decides it.
static const Step *certain_read(const Batch *batch, const Block *fork, const Block *next, Set unset)
{
    const Step *read = first_read(batch, next, unset);
    return read && must_come_to(batch, next, read, &(int){0}) &&
                   !must_come_to(batch, fork, read, &(int){0})
               ? read
               : NULL;
}

static void check_fork(Batch *batch, const Block *block)
{
    Sema *sema = batch->pass->sema;
    Set unset = batch->exposed & ~valued_at_end(&batch->summaries[block->index]) & ~batch->reported;
    const Syn *condition = block->condition ? as_written(block->condition)->syntax : NULL;
    for (uint32_t i = 0; i < block->successors.count; i++) {
        const Block *next = block->successors.items[i];
        const Step *read =
            condition || next->label ? certain_read(batch, block, next, unset) : NULL;
        const char *when = !condition ? "this label is jumped to"
                           : i        ? "this is false"
                                      : "this is true";
        if (read &&
            report(sema,
                   condition ? loc_at(sema, first_token(condition))
                             : loc_at(sema, next->label->at + !next->label->is_default),
                   "sometimes-uninitialized", "variable '%s' is used uninitialized whenever %s",
                   read->variable->name->text, when))
            diag_note(sema->ast->diag, read->expr->loc, "uninitialized use occurs here");
    }
}

static void check_batch(Batch *batch)
{
    const Graph *graph = batch->graph;

    propagate(batch);
    vec_each (block, graph->blocks) {
        if ((*block)->is_reached && batch->summaries[(*block)->index].touched)
            check_reads(batch, *block);
    }
    vec_each (block, graph->blocks) {
        if ((*block)->is_reached && (*block)->successors.count > 1)
            check_fork(batch, *block);
    }
}

void warn_of_uninitialized(Pass *pass, const Graph *graph)
{
    if (graph->blocks.count > MOST_BLOCKS)
        return;
    Summary *summaries = arena_array(pass->ast->arena, Summary, graph->blocks.count);
    uint32_t next = 0;
    for (int round = 0; round < MOST_BATCHES && next < pass->unvalued.count; round++) {
        Batch batch = {.pass = pass,
                       .graph = graph,
                       .summaries = memset(summaries, 0, graph->blocks.count * sizeof *summaries)};
        for (uint32_t count = 0; count < BATCH_SIZE && next < pass->unvalued.count; next++) {
            const Decl *local = pass->unvalued.items[next];

            batch.masks[count] = (Set)1 << count;
            *map_slot(pass->ast->arena, &batch.bits, local) = &batch.masks[count++];
        }
        check_batch(&batch);
    }
}
