// Reads of a scalar that has no value yet.
#include "sema/warn/family.h"
#include "sema/warn/operands.h"

// ---- Local variables

// One bit for each variable of a Batch.
typedef uint64_t Set;

enum {
    BATCH_SIZE = 64,
    MOST_BATCHES = 16,
    LONGEST_WAY = 16, // in blocks, from a fork to a read
};

typedef struct {
    Pass *pass;
    const Graph *graph;
    Map bits;     // from a variable to its element of `masks`
    Set *written; // for each block: what some path to its start, and later to its end, has given a
                  // value
    Set all;
    Set reported;
    Set masks[BATCH_SIZE];
} Batch;

typedef struct {
    const Decl *variable;
    bool is_found;
} Search;

static void find_variable(void *context, Expr *expr)
{
    Search *search = context;
    search->is_found |= expr->kind == EXPR_DECL && expr->decl == search->variable;
    visit_operands(expr, find_variable, search);
}

static bool starts_without_value(const Decl *local)
{
    if (local->kind != DECL_VARIABLE || local->var.storage != STORAGE_AUTOMATIC || !local->name ||
        !local->is_referenced || !type_is_scalar(local->type))
        return false;
    Search search = {local, !local->var.init};
    if (local->var.init)
        find_variable(&search, local->var.init);
    return search.is_found;
}

bool may_read_uninitialized(const Pass *pass)
{
    vec_each (local, pass->locals) {
        if (starts_without_value(*local))
            return true;
    }
    return false;
}

static Set mask_of(const Batch *batch, const Step *step)
{
    if (step->kind == STEP_WRITE_ALL)
        return ~(Set)0;
    const Set *mask = step->variable ? map_get(&batch->bits, step->variable) : NULL;
    return mask ? *mask : 0;
}

static Set after_step(const Batch *batch, const Step *step, Set written)
{
    if (step->kind == STEP_READ)
        return written;
    return step->kind == STEP_DECLARE ? written & ~mask_of(batch, step)
                                      : written | mask_of(batch, step);
}

static void propagate(Batch *batch)
{
    Arena *arena = batch->pass->ast->arena;
    VEC(const Block *) changed = {0};
    for (uint32_t i = batch->graph->blocks.count; i--;) {
        if (batch->graph->blocks.items[i]->is_live)
            vec_push(arena, &changed, batch->graph->blocks.items[i]);
    }
    while (changed.count) {
        const Block *block = changed.items[--changed.count];
        Set written = batch->written[block->index];
        vec_each (step, block->steps)
            written = after_step(batch, step, written);
        for (uint32_t i = 0; i < block->successors.count + (block->on_throw != NULL); i++) {
            const Block *successor =
                i < block->successors.count ? block->successors.items[i] : block->on_throw;
            Set *next = &batch->written[successor->index];
            if (written & ~*next)
                vec_push(arena, &changed, successor);
            *next |= written;
        }
    }
}

static void report_read(Batch *batch, const Step *read)
{
    Sema *sema = batch->pass->sema;
    const Decl *variable = read->variable;
    Search search = {variable, false};
    if (variable->var.init)
        find_variable(&search, variable->var.init);
    if (report(sema, read->expr->loc, "uninitialized",
               "variable '%s' is uninitialized when used %s", variable->name->text,
               search.is_found ? "within its own initialization" : "here") &&
        !search.is_found)
        diag_note(sema->ast->diag, variable->loc, "give '%s' a value here", variable->name->text);
}

// Follows the only way on from `block`, and gives the read of a variable in `unset` that it is sure
// to come to first; or null.
static const Step *certain_read(const Batch *batch, const Block *block, Set unset)
{
    for (int length = 0; length < LONGEST_WAY && unset; length++) {
        vec_each (step, block->steps) {
            if (step->kind == STEP_READ && (mask_of(batch, step) & unset))
                return step;
            unset &= ~mask_of(batch, step);
        }
        if (block->successors.count != 1)
            break;
        block = block->successors.items[0];
    }
    return NULL;
}

