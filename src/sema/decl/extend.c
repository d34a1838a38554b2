// Finds the temporaries whose lives a variable extends ([class.temporary]).
//
// Default member initialisers and arguments are shared, and are never entered.
#include "sema/decl/variable.h"

static void extend_within(Sema *sema, Decl *owner, Expr *init);

static void extend_temporary(Sema *sema, Decl *owner, Expr *temporary)
{
    if (temporary->decl)
        return;
    Decl *object = temporary->decl = variable_hidden(sema, temporary->type, temporary->loc);
    object->var.storage = owner->var.storage;
    object->var.extended_by = owner;
    if (object->var.storage != STORAGE_AUTOMATIC)
        decl_assign_number(sema, object, owner, owner);
    extend_within(sema, owner, temporary->operand);
}

// The array of which `pointer` is an element's address, as in a subscript; or null.
static Expr *decayed_array(Expr *pointer)
{
    if (pointer->kind == EXPR_BINARY && pointer->op == OP_ADD)
        pointer = type_is_pointer(pointer->left->type) ? pointer->left : pointer->right;
    return pointer->kind == EXPR_CAST && pointer->op == CAST_DECAY ? pointer->operand : NULL;
}

static void extend_items(Sema *sema, Decl *owner, Expr *aggregate)
{
    if (!type_is_class(type_element(aggregate->type)))
        return;
    bool is_list =
        type_is_class(aggregate->type) && initializer_list_element(sema, aggregate->type);
    for (uint32_t i = 0; i < aggregate->aggregate.count; i++) {
        Expr *item = aggregate->aggregate.items[i];
        if (item && item->category != PRVALUE && aggregate->aggregate.is_from_parentheses)
            continue;
        extend_within(sema, owner, is_list && item ? decayed_array(item) : item);
    }
}

// `init` binds a reference if it is a glvalue, and else gives an object that lives long enough.
static void extend_within(Sema *sema, Decl *owner, Expr *init)
{
    if (!init || (init->category == PRVALUE && !type_is_class(type_element(init->type))))
        return;
    switch (init->kind) {
    case EXPR_MATERIALIZE: extend_temporary(sema, owner, init); break;
    case EXPR_AGGREGATE: extend_items(sema, owner, init); break;
    case EXPR_MEMBER:
        if (!type_is_reference(init->decl->type))
            extend_within(sema, owner, init->operand);
        break;
    case EXPR_CAST:
        if (init->category != PRVALUE ||
            (init->op == CAST_NO_OP && init->operand->category == PRVALUE))
            extend_within(sema, owner, init->operand);
        break;
    case EXPR_UNARY:
        if (init->op == OP_DEREF && init->operand->kind == EXPR_BINARY)
            extend_within(sema, owner, decayed_array(init->operand));
        break;
    case EXPR_BINARY:
        if (init->op == OP_COMMA || init->op == OP_DOT_STAR)
            extend_within(sema, owner, init->op == OP_COMMA ? init->right : init->left);
        break;
    case EXPR_CONDITIONAL:
        extend_within(sema, owner, init->left);
        extend_within(sema, owner, init->right);
        break;
    default: break;
    }
}

// The operands that are evaluated as part of the same full-expression; null past the last.
static Expr **operand_of(Expr *expr, uint32_t index)
{
    switch (expr->kind) {
    case EXPR_MEMBER:
    case EXPR_CAST:
    case EXPR_UNARY:
    case EXPR_MATERIALIZE: return index == 0 ? &expr->operand : NULL;
    case EXPR_CONDITIONAL:
        if (index == 2)
            return &expr->condition;
        return index == 0 ? &expr->left : index == 1 ? &expr->right : NULL;
    case EXPR_BINARY:
    case EXPR_COMPOUND_ASSIGN: return index == 0 ? &expr->left : index == 1 ? &expr->right : NULL;
    case EXPR_CALL:
    case EXPR_CONSTRUCT:
    case EXPR_BUILTIN:
        if (index < 2)
            return index == 0 ? &expr->call.callee : &expr->call.object;
        return index - 2 < expr->call.count ? &expr->call.args[index - 2] : NULL;
    case EXPR_AGGREGATE:
        return index < expr->aggregate.count ? &expr->aggregate.items[index] : NULL;
    default: return NULL;
    }
}

Expr *extend_all_temporaries(Sema *sema, Decl *variable, Expr *expr)
{
    if (!expr || !operand_of(expr, 0))
        return expr;
    expr = expr_copy(sema->ast, expr);
    if (expr->kind == EXPR_AGGREGATE)
        expr->aggregate.items =
            arena_copy(sema->arena, expr->aggregate.items, expr->aggregate.count * sizeof(Expr *));
    else if (operand_of(expr, 2) && expr->kind != EXPR_CONDITIONAL)
        expr->call.args =
            arena_copy(sema->arena, expr->call.args, expr->call.count * sizeof(Expr *));
    Expr **operand;
    for (uint32_t i = 0; (operand = operand_of(expr, i)); i++)
        *operand = extend_all_temporaries(sema, variable, *operand);
    if (expr->kind == EXPR_MATERIALIZE)
        extend_temporary(sema, variable, expr);
    return expr;
}

void extend_temporaries(Sema *sema, Decl *variable)
{
    extend_within(sema, variable, variable->var.init);
}
