#include "sema/body/coroutine.h"

#include "sema/class/class.h"
#include "sema/expr/name.h"
#include "sema/expr/operands.h"
#include "sema/expr/overloaded_operator.h"
#include "sema/overload.h"

// ---- Calls by name

static Found *find_member(Sema *sema, Type *cls, const char *name, SourceLoc loc)
{
    return lookup_member(sema, cls->decl, ident_of(sema->ast->idents, name), LOOKUP_ORDINARY, loc);
}

// With one argument, or none if it is null.
static Expr *call_method(Sema *sema, Expr *object, const char *name, Expr *argument, SourceLoc loc)
{
    if (expr_is_error(object))
        return object;
    Expr *callee = build_member(sema, object, ident_of(sema->ast->idents, name), loc);
    return expr_is_error(callee) ? callee
                                 : build_call(sema, callee, &argument, argument != NULL, loc);
}

static Expr *call_static(Sema *sema, Type *cls, const char *name, Expr *argument, SourceLoc loc)
{
    Overloads callee = {.name = ident_of(sema->ast->idents, name),
                        .found = find_member(sema, cls, name, loc),
                        .naming_class = cls->decl,
                        .is_qualified = true};
    if (!callee.found)
        return error_expr(sema, loc, "no member named '%s' in '%s'", name,
                          print_type(sema->ast, cls));
    return build_call(sema, build_found(sema, &callee, loc), &argument, argument != NULL, loc);
}

static Expr *use(Sema *sema, Decl *variable, SourceLoc loc)
{
    return expr_of_decl(sema->ast, variable, loc);
}

static Expr *call_promise(Sema *sema, const char *name, Expr *argument, SourceLoc loc)
{
    Decl *promise = body_function(sema)->fn.coroutine->promise;
    return call_method(sema, use(sema, promise, loc), name, argument, loc);
}

// ---- The promise

// A complete specialisation of a class template of `<coroutine>`, or an error.
static Type *std_specialization(Sema *sema, const char *name, Term **args, uint32_t count,
                                SourceLoc loc)
{
    Decl *template = sema_find_std(sema, name);
    if (!template || template->kind != DECL_TEMPLATE)
        return error_type(sema, loc, "'std::%s' was not found; include <coroutine>", name);
    Type *type =
        template_apply_type(sema, template, term_list(sema->ast, TERM_LIST, args, count), loc);
    return type_is_class(type) && require_complete(sema, type, loc) ? type : sema->error->type;
}

static Type *object_type(Sema *sema, const Decl *method)
{
    return type_qualified(sema->ast, method->parent->type,
                          method->type->signature.this_quals & QUAL_CV);
}

static Type *find_promise_type(Sema *sema, Decl *function, SourceLoc loc)
{
    Ast *ast = sema->ast;
    Type *type = function->type;
    Term **args = arena_array(sema->arena, Term *, type->count + 2);
    uint32_t count = 0;
    args[count++] = term_of_type(ast, type->base);
    if (function->fn.is_method) {
        TypeKind kind = type->signature.ref == REF_RVALUE ? TYPE_RVALUE_REF : TYPE_LVALUE_REF;
        args[count++] = term_of_type(ast, type_reference(ast, object_type(sema, function), kind));
    }
    for (uint64_t i = 0; i < type->count; i++)
        args[count++] = term_of_type(ast, type->params[i]);
    Type *traits = std_specialization(sema, "coroutine_traits", args, count, loc);
    if (type_is_error(traits))
        return traits;
    loc = function->loc;
    Found *found = find_member(sema, traits, "promise_type", loc);
    if (!found || !decl_is_type(found->decl) || !type_is_class(found->decl->type))
        return error_type(sema, loc,
                          "this function cannot be a coroutine: '%s' has no class 'promise_type'",
                          print_type(ast, traits));
    return require_complete(sema, found->decl->type, loc) ? found->decl->type : sema->error->type;
}

