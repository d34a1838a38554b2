#include "sema/bounds.h"

#include "sema/convert.h"
#include "sema/decl/declare.h"

Decl *bounds_add(Sema *sema, Expr *count)
{
    Decl *bound = variable_hidden(sema, sema->ast->size_type, count->loc);
    bound->var.init = count;
    bound->var.is_array_bound = true;
    if (sema->context.scope->kind != SCOPE_PROTOTYPE)
        scope_add_pending(sema, bound);
    return bound;
}

static Expr *after_effect(Sema *sema, Expr *effect, Expr *expr)
{
    effect = expr_cast(sema->ast, CAST_TO_VOID, effect, basic_type(sema, TYPE_VOID), PRVALUE);
    Expr *sequence = expr_binary(sema->ast, OP_COMMA, effect, expr, expr->type, expr->loc);
    sequence->category = expr->category;
    return sequence;
}

void bounds_add_effect(Sema *sema, Expr *operand)
{
    Expr *one = expr_integer(sema->ast, sema->ast->size_type, 1, operand->loc);
    bounds_add(sema, after_effect(sema, operand, one));
}

uint32_t bounds_mark(Sema *sema)
{
    return scope_pending(sema).count;
}

// Leaves a hidden variable uninitialised, and gives what would have computed it. Null for any other
// declaration.
static Expr *take_count(Decl *decl)
{
    if (decl->kind != DECL_VARIABLE || !decl->var.is_array_bound)
        return NULL;
    Expr *count = decl->var.init;
    decl->var.init = NULL;

    return count;
}

void bounds_drop(Sema *sema, uint32_t mark)
{
    const StmtVec pending = scope_pending(sema);
    for (uint32_t i = mark; i < pending.count; i++)
        take_count(pending.items[i]->decl);
}

Expr *bounds_before(Sema *sema, uint32_t mark, Expr *expr)
{
    if (expr_is_error(expr) || sema->context.is_unevaluated)
        return expr;
    const StmtVec pending = scope_pending(sema);
    for (uint32_t i = pending.count; i > mark; i--) {
        Decl *bound = pending.items[i - 1]->decl;
        Expr *count = take_count(bound);
        if (!count)
            continue;
        Expr *store = expr_binary(sema->ast, OP_ASSIGN, expr_of_decl(sema->ast, bound, bound->loc),
                                  count, bound->type, bound->loc);
        store->category = sema->lang->cxx ? LVALUE : PRVALUE;
        expr = after_effect(sema, store, expr);
    }
    return expr;
}
