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

// [expr.const]: whether the function becomes immediate when it needs to.
static bool can_escalate(const Decl *function)
{
    if (!function || function->fn.is_consteval || function->fn.kind == FUNCTION_DESTRUCTOR)
        return false;
    if (decl_is_member(function) && (function->parent->cls.is_closure || function->fn.is_defaulted))
        return true;
    return function->is_constexpr && function->origin != ORIGIN_ORDINARY;
}

static void add_pending(Sema *sema, Expr *use)
{
    if (!sema->eval)
        sema->eval = arena_new(sema->arena, EvalState);
    vec_push(sema->arena, &sema->eval->pending_uses, ((PendingUse){use, body_function(sema)}));
}

static bool is_run_time_code(Sema *sema)
{
    const Context *context = &sema->context;
    return !context->is_unevaluated && !context->is_discarded && !is_in_immediate_context(sema);
}

Expr *eval_immediate_call(Sema *sema, Expr *call)
{
    if (sema->lang->year < 2020 || (call->kind != EXPR_CALL && call->kind != EXPR_CONSTRUCT))
        return call;
    const Decl *function = call->call.function;
    if (!function || (!function->fn.is_consteval && !can_escalate(function)) ||
        !is_run_time_code(sema))
        return call;
    Expr *folded = function->fn.is_consteval ? fold_call(sema, call, false) : NULL;
    if (!folded && !sema->context.is_trapping)
        add_pending(sema, call);
    return folded ? folded : call;
}

void eval_note_immediate_address(Sema *sema, Expr *name)
{
    if (is_run_time_code(sema) && !sema->context.is_trapping)
        add_pending(sema, name);
}

static bool is_call(const Expr *use)
{
    return use->kind == EXPR_CALL || use->kind == EXPR_CONSTRUCT;
}

// Whether the use still names an immediate function in code that could run.
static bool is_outstanding(Sema *sema, const PendingUse *pending)
{
    const Expr *use = pending->use;
    if (!use || (is_call(use) && !use->call.function->fn.is_consteval))
        return false;
    for (Decl *user = pending->user; user; user = decl_enclosing(user, DECL_FUNCTION)) {
        if (user->fn.is_consteval)
            return false;
    }
    return !map_get(&sema->eval->excused_uses, use);
}

// Folds the calls of functions that have become immediate. True if that makes another one so.
static bool escalate(Sema *sema)
{
    bool has_grown = false;
    for (uint32_t i = 0; i < sema->eval->pending_uses.count; i++) {
        const PendingUse pending = sema->eval->pending_uses.items[i];
        if (!is_outstanding(sema, &pending))
            continue;
        Expr *use = pending.use;
        Expr *folded = is_call(use) && map_get(&sema->eval->escalated, use->call.function)
                           ? fold_call(sema, expr_copy(sema->ast, use), false)
                           : NULL;
        if (folded) {
            use->kind = folded->kind;
            use->constant = folded->constant;
            sema->eval->pending_uses.items[i].use = NULL;
        } else if (can_escalate(pending.user)) {
            pending.user->fn.is_consteval = has_grown = true;
            *map_slot(sema->arena, &sema->eval->escalated, pending.user) = use;
        }
    }
    return has_grown;
}

void eval_check_immediate_calls(Sema *sema)
{
    while (sema->eval && escalate(sema))
        continue;
    for (uint32_t i = 0; sema->eval && i < sema->eval->pending_uses.count; i++) {
        if (!is_outstanding(sema, &sema->eval->pending_uses.items[i]))
            continue;
        Expr *use = sema->eval->pending_uses.items[i].use;
        if (!is_call(use))
            sema_error(
                sema, use->loc,
                "cannot take address of consteval function '%s' outside of an immediate invocation",
                print_name(sema->ast, use->decl));
        else if (fold_call(sema, use, true))
            sema_error(sema, use->loc,
                       "call to consteval function '%s' comes before a definition that it needs",
                       print_name(sema->ast, use->call.function));
    }
}

Expr *eval_immediate_origin(Sema *sema, const Expr *constant)
{
    return sema->eval ? map_get(&sema->eval->immediate_calls, constant->constant) : NULL;
}