// Appends `*this`, if there is one, and an lvalue for each of `variables`, which go by parameter.
static void add_arguments(Sema *sema, ExprVec *args, Decl **variables, SourceLoc loc)
{
    Decl *function = body_function(sema);
    if (function->fn.is_method) {
        Type *pointer = type_pointer(sema->ast, object_type(sema, function));
        vec_push(sema->arena, args,
                 expr_deref(sema->ast, expr_new(sema->ast, EXPR_THIS, pointer, loc)));
    }
    for (uint32_t i = 0; i < function->fn.param_count; i++)
        vec_push(sema->arena, args, use(sema, variables[i], loc));
}

// False after an error.
static bool define_hidden(Sema *sema, Decl *variable, Expr *init)
{
    variable->var.init = init;
    return !(init && expr_is_error(init)) &&
           class_use_destructor(sema, variable->type, variable->loc);
}

static bool copy_parameters(Sema *sema, Decl *function, Coroutine *coroutine)
{
    coroutine->copies = arena_array(sema->arena, Decl *, function->fn.param_count);
    for (uint32_t i = 0; i < function->fn.param_count; i++) {
        Decl *param = function->fn.params[i];
        Expr *source = use(sema, param, param->loc);
        if (!type_is_reference(param->type)) {
            source = expr_cast(sema->ast, CAST_NO_OP, source, param->type, XVALUE);
            source = init_direct(sema, param->type, &source, 1, param->loc);
        }
        param->is_used = true;
        coroutine->copies[i] = variable_hidden(sema, param->type, param->loc);
        if (!define_hidden(sema, coroutine->copies[i], source))
            return false;
    }
    return true;
}

static bool declare_promise(Sema *sema, Coroutine *coroutine, Type *type, SourceLoc loc)
{
    ExprVec args = {0};
    add_arguments(sema, &args, coroutine->copies, loc);
    CandidateSet set = {.args = args.items, .count = args.count, .loc = loc};
    if (args.count)
        overload_add_constructors(sema, &set, type->decl);
    Decl *promise = variable_hidden(sema, type, loc);
    if (!define_hidden(sema, promise,
                       set.viable.count ? init_direct(sema, type, args.items, args.count, loc)
                                        : init_default(sema, type, loc)))
        return false;
    coroutine->promise = promise;
    return true;
}

// Null if it may be one.
static const char *why_no_coroutine(Sema *sema, const FunctionContext *fn)
{
    const Decl *function = fn->function;
    if (function->fn.kind == FUNCTION_CONSTRUCTOR || function->fn.kind == FUNCTION_DESTRUCTOR)
        return "a constructor or destructor";
    if (fn->placeholder)
        return "a function with a deduced return type";
    if (function->type->signature.variadic)
        return "a varargs function";
    if (function->is_constexpr && !fn->lambda)
        return "a constexpr function";
    bool is_main = function->parent == sema->ast->global &&
                   function->name == ident_of(sema->ast->idents, "main");
    return is_main ? "the 'main' function" : NULL;
}

// Makes the current function a coroutine, if it is not yet. False after an error.
static bool require_coroutine(Sema *sema, Syn *keyword)
{
    FunctionContext *fn = current_function(sema);
    SourceLoc loc = syn_loc(sema, keyword);
    const char *spelling = token_spelling(syn_token(sema, keyword));
    if (!fn || sema->context.is_unevaluated)
        return error_false(sema, loc, "'%s' cannot be used %s", spelling,
                           fn ? "in an unevaluated operand" : "outside a function");
    Decl *function = fn->function;
    if (function->fn.coroutine)
        return function->fn.coroutine->promise != NULL;
    Coroutine *coroutine = function->fn.coroutine = arena_new(sema->arena, Coroutine);
    const char *obstacle = why_no_coroutine(sema, fn);
    if (obstacle)
        return error_false(sema, loc, "'%s' cannot be used in %s", spelling, obstacle);

    function->is_constexpr = false;
    fn->final_label = decl_new(sema->ast, DECL_LABEL, NULL, function, loc);
    coroutine->frame_size = variable_hidden(sema, sema->ast->size_type, loc);
    coroutine->frame =
        variable_hidden(sema, type_pointer(sema->ast, basic_type(sema, TYPE_VOID)), loc);
    Type *promise = find_promise_type(sema, function, loc);
    return !type_is_error(promise) && copy_parameters(sema, function, coroutine) &&
           declare_promise(sema, coroutine, promise, loc);
}

