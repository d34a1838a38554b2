// Runs statements.
//
// A `switch` jumps by walking its body with `ev->sought` set: nothing runs until that label is met,
// but the scopes on the way are entered.
#include "sema/eval/arithmetic.h"

typedef enum {
    FLOW_FAILED,
    FLOW_NEXT,
    FLOW_BREAK,
    FLOW_CONTINUE,
    FLOW_RETURN,
} Flow;

static Flow execute(Evaluator *ev, Stmt *stmt);

static Flow next_if(bool succeeded)
{
    return succeeded ? FLOW_NEXT : FLOW_FAILED;
}

static bool count_step(Evaluator *ev, SourceLoc loc)
{
    return ++ev->steps <= ev->sema->lang->constexpr_steps ||
           eval_fail(ev, loc,
                     "constexpr evaluation hit maximum step limit; possible infinite loop?");
}

static bool execute_expression(Evaluator *ev, Expr *expr)
{
    Value ignored = INDETERMINATE;
    return evaluate_full(ev, expr, &ignored, NULL);
}

static bool test(Evaluator *ev, Expr *condition, bool *truth)
{
    Value value;
    return evaluate_full(ev, condition, &value, NULL) &&
           compute_truth(ev, &value, condition->type, truth, condition->loc);
}

static bool declare(Evaluator *ev, Decl *decl)
{
    if (decl->is_invalid)
        return eval_fail_silently(ev);
    if (decl->kind != DECL_VARIABLE)
        return true;
    // A constant needs no object of its own: reading it finds the variable's value.
    if (decl->var.value && ((decl->is_constexpr && !needs_destruction(decl->type)) ||
                            decl->var.storage != STORAGE_AUTOMATIC))
        return true;
    if (decl->var.storage != STORAGE_AUTOMATIC)
        return !decl->var.init || ev->sought ||
               eval_fail(ev, decl->loc,
                         "control flows through the definition of a static variable");
    uint32_t mark = ev->live.count;
    Object *object =
        evaluate_local(ev, decl, decl->type, ev->sought ? NULL : decl->var.init, decl->loc);
    return end_temporaries(ev, mark, object != NULL);
}

static Flow leave_scope(Evaluator *ev, uint32_t mark, Flow flow)
{
    return end_scope(ev, mark, flow != FLOW_FAILED) ? flow : FLOW_FAILED;
}

static Flow execute_sequence(Evaluator *ev, const StmtVec *statements)
{
    for (uint32_t i = 0; i < statements->count; i++) {
        Flow flow = execute(ev, statements->items[i]);
        if (flow != FLOW_NEXT)
            return flow;
    }
    return FLOW_NEXT;
}

static Flow execute_if(Evaluator *ev, Stmt *stmt)
{
    bool truth = false;
    if (ev->sought) {
        Flow flow = execute(ev, stmt->body);
        if (!ev->sought)
            return flow;
    } else if (!test(ev, stmt->expr, &truth)) {
        return FLOW_FAILED;
    }
    return execute(ev, truth ? stmt->body : stmt->otherwise);
}

// FLOW_NEXT asks for another turn.
static Flow execute_turn(Evaluator *ev, Stmt *loop)
{
    bool goes_on = true;
    bool tests_first = loop->kind == STMT_LOOP;
    if (tests_first && !ev->sought) {
        Flow flow = execute(ev, loop->prelude);
        if (flow != FLOW_NEXT)
            return flow;
        if (loop->expr && !test(ev, loop->expr, &goes_on))
            return FLOW_FAILED;
        if (!goes_on)
            return FLOW_BREAK;
    }
    Flow flow = execute(ev, loop->body);
    if (flow != FLOW_NEXT && flow != FLOW_CONTINUE)
        return flow;
    if (ev->sought)
        return FLOW_BREAK;
    if (tests_first)
        return next_if(!loop->step || execute_expression(ev, loop->step));
    if (!test(ev, loop->expr, &goes_on))
        return FLOW_FAILED;
    return goes_on ? FLOW_NEXT : FLOW_BREAK;
}

