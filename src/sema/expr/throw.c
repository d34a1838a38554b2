// Throw expressions ([expr.throw]).
#include "ast/builtin.h"
#include "sema/body/body.h"
#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/expr/operators.h"

// Whether a try block opens after the token `from` and is still open at `to`. Ordinary code is
// checked before the statements around it are complete, so only the tokens can tell.
static bool try_opens_between(const Sema *sema, TokenIndex from, TokenIndex to)
{
    const Token *tokens = sema->stream->tokens;
    uint32_t closed = 0;
    for (TokenIndex i = to; i > from; i--) {
        bool follows_try = tokens[i - 1].kind == KEYWORD_TRY;
        if (tokens[i].kind == TOKEN_RBRACE)
            closed++;
        else if (tokens[i].kind == TOKEN_LBRACE && closed)
            closed--;
        else if (follows_try && !closed)
            return true;
    }
    return false;
}

static bool require_throwable(Sema *sema, Type *type, SourceLoc loc)
{
    if (type_is_pointer(type) && type_is_class(type->base))
        return require_complete(sema, type->base, loc);
    if (!require_complete(sema, type, loc))
        return false;
    if (type_is_class(type) && type->decl->cls.is_abstract)
        return error_false(sema, loc, "cannot throw an object of abstract type '%s'",
                           print_type(sema->ast, type));
    if (type_is_class(type) && sema->ast->target->is_microsoft)
        class_use_exception_copies(sema, type->decl, loc);
    return !type_is_class(type) || class_use_destructor(sema, type, loc);
}

Expr *build_throw_info(Sema *sema, Expr *operand, SourceLoc loc)
{
    Type *type = type_decayed(sema->ast, expr_resolved(sema, operand)->type);
    if (type_is_error(type) || !require_throwable(sema, type, loc))
        return sema->error;
    Expr *marker = expr_new(sema->ast, EXPR_ZERO, type_pointer(sema->ast, type), loc);
    Expr *expr = expr_new(sema->ast, EXPR_BUILTIN,
                          type_pointer(sema->ast, basic_type(sema, TYPE_VOID)), loc);
    expr->call = (Call){.builtin = BUILTIN_THROW_INFO,
                        .args = arena_copy(sema->arena, &marker, sizeof(Expr *)),
                        .count = 1};
    return expr;
}

Expr *check_throw(Sema *sema, Syn *syn)
{
    SourceLoc loc = syn_loc(sema, syn);
    if (!sema->lang->exceptions && !(syn_token(sema, syn)->flags & TOKEN_IN_SYSTEM_HEADER))
        return error_expr(sema, loc, "cannot use 'throw' with exceptions disabled");
    Expr *expr = expr_new(sema->ast, EXPR_THROW, basic_type(sema, TYPE_VOID), loc);
    if (!syn->operands.count || !syn->operands.items[0])
        return expr;

    Expr *value = check_value(sema, syn->operands.items[0]);
    Type *type = type_decayed(sema->ast, value->type);
    if (expr_is_error(value) || !require_throwable(sema, type, loc))
        return sema->error;
    Decl *local = movable_local(sema, value);
    if (local && !try_opens_between(sema, local->order, syn->at))
        expr->operand = init_from_last_use(sema, type, value);
    else
        expr->operand = init_copy(sema, type, value);
    return expr_is_error(expr->operand) ? sema->error : expr;
}