// ---- Awaiting ([expr.await])

static Expr *own_handle(Sema *sema, SourceLoc loc)
{
    const Coroutine *coroutine = body_function(sema)->fn.coroutine;
    Term *promise = term_of_type(sema->ast, coroutine->promise->type);
    Type *handle = std_specialization(sema, "coroutine_handle", &promise, 1, loc);
    if (type_is_error(handle))
        return sema->error;
    return call_static(sema, handle, "from_address", use(sema, coroutine->frame, loc), loc);
}

static Expr *call_await_suspend(Sema *sema, Decl *awaiter, SourceLoc loc)
{
    Expr *call =
        call_method(sema, use(sema, awaiter, loc), "await_suspend", own_handle(sema, loc), loc);
    if (expr_is_error(call))
        return call;
    if (call->category == PRVALUE && type_is_class(call->type))
        return init_copy(sema, body_function(sema)->fn.coroutine->frame->type,
                         call_method(sema, call, "address", NULL, loc));
    if (call->category == PRVALUE && (type_is_void(call->type) || call->type->kind == TYPE_BOOL))
        return call;
    return error_expr(sema, loc,
                      "'await_suspend' must return 'void', 'bool' or a coroutine handle");
}

static Expr *build_await(Sema *sema, Expr *operand, TokenIndex at, SourceLoc loc)
{
    if (type_is_class_or_enum(operand->type)) {
        Expr *call = call_overloaded_operator(sema, OP_CO_AWAIT, &operand, 1, at);
        operand = call ? call : operand;
    }
    if (expr_is_error(operand))
        return operand;
    if (!type_is_class(operand->type))
        return error_expr(sema, loc, "a value of type '%s' cannot be awaited",
                          print_type(sema->ast, operand->type));
    Await *await = arena_new(sema->arena, Await);
    await->awaiter = operand_hold(sema, operand);
    if (expr_is_error(await->awaiter->var.init))
        return sema->error;
    await->ready = convert_to_bool(
        sema, call_method(sema, use(sema, await->awaiter, loc), "await_ready", NULL, loc));
    if (expr_is_error(await->ready))
        return sema->error;
    await->suspend = call_await_suspend(sema, await->awaiter, loc);
    await->resume = call_method(sema, use(sema, await->awaiter, loc), "await_resume", NULL, loc);
    if (expr_is_error(await->suspend) || expr_is_error(await->resume))
        return sema->error;
    Expr *expr = expr_new(sema->ast, EXPR_AWAIT, await->resume->type, loc);
    expr->category = await->resume->category;
    expr->await = await;
    return expr;
}

// Ordinary code is checked before the statements around it are complete, so only the tokens can
// tell whether a handler is open at `at`. One that was open at the last await has been reported.
static bool is_in_handler(const Sema *sema, TokenIndex at)
{
    const Token *tokens = sema->stream->tokens;
    uint32_t closed = 0;
    FunctionContext *fn = current_function(sema);
    TokenIndex first = fn->last_await && fn->last_await < at ? fn->last_await : fn->start;
    fn->last_await = at;
    for (TokenIndex i = at; i > first; i--) {
        if (tokens[i].kind == TOKEN_RBRACE) {
            closed++;
        } else if (tokens[i].kind == TOKEN_LBRACE && closed) {
            closed--;
        } else if (tokens[i].kind == TOKEN_LBRACE && tokens[i - 1].kind == TOKEN_RPAREN) {
            TokenIndex open = i - 1;
            for (int depth = 1; depth && open > 1;) {
                open--;
                depth += (tokens[open].kind == TOKEN_RPAREN) - (tokens[open].kind == TOKEN_LPAREN);
            }
            if (tokens[open - 1].kind == KEYWORD_CATCH)
                return true;
        }
    }
    return false;
}

