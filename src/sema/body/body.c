// The body of a function as a whole.
#include "sema/body/capture.h"
#include "sema/body/coroutine.h"
#include "sema/body/jump.h"
#include "sema/body/return.h"
#include "sema/body/statement.h"
#include "sema/class/class.h"
#include "sema/decl/declare.h"
#include "sema/eval/eval.h"
#include "sema/warn/warn.h"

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

static Stmt *check_statements(Sema *sema, Decl *function, Syn *block)
{
    if (block->kind != SYN_TRY)
        return check_function_block(sema, block);
    Stmt *stmt = check_function_try(sema, block);
    function->fn.is_function_try =
        function->fn.kind == FUNCTION_CONSTRUCTOR || function->fn.kind == FUNCTION_DESTRUCTOR;
    return function->fn.is_function_try ? stmt : block_around(sema, (StmtVec){0}, stmt);
}

void sema_check_member_inits(Sema *sema, SynList inits)
{
    FunctionContext *fn = current_function(sema);
    if (sema_in_pattern(sema) || !fn || fn->function->fn.kind != FUNCTION_CONSTRUCTOR)
        return;
    region_enter(sema, REGION_BODY, fn->function->loc);
    class_check_member_inits(sema, fn->function, inits);
    fn->region = NULL;
    fn->has_checked_inits = true;
}

// `throw()` and `noexcept` may redeclare each other. The definition says whether an exception is
// unexpected.
static void adopt_exception_form(Decl *function, const Syn *declarator)
{
    const Syn *prototype =
        declarator && declarator->kind == SYN_DECLARATOR ? declarator_function(declarator) : NULL;
    if (prototype && prototype->function.exceptions != THROWS_ANYTHING)
        function->fn.has_dynamic_spec = prototype->function.exceptions == THROWS_LISTED;
}

void body_check(Sema *sema, Decl *function, Syn *body)
{
    FunctionContext *fn = arena_new(sema->arena, FunctionContext);
    fn->function = function;
    fn->declarator = body->kind == SYN_DEFERRED ? body->deferred.owner : function->syntax;
    adopt_exception_form(function, fn->declarator);
    fn->start = body->at;
    fn->lambda = lambda_of(sema, function->parent);
    fn->is_instantiation = body->kind != SYN_DEFERRED || body->deferred.scope->is_pattern;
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
    const bool is_constructor = function->fn.kind == FUNCTION_CONSTRUCTOR;
    if (is_parsed && is_constructor && !fn->has_checked_inits)
        class_check_member_inits(sema, function, syn->body.inits);
    else if (is_parsed && !is_constructor && syn->body.inits.count)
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
    function->fn.body = stmt;
    eval_check_constexpr_body(sema, function);
    if (syn_is_users(sema, body))
        warn_of_function(sema, function, body, syn);
}
