// The body of a function as a whole.
#include "sema/body/capture.h"
#include "sema/body/coroutine.h"
#include "sema/body/flow.h"
#include "sema/body/jump.h"
#include "sema/body/return.h"
#include "sema/body/statement.h"
#include "sema/class/class.h"
#include "sema/eval/eval.h"

#include <string.h>

Decl *body_function(Sema *sema)
{
    FunctionContext *fn = current_function(sema);
    return fn ? fn->function : NULL;
}

static bool is_main(const Sema *sema, const Decl *function)
{
    return function->parent == sema->ast->global && !sema->lang->freestanding &&
           function->type->base->kind == TYPE_INT && strcmp(function->name->text, "main") == 0;
}

static Stmt *block_around(Sema *sema, StmtVec before, Stmt *body)
{
    Stmt *block = stmt_new(sema->ast, STMT_BLOCK, body->loc);
    block->end = body->end;
    block->block = before;
    vec_push(sema->arena, &block->block, body);
    return block;
}

static void add_return_zero(Sema *sema, Stmt *block)
{
    Stmt *stmt = stmt_new(sema->ast, STMT_RETURN, block->end);
    stmt->expr = expr_integer(sema->ast, basic_type(sema, TYPE_INT), 0, block->end);
    vec_push(sema->arena, &block->block, stmt);
}

static void warn_if_no_result(Sema *sema, Decl *function, Stmt *body)
{
    Type *result = function->type->base;
    if (type_is_void(result) || type_is_error(result) || sema->ast->diag->error_count)
        return;
    if (flow_can_complete(body))
        sema_warning(sema, body->end, "return-type",
                     "non-void function does not return a value in all control paths");
}

// Whether merely having the variable may be the point, as with a lock.
static bool acts_by_itself(const Decl *variable)
{
    const Expr *init = variable->var.init;
    if (variable->attributes && variable->attributes->cleanup)
        return true;
    if (init && init->kind == EXPR_MATERIALIZE)
        init = init->operand;
    if (type_is_reference(variable->type) && init == variable->var.init)
        return false;
    return type_destructor(type_referent(variable->type)) || (init && init->kind == EXPR_CONSTRUCT);
}

static void warn_of_unused_variables(Sema *sema, const FunctionContext *fn)
{
    vec_each (local, fn->locals) {
        const Decl *variable = *local;
        if (variable->is_referenced || !variable->name || variable->is_implicit ||
            decl_has_attribute(variable, ATTR_UNUSED | ATTR_USED) || acts_by_itself(variable))
            continue;
        sema_warning(sema, variable->loc, "unused-variable", "unused variable '%s'",
                     variable->name->text);
    }
}

static Stmt *check_statements(Sema *sema, Decl *function, Syn *block)
{
    if (block->kind != SYN_TRY)
        return check_function_block(sema, block);
    Stmt *stmt = check_function_try(sema, block);
    function->fn.is_function_try =
        function->fn.kind == FUNCTION_CONSTRUCTOR || function->fn.kind == FUNCTION_DESTRUCTOR;
    return function->fn.is_function_try ? stmt : block_around(sema, (StmtVec){0}, stmt);
}

void body_check(Sema *sema, Decl *function, Syn *body)
{
    FunctionContext *fn = arena_new(sema->arena, FunctionContext);
    fn->function = function;
    fn->declarator = body->kind == SYN_DEFERRED ? body->deferred.owner : function->syntax;
    fn->start = body->at;
    fn->lambda = lambda_of(sema, function->parent);
    fn->is_instantiation = body->kind != SYN_DEFERRED || body->deferred.scope->is_pattern;
    fn->is_users =
        !fn->is_instantiation && !(syn_token(sema, body)->flags & TOKEN_IN_SYSTEM_HEADER);
    if (function->type->base->has_placeholder) {
        fn->placeholder = function->type->base;
        if (!function->fn.declared_type)
            function->fn.declared_type = function->type;
    }
    sema->context.scope->function = fn;
    if (fn->lambda)
        sema->context.scope->this_type = captured_this_type(sema, fn);
    Stmt *array_sizes = scope_take_pending(sema);
    if (array_sizes)
        vec_push(sema->arena, &fn->prologue, array_sizes);

    Syn *syn = sema_parsed(sema, body);
    bool is_parsed = syn->kind == SYN_FUNCTION_BODY && syn->body.block;
    region_enter(sema, REGION_BODY, function->loc);
    if (is_parsed && function->fn.kind == FUNCTION_CONSTRUCTOR)
        class_check_member_inits(sema, function, syn->body.inits);
    else if (is_parsed && syn->body.inits.count)
        sema_error(sema, syn_loc(sema, syn->body.inits.items[0]),
                   "only constructors take member initializers");
    Stmt *stmt = is_parsed ? check_statements(sema, function, syn->body.block)
                           : stmt_new(sema->ast, STMT_BLOCK, function->loc);
    if (function->fn.kind == FUNCTION_DESTRUCTOR)
        class_check_destructor(sema, function);

    return_finish(sema);
    jumps_finish(sema);
    capture_unfolded_constants(sema);
    if (fn->prologue.count && !function->fn.is_function_try)
        stmt = block_around(sema, fn->prologue, stmt);
    if (function->fn.coroutine)
        stmt = coroutine_finish(sema, stmt, body->at);
    else if (stmt->kind == STMT_BLOCK && is_main(sema, function))
        add_return_zero(sema, stmt);
    else if (!(syn_token(sema, body)->flags & TOKEN_IN_SYSTEM_HEADER))
        warn_if_no_result(sema, function, stmt);
    if (!sema->ast->diag->error_count)
        warn_of_unused_variables(sema, fn);
    function->fn.body = stmt;
    eval_check_constexpr_body(sema, function);
}