Expr *check_await(Sema *sema, Syn *syn)
{
    SourceLoc loc = syn_loc(sema, syn);
    Expr *operand = check_expr(sema, syn->operands.items[0]);
    if (!require_coroutine(sema, syn) || expr_is_error(operand))
        return sema->error;
    if (is_in_handler(sema, syn->at))
        return error_expr(sema, loc, "a coroutine cannot be suspended in a handler");
    Type *promise = body_function(sema)->fn.coroutine->promise->type;
    if (syn_token(sema, syn)->kind == KEYWORD_CO_YIELD)
        operand = call_promise(sema, "yield_value", operand, loc);
    else if (find_member(sema, promise, "await_transform", loc))
        operand = call_promise(sema, "await_transform", operand, loc);
    return build_await(sema, operand_resolved(sema, operand), syn->at, loc);
}

// ---- Statements

static void add_expr(Sema *sema, Stmt *block, Expr *expr, SourceLoc loc)
{
    Stmt *stmt = stmt_new(sema->ast, STMT_EXPR, loc);
    stmt->expr = convert_discard(sema, expr);
    vec_push(sema->arena, &block->block, stmt);
}

static Stmt *block_new(Sema *sema, SourceLoc start, SourceLoc end)
{
    Stmt *block = stmt_new(sema->ast, STMT_BLOCK, start);
    block->end = end;
    return block;
}

static Expr *call_return_value(Sema *sema, Expr *value, SourceLoc loc)
{
    if (movable_local(sema, value)) {
        Expr *moved = expr_cast(sema->ast, CAST_NO_OP, value, value->type, XVALUE);
        Context saved = sema_begin_trap(sema);
        sema->context.is_unevaluated = true;
        bool can_move = !expr_is_error(call_promise(sema, "return_value", moved, loc));
        value = sema_end_trap(sema, saved) && can_move ? moved : value;
    }
    return call_promise(sema, "return_value", value, loc);
}

Stmt *check_co_return(Sema *sema, Syn *syn)
{
    SourceLoc loc = syn_loc(sema, syn);
    Expr *value = syn->stmt.value ? check_expr(sema, syn->stmt.value) : NULL;
    if (!require_coroutine(sema, syn) || (value && expr_is_error(value)))
        return NULL;
    Stmt *block = block_new(sema, loc, loc);
    bool has_value = value && !type_is_void(value->type);
    if (value && !has_value)
        add_expr(sema, block, value, loc);
    add_expr(sema, block,
             has_value ? call_return_value(sema, value, loc)
                       : call_promise(sema, "return_void", NULL, loc),
             loc);
    Stmt *jump = stmt_new(sema->ast, STMT_GOTO, loc);
    jump->decl = current_function(sema)->final_label;
    vec_push(sema->arena, &block->block, jump);
    return block;
}

// ---- The frame

static Found *find_operator(Sema *sema, Type *promise, Operator op, SourceLoc loc)
{
    Ident *name = sema->ast->names.operators[op];
    Found *found = lookup_member(sema, promise->decl, name, LOOKUP_ORDINARY, loc);
    return found ? found
                 : lookup_in_namespace(sema, sema->ast->global, name, LOOKUP_ORDINARY, NO_HORIZON);
}

static Expr *std_nothrow(Sema *sema, SourceLoc loc)
{
    Decl *type = sema_find_std(sema, "nothrow_t");
    if (!type)
        return error_expr(sema, loc, "'std::nothrow' was not found; include <new>");
    return init_direct(sema, type->type, NULL, 0, loc);
}

