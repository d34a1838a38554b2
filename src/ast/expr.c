#include "ast/ast.h"

static size_t expr_size(ExprKind kind)
{
    switch (kind) {
    case EXPR_CALL:
    case EXPR_CONSTRUCT:
    case EXPR_BUILTIN:
    case EXPR_AGGREGATE:
    case EXPR_DESIGNATED: return sizeof(Expr);
    default: return offsetof(Expr, condition) + sizeof(Expr *);
    }
}

Expr *expr_new(Ast *ast, ExprKind kind, Type *type, SourceLoc loc)
{
    Expr *expr = arena_alloc(ast->arena, expr_size(kind));
    expr->kind = kind;
    expr->type = type;
    expr->loc = loc;
    return expr;
}

Expr *expr_copy(Ast *ast, const Expr *expr)
{
    return arena_copy(ast->arena, expr, expr_size(expr->kind));
}

Expr *expr_integer(Ast *ast, Type *type, Integer value, SourceLoc loc)
{
    Expr *expr = expr_new(ast, EXPR_INTEGER, type, loc);
    expr->integer = value;
    return expr;
}

Expr *expr_cast(Ast *ast, CastKind kind, Expr *operand, Type *type, Category category)
{
    Expr *expr = expr_new(ast, EXPR_CAST, type, operand->loc);
    expr->op = kind;
    expr->operand = operand;
    expr->category = category;
    return expr;
}

Expr *expr_unary(Ast *ast, Operator op, Expr *operand, Type *type, Category category)
{
    Expr *expr = expr_new(ast, EXPR_UNARY, type, operand->loc);
    expr->op = op;
    expr->operand = operand;
    expr->category = category;
    return expr;
}

Expr *expr_binary(Ast *ast, Operator op, Expr *left, Expr *right, Type *type, SourceLoc loc)
{
    Expr *expr = expr_new(ast, EXPR_BINARY, type, loc);
    expr->op = op;
    expr->left = left;
    expr->right = right;
    return expr;
}

Expr *expr_of_decl(Ast *ast, Decl *decl, SourceLoc loc)
{
    Expr *expr = expr_new(ast, EXPR_DECL, type_referent(decl->type), loc);
    expr->decl = decl;
    expr->category = LVALUE;
    expr->declared = decl->type;
    return expr;
}

Expr *expr_of_field(Ast *ast, Expr *object, Decl *field)
{
    Expr *expr = expr_new(ast, EXPR_MEMBER, type_referent(field->type), object->loc);
    expr->operand = object;
    expr->decl = field;
    expr->declared = field->type;
    expr->category = LVALUE;
    if (!type_is_reference(field->type)) {
        unsigned inherited =
            object->type->quals & (field->field.is_mutable ? QUAL_VOLATILE : QUAL_CV);
        expr->type = type_qualified(ast, field->type, inherited);
        expr->category = object->category;
    }
    return expr;
}

Expr *expr_address(Ast *ast, Expr *glvalue)
{
    return expr_unary(ast, OP_ADDRESS, glvalue, type_pointer(ast, glvalue->type), PRVALUE);
}

Expr *expr_deref(Ast *ast, Expr *pointer)
{
    return expr_unary(ast, OP_DEREF, pointer, pointer->type->base, LVALUE);
}

Expr *expr_string_element(Ast *ast, const Expr *string, uint64_t index)
{
    Type *element = string->type->base->unqualified;
    size_t width = type_width(ast, element) / 8;
    uint32_t unit = 0;
    memcpy(&unit, string->string.bytes + (index * width), width);
    return expr_integer(ast, element, type_wrap(ast, element, unit), string->loc);
}

Expr *expr_yielding(Expr *expr, Type *type)
{
    if (type_is_reference(type)) {
        bool is_lvalue = type->kind == TYPE_LVALUE_REF || type->base->kind == TYPE_FUNCTION;
        expr->category = is_lvalue ? LVALUE : XVALUE;
        expr->type = type->base;
    } else {
        expr->category = PRVALUE;
        expr->type = type_is_class(type) || type->kind == TYPE_ARRAY ? type : type->unqualified;
    }
    return expr;
}

Decl *expr_bit_field(const Expr *expr)
{
    if (expr->category == PRVALUE)
        return NULL;
    switch (expr->kind) {
    case EXPR_MEMBER: return expr->decl->field.is_bit_field ? expr->decl : NULL;
    case EXPR_CAST: return expr->op == CAST_NO_OP ? expr_bit_field(expr->operand) : NULL;
    case EXPR_COMPOUND_ASSIGN: return expr_bit_field(expr->left);
    case EXPR_UNARY: return expr->op == OP_DEREF ? NULL : expr_bit_field(expr->operand);
    case EXPR_BINARY:
        if (expr->op == OP_COMMA)
            return expr_bit_field(expr->right);
        return expr->op == OP_ASSIGN ? expr_bit_field(expr->left) : NULL;
    case EXPR_CONDITIONAL: {
        Decl *left = expr_bit_field(expr->left);
        return left ? left : expr_bit_field(expr->right);
    }
    default: return NULL;
    }
}
