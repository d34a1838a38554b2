// Fold expressions ([expr.prim.fold]).
#include "sema/expr/operators.h"

static Expr *empty_fold(Sema *sema, Operator op, SourceLoc loc)
{
    if (op == OP_AND || op == OP_OR)
        return expr_integer(sema->ast, basic_type(sema, TYPE_BOOL), op == OP_AND, loc);
    if (op == OP_COMMA)
        return expr_new(sema->ast, EXPR_ZERO, basic_type(sema, TYPE_VOID), loc);
    return error_expr(sema, loc, "unary fold of an empty pack over '%s' has no value",
                      operator_spelling(op));
}

Expr *check_fold(Sema *sema, Syn *syn)
{
    SourceLoc loc = syn_loc(sema, syn);
    FoldForm form = syn->expansion.form;
    Expr *storage[16];
    ExprVec operands = VEC_IN(storage);
    if (form == FOLD_BINARY_LEFT)
        vec_push(sema->arena, &operands, check_expr(sema, syn->expansion.seed));
    Expander expander = expander_start(sema, syn->expansion.packs, loc);
    while (expander_next(sema, &expander))
        vec_push(sema->arena, &operands, check_expr(sema, syn->expansion.pattern));
    if (expander.is_invalid)
        return sema->error;
    if (form == FOLD_BINARY_RIGHT)
        vec_push(sema->arena, &operands, check_expr(sema, syn->expansion.seed));
    if (!operands.count)
        return empty_fold(sema, syn->op, loc);

    if (form == FOLD_UNARY_LEFT || form == FOLD_BINARY_LEFT) {
        Expr *result = operands.items[0];
        for (uint32_t i = 1; i < operands.count; i++)
            result = build_binary(sema, syn->op, result, operands.items[i], syn->at);
        return result;
    }
    Expr *result = operands.items[operands.count - 1];
    for (uint32_t i = operands.count - 1; i--;)
        result = build_binary(sema, syn->op, operands.items[i], result, syn->at);
    return result;
}