static Expr *build_allocation(Sema *sema, const Coroutine *coroutine, SourceLoc loc)
{
    Found *found = find_operator(sema, coroutine->promise->type, OP_NEW, loc);
    ExprVec args = {0};
    vec_push(sema->arena, &args, use(sema, coroutine->frame_size, loc));
    if (decl_is_member(found->decl))
        add_arguments(sema, &args, body_function(sema)->fn.params, loc);
    else if (coroutine->on_failure)
        vec_push(sema->arena, &args, std_nothrow(sema, loc));
    if (found->decl->is_invalid || expr_is_error(args.items[args.count - 1]))
        return sema->error;

    CandidateSet set = {.args = args.items, .count = args.count, .loc = loc};
    overload_add(sema, &set, found);
    if (!set.viable.count && decl_is_member(found->decl)) {
        set.count = 1;
        overload_add(sema, &set, found);
    }
    OverloadResult result = overload_pick(sema, &set);
    if (result.best && coroutine->on_failure &&
        !function_is_noexcept(sema, result.best->function, loc))
        return error_expr(sema, result.best->function->loc,
                          "with 'get_return_object_on_allocation_failure', this 'operator new' "
                          "must be 'noexcept'");
    if (result.best)
        return build_direct_call(sema, result.best->function, NULL, set.args, set.count, loc);
    overload_report(sema, &set, result, "'operator new' for the frame of a coroutine");
    return sema->error;
}

static Expr *build_deallocation(Sema *sema, const Coroutine *coroutine, SourceLoc loc)
{
    Decl *chosen = NULL;
    for (Found *found = find_operator(sema, coroutine->promise->type, OP_DELETE, loc); found;
         found = found->next) {
        Decl *function = found->decl;
        if (function->kind != DECL_FUNCTION)
            continue;
        const Type *type = function->type;
        bool takes_size = type->count == 2 && type->params[1] == sema->ast->size_type &&
                          (decl_is_member(function) || sema->lang->sized_deallocation);
        if (takes_size || (type->count == 1 && !chosen))
            chosen = function;
    }
    if (!chosen)
        return error_expr(sema, loc, "no suitable 'operator delete' for the frame of a coroutine");
    Expr *args[] = {use(sema, coroutine->frame, loc), use(sema, coroutine->frame_size, loc)};
    return build_direct_call(sema, chosen, NULL, args, (uint32_t)chosen->type->count, loc);
}

static Expr *as_result(Sema *sema, Expr *value)
{
    Type *type = body_function(sema)->type->base;
    if (!type_is_void(type))
        return init_copy(sema, type, value);
    return expr_cast(sema->ast, CAST_TO_VOID, convert_discard(sema, value), type, PRVALUE);
}

// As in Clang, a return object of another type is converted only when the caller gets control back.
static void build_result(Sema *sema, Coroutine *coroutine, SourceLoc loc)
{
    Type *type = body_function(sema)->type->base;
    Expr *value = call_promise(sema, "get_return_object", NULL, loc);
    if (type_is_class(value->type) && value->category == PRVALUE && !type_is_void(type) &&
        value->type->unqualified != type->unqualified) {
        coroutine->returned = variable_hidden(sema, value->type, loc);
        if (!define_hidden(sema, coroutine->returned, value))
            return;
        value = expr_cast(sema->ast, CAST_NO_OP, use(sema, coroutine->returned, loc), value->type,
                          XVALUE);
    }
    coroutine->result = as_result(sema, value);
    class_use_destructor(sema, type, loc);
}

// ---- The whole body

static Expr *build_initial_await(Sema *sema, Decl *has_begun, TokenIndex at, SourceLoc loc)
{
    Ast *ast = sema->ast;
    Expr *initial = build_await(sema, call_promise(sema, "initial_suspend", NULL, loc), at, loc);
    if (expr_is_error(initial))
        return initial;
    Expr *begin = expr_binary(ast, OP_ASSIGN, use(sema, has_begun, loc),
                              expr_integer(ast, has_begun->type, 1, loc), has_begun->type, loc);
    Expr *resume = expr_binary(ast, OP_COMMA, begin, initial->await->resume, initial->type, loc);
    resume->category = initial->category;
    initial->await->resume = resume;
    return initial;
}