static Flow execute_loop(Evaluator *ev, Stmt *loop)
{
    Flow flow = FLOW_NEXT;
    while (flow == FLOW_NEXT) {
        uint32_t mark = ev->live.count;
        flow = leave_scope(ev, mark, execute_turn(ev, loop));
    }
    return flow == FLOW_BREAK ? FLOW_NEXT : flow;
}

static Flow execute_switch(Evaluator *ev, Stmt *stmt)
{
    Value value;
    if (!evaluate_full(ev, stmt->expr, &value, NULL) || !check_is_number(ev, &value, stmt->loc))
        return FLOW_FAILED;
    vec_each (label, stmt->cases) {
        if ((*label)->is_default) {
            ev->sought = *label;
        } else if ((*label)->low <= value.integer && value.integer <= (*label)->high) {
            ev->sought = *label;
            break;
        }
    }
    if (!ev->sought)
        return FLOW_NEXT;
    Flow flow = execute(ev, stmt->body);
    if (ev->sought && flow != FLOW_FAILED)
        flow = next_if(eval_fail(ev, stmt->loc, "the case label cannot be reached"));
    ev->sought = NULL;
    return flow == FLOW_BREAK ? FLOW_NEXT : flow;
}

static Flow execute_return(Evaluator *ev, Stmt *stmt)
{
    const Activation *activation = ev->activation;
    if (!stmt->expr || !activation->function)
        return FLOW_RETURN;
    return evaluate_full(ev, stmt->expr, activation->result, activation->result_address)
               ? FLOW_RETURN
               : FLOW_FAILED;
}

// A statement that holds no label of an enclosing `switch`.
static Flow execute_simple(Evaluator *ev, Stmt *stmt)
{
    switch (stmt->kind) {
    case STMT_EMPTY: return FLOW_NEXT;
    case STMT_EXPR: return next_if(execute_expression(ev, stmt->expr));
    case STMT_SWITCH: return execute_switch(ev, stmt);
    case STMT_BREAK: return FLOW_BREAK;
    case STMT_CONTINUE: return FLOW_CONTINUE;
    case STMT_RETURN: return execute_return(ev, stmt);
    default:
        return next_if(
            eval_fail(ev, stmt->loc, "this statement is not allowed in a constant expression"));
    }
}

static Flow execute(Evaluator *ev, Stmt *stmt)
{
    if (!stmt)
        return FLOW_NEXT;
    if (!ev->sought && !count_step(ev, stmt->loc))
        return FLOW_FAILED;
    switch (stmt->kind) {
    case STMT_BLOCK: {
        uint32_t mark = ev->live.count;
        return leave_scope(ev, mark, execute_sequence(ev, &stmt->block));
    }
    case STMT_SEQUENCE: return execute_sequence(ev, &stmt->block);
    case STMT_DECL: return next_if(declare(ev, stmt->decl));
    case STMT_IF: return execute_if(ev, stmt);
    case STMT_LOOP:
    case STMT_DO: return execute_loop(ev, stmt);
    case STMT_CASE:
        if (ev->sought == stmt)
            ev->sought = NULL;
        return execute(ev, stmt->body);
    case STMT_LABEL:
    case STMT_TRY: return execute(ev, stmt->body);
    default: return ev->sought ? FLOW_NEXT : execute_simple(ev, stmt);
    }
}

bool execute_body(Evaluator *ev)
{
    const Decl *function = ev->activation->function;
    Flow flow = execute(ev, function->fn.body);
    if (flow == FLOW_FAILED)
        return false;
    return flow == FLOW_RETURN || type_is_void(function->type->base) ||
           eval_fail(ev, function->fn.body->end, "control reached end of constexpr function");
}

bool evaluate_statements(Evaluator *ev, Expr *expr, Value *out, const Value *where)
{
    uint32_t mark = ev->live.count;
    Flow flow = execute_sequence(ev, &expr->body->block);
    bool succeeded =
        flow == FLOW_NEXT && (!expr->operand || evaluate(ev, expr->operand, out, where));
    succeeded = end_scope(ev, mark, succeeded);
    if (flow == FLOW_NEXT || flow == FLOW_FAILED)
        return succeeded;
    return eval_fail(ev, expr->loc, "a jump out of a statement expression cannot be evaluated");
}
