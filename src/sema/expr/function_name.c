// The name of a function, or of several, as an expression.
#include "sema/decl/declare.h"
#include "sema/eval/eval.h"
#include "sema/expr/name.h"
#include "sema/template/constraint.h"

Expr *expr_of_overloads(Sema *sema, const Overloads *what, SourceLoc loc)
{
    Expr *expr = expr_new(sema->ast, EXPR_OVERLOADS, basic_type(sema, TYPE_UNRESOLVED), loc);
    expr->category = what->is_address ? PRVALUE : LVALUE;
    expr->overloads = arena_copy(sema->arena, what, sizeof *what);
    return expr;
}

Type *function_value_type(Sema *sema, Decl *function)
{
    Signature signature = function->type->signature;
    signature.is_noexcept &= sema->lang->year >= 2017;
    return type_with_signature(sema->ast, function->type, signature);
}

Expr *expr_of_function(Sema *sema, Decl *function, SourceLoc loc)
{
    Ast *ast = sema->ast;
    if (!decl_use(sema, function, loc))
        return sema->error;
    function_resolve_noexcept(sema, function, loc);
    Expr *expr = expr_of_decl(ast, function, loc);
    expr->type = expr->declared = function_value_type(sema, function);
    if (function->fn.is_method) {
        expr->kind = EXPR_MEMBER_ADDRESS;
        expr->category = PRVALUE;
        expr->type = type_member_pointer(ast, expr->type, function->parent->type);
        expr->declared = NULL;
    }
    if (function->fn.is_consteval)
        eval_note_immediate_address(sema, expr);
    return expr;
}

Decl *overloads_single(Sema *sema, const Overloads *set, SourceLoc loc)
{
    Decl *single = NULL;
    for (Found *found = set->found; found; found = found->next) {
        Decl *function = found->decl;
        if (function->kind == DECL_TEMPLATE) {
            if (!set->template_args && set->found->next)
                return NULL;
            function = deduce_signature(sema, function, set->template_args, NULL, loc);
        } else if (set->template_args || !function_is_eligible(sema, function, loc)) {
            continue;
        }
        if (function && single && function != single)
            return NULL;
        single = function ? function : single;
    }
    return single;
}
