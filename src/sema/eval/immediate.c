// Calls of consteval functions ([expr.const]: immediate invocations).
#include "sema/body/body.h"
#include "sema/eval/eval.h"
#include "sema/eval/evaluation.h"

static bool is_in_immediate_context(Sema *sema)
{
    for (Decl *function = body_function(sema); function;
         function = decl_enclosing(function, DECL_FUNCTION)) {
        if (function->fn.is_consteval)
            return true;
    }
    return sema->context.is_immediate;
}

// Null if the call has no constant value.
static Expr *fold_call(Sema *sema, Expr *call, bool reports)
{
    Type *type = call->type;
    if (call->category != PRVALUE)
        type = type_reference(sema->ast, type, TYPE_LVALUE_REF);
    Evaluation evaluation;
    Evaluator *ev = evaluation_begin(sema, &evaluation, reports, FOLD_NOTHING);
    ev->is_manifest = true;
    Value value;
    Expr *folded = NULL;
    if (!evaluation_finish(ev, evaluate_to_constant(ev, call, type, &value), call->loc)) {
        if (reports)
            evaluation_report(ev, call->loc, "call to consteval function", call->call.function,
                              "is not a constant expression");
    } else if (type_is_void(type)) {
        folded = expr_new(sema->ast, EXPR_ZERO, type, call->loc);
    } else {
        folded = expr_new(sema->ast, EXPR_CONSTANT, call->type, call->loc);
        folded->category = call->category;
        folded->constant = value_keep(sema, &value);
        *map_slot(sema->arena, &sema->eval->immediate_calls, folded->constant) = call;
    }
    evaluation_end(ev);
    return folded;
}

Expr *eval_immediate_call(Sema *sema, Expr *call)
{
    if ((call->kind != EXPR_CALL && call->kind != EXPR_CONSTRUCT) || !call->call.function ||
        !call->call.function->fn.is_consteval)
        return call;
    const Context *context = &sema->context;
    if (context->is_unevaluated || context->is_discarded || is_in_immediate_context(sema))
        return call;
    Expr *folded = fold_call(sema, call, false);
    if (!folded && !context->is_trapping)
        vec_push(sema->arena, &sema->eval->failed_calls, call);
    return folded ? folded : call;
}

void eval_check_immediate_calls(Sema *sema)
{
    for (uint32_t i = 0; sema->eval && i < sema->eval->failed_calls.count; i++) {
        Expr *call = sema->eval->failed_calls.items[i];
        if (!map_get(&sema->eval->excused_calls, call) && fold_call(sema, call, true))
            sema_error(sema, call->loc,
                       "call to consteval function '%s' comes before a definition that it needs",
                       print_name(sema->ast, call->call.function));
    }
}

Expr *eval_immediate_origin(Sema *sema, const Expr *constant)
{
    return sema->eval ? map_get(&sema->eval->immediate_calls, constant->constant) : NULL;
}