// [dcl.fct.def.coroutine]: the promise does not hear of an exception from before the coroutine
// began.
static Stmt *build_handler(Sema *sema, Decl *has_begun, SourceLoc loc)
{
    Stmt *choice = stmt_new(sema->ast, STMT_IF, loc);
    choice->expr = convert_to_bool(sema, use(sema, has_begun, loc));
    choice->body = block_new(sema, loc, loc);
    choice->otherwise = block_new(sema, loc, loc);
    add_expr(sema, choice->body, call_promise(sema, "unhandled_exception", NULL, loc), loc);
    add_expr(sema, choice->otherwise,
             expr_new(sema->ast, EXPR_THROW, basic_type(sema, TYPE_VOID), loc), loc);
    Stmt *block = block_new(sema, loc, loc);
    vec_push(sema->arena, &block->block, choice);
    return block;
}

static Stmt *guard_body(Sema *sema, Stmt *body, TokenIndex at)
{
    Coroutine *coroutine = body_function(sema)->fn.coroutine;
    Type *promise = coroutine->promise->type;
    SourceLoc start = body_function(sema)->loc;
    SourceLoc end = body->end;
    Stmt *block = block_new(sema, body->loc, end);
    coroutine->has_begun = variable_hidden(sema, basic_type(sema, TYPE_BOOL), start);
    add_expr(sema, block, build_initial_await(sema, coroutine->has_begun, at, start), start);
    vec_push(sema->arena, &block->block, body);
    if (find_member(sema, promise, "return_void", end)) {
        if (find_member(sema, promise, "return_value", end))
            sema_error(sema, body_function(sema)->loc,
                       "the promise type '%s' declares both 'return_value' and 'return_void'",
                       print_type(sema->ast, promise));
        add_expr(sema, block, call_promise(sema, "return_void", NULL, end), end);
    }
    if (!sema->lang->exceptions)
        return block;
    if (!find_member(sema, promise, "unhandled_exception", end)) {
        sema_error(sema, start, "the promise type '%s' has no 'unhandled_exception'",
                   print_type(sema->ast, promise));
        return block;
    }
    Handler handler = {.loc = end, .body = build_handler(sema, coroutine->has_begun, end)};
    Stmt *guarded = stmt_new(sema->ast, STMT_TRY, body->loc);
    guarded->body = block;
    vec_push(sema->arena, &guarded->handlers, handler);
    return guarded;
}

Stmt *coroutine_finish(Sema *sema, Stmt *body, TokenIndex at)
{
    FunctionContext *fn = current_function(sema);
    Coroutine *coroutine = fn->function->fn.coroutine;
    SourceLoc loc = fn->function->loc;
    if (!coroutine->promise)
        return body;
    vec_each (jump, fn->jumps) {
        if (jump->stmt->kind == STMT_RETURN)
            sema_error(sema, jump->stmt->loc, "a coroutine must use 'co_return', not 'return'");
    }
    const char *fallback = "get_return_object_on_allocation_failure";
    Type *promise = coroutine->promise->type;
    if (find_member(sema, promise, fallback, loc))
        coroutine->on_failure = as_result(sema, call_static(sema, promise, fallback, NULL, loc));
    coroutine->allocate = build_allocation(sema, coroutine, loc);
    coroutine->deallocate = build_deallocation(sema, coroutine, loc);
    build_result(sema, coroutine, loc);

    Stmt *whole = block_new(sema, body->loc, body->end);
    vec_push(sema->arena, &whole->block, guard_body(sema, body, at));
    Expr *suspension = call_promise(sema, "final_suspend", NULL, body->end);
    if (!expr_is_error(suspension) && expr_can_throw(sema, suspension))
        sema_error(sema, loc, "the promise's 'final_suspend' must not throw");
    Expr *final = build_await(sema, suspension, at, body->end);
    if (!expr_is_error(final))
        final->await->is_final = true;
    Stmt *label = stmt_new(sema->ast, STMT_LABEL, body->end);
    label->decl = fn->final_label;
    label->body = stmt_new(sema->ast, STMT_EMPTY, body->end);
    vec_push(sema->arena, &whole->block, label);
    add_expr(sema, whole, final, body->end);
    return whole;
}
