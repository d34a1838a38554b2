#include "sema/body/invoker.h"

#include "sema/body/capture.h"

static void define_as_return(Sema *sema, Decl *function, Expr *value)
{
    Stmt *result = stmt_new(sema->ast, STMT_RETURN, function->loc);
    result->expr = value;
    Stmt *body = stmt_new(sema->ast, STMT_BLOCK, function->loc);
    body->end = function->loc;
    vec_push(sema->arena, &body->block, result);
    function->fn.body = body;
    function->fn.state = STATE_COMPLETE;
    function->fn.has_definition = true;
    function->is_inline = true;
    function->is_constexpr = sema->lang->year >= 2017;
    unit_add_definition(sema, function);
}

bool lambda_is_convertible(Sema *sema, Decl *closure)
{
    const Lambda *lambda = lambda_of(sema, closure);
    return lambda && lambda->is_convertible;
}

Decl *lambda_invoker(Sema *sema, Decl *call_operator, SourceLoc loc)
{
    Decl *closure = call_operator->parent;
    if (!lambda_is_convertible(sema, closure) || call_operator->fn.has_explicit_object)
        return NULL;
    if (!call_operator->fn.is_method)
        return decl_use(sema, call_operator, loc) ? call_operator : NULL;
    Decl *invoker = map_get(&sema->bodies->invokers, call_operator);
    if (invoker)
        return invoker;
    bool was_unevaluated = sema->context.is_unevaluated;
    sema->context.is_unevaluated = false;
    bool is_valid = decl_use(sema, call_operator, loc);
    sema->context.is_unevaluated = was_unevaluated;
    if (!is_valid)
        return NULL;

    Signature signature = {.is_noexcept = call_operator->type->signature.is_noexcept};
    Type *type = type_with_signature(sema->ast, call_operator->type, signature);
    invoker =
        declare_implicit_method(sema, closure, ident_of(sema->ast->idents, "__invoke"), type, true);
    invoker->fn.invokes = call_operator;
    invoker->fn.is_consteval = call_operator->fn.is_consteval;
    invoker->is_used = true;
    *map_slot(sema->arena, &sema->bodies->invokers, call_operator) = invoker;

    Expr *object = expr_new(sema->ast, EXPR_MATERIALIZE, closure->type, closure->loc);
    object->category = XVALUE;
    object->operand = expr_new(sema->ast, EXPR_AGGREGATE, closure->type, closure->loc);
    Expr *call = expr_new(sema->ast, EXPR_CALL, type->base, closure->loc);
    call->call = (Call){.function = call_operator, .object = object, .forwards_parameters = true};
    define_as_return(sema, invoker, expr_yielding(call, type->base));
    return invoker;
}

void lambda_declare_conversion(Sema *sema, Decl *call_operator)
{
    SourceLoc loc = call_operator->loc;
    Decl *invoker = lambda_invoker(sema, call_operator, loc);
    if (!invoker)
        return;
    Type *pointer = type_pointer(sema->ast, invoker->type);
    Type *type = type_function(sema->ast, pointer, NULL, 0,
                               (Signature){.this_quals = QUAL_CONST, .is_noexcept = true});
    Decl *conversion = declare_implicit_method(sema, call_operator->parent,
                                               sema->ast->names.conversion, type, false);
    conversion->fn.kind = FUNCTION_CONVERSION;
    define_as_return(
        sema, conversion,
        expr_cast(sema->ast, CAST_DECAY, expr_of_decl(sema->ast, invoker, loc), pointer, PRVALUE));
}