// `unset` has what is sure to have no value at the end of `block`, where the way forks.
static void check_fork(Batch *batch, const Block *block, Set unset)
{
    Sema *sema = batch->pass->sema;
    const Syn *condition = block->condition ? as_written((Expr *)block->condition)->syntax : NULL;
    for (uint32_t i = 0; i < block->successors.count; i++) {
        const Block *next = block->successors.items[i];
        const Step *read = condition || next->label ? certain_read(batch, next, unset) : NULL;
        if (!read || (mask_of(batch, read) & batch->reported))
            continue;
        const char *when = !condition ? "this label is jumped to"
                           : i        ? "this is false"
                                      : "this is true";
        if (report(sema, condition ? loc_at(sema, first_token(condition)) : next->label->loc,
                   "sometimes-uninitialized", "variable '%s' is used uninitialized whenever %s",
                   read->variable->name->text, when))
            diag_note(sema->ast->diag, read->expr->loc, "uninitialized use occurs here");
    }
}

static void check_batch(Batch *batch)
{
    batch->written = arena_array(batch->pass->ast->arena, Set, batch->graph->blocks.count);
    propagate(batch);
    vec_each (block, batch->graph->blocks) {
        Set written = (*block)->is_reached ? batch->written[(*block)->index] : ~(Set)0;
        vec_each (step, (*block)->steps) {
            Set unset = step->kind == STEP_READ && (*block)->is_reached
                            ? mask_of(batch, step) & ~written & ~batch->reported
                            : 0;
            if (unset)
                report_read(batch, step);
            batch->reported |= unset;
            written = after_step(batch, step, written);
        }
        batch->written[(*block)->index] = written;
    }
    vec_each (block, batch->graph->blocks) {
        if ((*block)->is_reached && (*block)->successors.count > 1)
            check_fork(batch, *block, ~batch->written[(*block)->index] & batch->all);
    }
}

void warn_of_uninitialized(Pass *pass, const Graph *graph)
{
    uint32_t next = 0;
    for (int round = 0; round < MOST_BATCHES && next < pass->locals.count; round++) {
        Batch batch = {.pass = pass, .graph = graph};
        for (uint32_t count = 0; count < BATCH_SIZE && next < pass->locals.count; next++) {
            if (!starts_without_value(pass->locals.items[next]))
                continue;
            batch.masks[count] = (Set)1 << count;
            batch.all |= batch.masks[count];
            *map_slot(pass->ast->arena, &batch.bits, pass->locals.items[next]) =
                &batch.masks[count++];
        }
        check_batch(&batch);
    }
}

// ---- Fields, in the initialisers of a constructor

typedef struct {
    Pass *pass;
    const Decl *initialized; // null for a base
    bool has_assigned;       // so any field may have a value
} FieldSearch;

static void find_early_reads(void *context, Expr *expr)
{
    FieldSearch *search = context;
    search->has_assigned |= expr->kind == EXPR_BINARY && expr->op == OP_ASSIGN;
    const Expr *member = expr->kind == EXPR_CAST && expr->op == CAST_LOAD ? expr->operand : expr;
    if (member != expr && member->kind == EXPR_MEMBER && search->initialized &&
        !search->has_assigned && member->operand->kind == EXPR_UNARY &&
        member->operand->operand->kind == EXPR_THIS &&
        member->decl->parent == search->initialized->parent && type_is_scalar(member->decl->type) &&
        member->decl->field.index >= search->initialized->field.index)
        report(search->pass->sema, member->loc, "uninitialized",
               "field '%s' is uninitialized when used here", member->decl->name->text);
    visit_operands(expr, find_early_reads, search);
}

void warn_of_uninitialized_fields(Pass *pass)
{
    FieldSearch search = {.pass = pass};
    vec_each (init, pass->function->fn.inits) {
        search.initialized = init->field;
        if (init->init)
            find_early_reads(&search, init->init);
    }
}
