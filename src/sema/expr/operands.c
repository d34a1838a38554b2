#include "sema/expr/operands.h"

#include "abi/layout.h"
#include "sema/message/explain.h"

Expr *operand_promoted(Sema *sema, Expr *operand)
{
    return type_promotes_to_integer(operand->type) ? convert_promote(sema, operand)
                                                   : convert_to_prvalue(sema, operand);
}

// The promoted integer kinds come in pairs of one rank, the signed one first.
static bool kind_is_unsigned(TypeKind kind)
{
    return (kind - TYPE_INT) & 1;
}

// A `_BitInt` ranks by its width, and below a standard type of the same.
static Type *common_with_bit_int(Ast *ast, Type *left, Type *right)
{
    unsigned left_width = type_width(ast, left), right_width = type_width(ast, right);
    if (left_width != right_width)
        return left_width > right_width ? left : right;
    Type *higher = type_is_bit_int(left) ? right : left;
    if (type_is_signed(ast, left) == type_is_signed(ast, right) || !type_is_signed(ast, higher))
        return higher;
    return type_is_bit_int(higher) ? left : ast->basic[higher->kind + 1];
}

static Type *common_real_type(Sema *sema, Type *left, Type *right)
{
    if ((type_is_bit_int(left) || type_is_bit_int(right)) && type_is_integer(left) &&
        type_is_integer(right))
        return common_with_bit_int(sema->ast, left, right);
    Type *higher = left->kind > right->kind ? left : right;
    Type *lower = higher == left ? right : left;
    if (type_is_real(higher) || lower->kind < TYPE_INT)
        return higher;
    if (kind_is_unsigned(higher->kind) || !kind_is_unsigned(lower->kind))
        return higher;
    if (type_width(sema->ast, higher) > type_width(sema->ast, lower))
        return higher;
    return basic_type(sema, higher->kind + 1);
}

Type *common_arithmetic_type(Sema *sema, Type *left, Type *right)
{
    left = left->unqualified;
    right = right->unqualified;
    if (left == right)
        return left;
    if (left->kind != TYPE_COMPLEX && right->kind != TYPE_COMPLEX)
        return common_real_type(sema, left, right);
    return type_complex(sema->ast,
                        common_real_type(sema, left->kind == TYPE_COMPLEX ? left->base : left,
                                         right->kind == TYPE_COMPLEX ? right->base : right));
}

// ---- Composite pointer types

// The cv-combined type of two similar pointees ([conv.qual]); null if they are not similar. A
// level at which they differ makes every level above it const.
static Type *combine_qualifiers(Sema *sema, Type *left, Type *right)
{
    if (left == right)
        return left;
    Type *combined = left;
    unsigned quals = left->quals | right->quals;
    if (left->unqualified != right->unqualified) {
        if (left->kind != right->kind)
            return NULL;
        bool is_array =
            left->kind == TYPE_ARRAY && left->bound == right->bound && left->count == right->count;
        bool is_pointer = type_is_pointer(left) ||
                          (left->kind == TYPE_MEMBER_POINTER && left->owner == right->owner);
        if (!is_array && !is_pointer)
            return NULL;
        Type *base = combine_qualifiers(sema, left->base, right->base);
        if (!base)
            return NULL;
        combined = type_with_base(sema->ast, left, base);
        if (is_array)
            return combined;
        quals |= QUAL_CONST;
    }
    return type_qualified(sema->ast, combined, quals);
}

static Type *without_noexcept(Sema *sema, Type *function)
{
    Signature signature = function->signature;
    signature.is_noexcept = false;
    return type_with_signature(sema->ast, function, signature);
}

static Type *composite_pointee(Sema *sema, Type *left, Type *right)
{
    if (left != right && left->kind == TYPE_FUNCTION && right->kind == TYPE_FUNCTION) {
        left = without_noexcept(sema, left);
        return left == without_noexcept(sema, right) ? left : NULL;
    }
    return combine_qualifiers(sema, left, right);
}

static Type *composite_member_pointer(Sema *sema, Type *left, Type *right)
{
    Type *owner = NULL;
    if (type_is_same_or_derived(sema, left->owner, right->owner))
        owner = left->owner;
    else if (type_is_same_or_derived(sema, right->owner, left->owner))
        owner = right->owner;
    Type *base = owner ? composite_pointee(sema, left->base, right->base) : NULL;
    return base ? type_member_pointer(sema->ast, base, owner) : NULL;
}

Type *composite_pointer_type(Sema *sema, Type *left, Type *right)
{
    if (left->kind != right->kind)
        return NULL;
    if (left->kind == TYPE_MEMBER_POINTER)
        return composite_member_pointer(sema, left, right);
    if (!type_is_pointer(left))
        return NULL;

    Type *a = left->base;
    Type *b = right->base;
    Type *base = composite_pointee(sema, a, b);
    if (base)
        return type_pointer(sema->ast, base);
    if (a->kind == TYPE_FUNCTION || b->kind == TYPE_FUNCTION)
        return NULL;
    if (type_is_void(a) || type_is_same_or_derived(sema, b, a))
        base = a;
    else if (type_is_void(b) || type_is_same_or_derived(sema, a, b))
        base = b;
    else
        return NULL;
    return type_pointer(sema->ast, type_qualified(sema->ast, base, a->quals | b->quals));
}

static bool is_null_operand(Sema *sema, Expr *operand)
{
    return operand->type->kind == TYPE_NULLPTR || expr_is_null_constant(sema, operand);
}

Type *composite_operand_type(Sema *sema, Expr *left, Expr *right)
{
    if (type_is_pointer_like(left->type) && is_null_operand(sema, right))
        return left->type;
    if (type_is_pointer_like(right->type) && is_null_operand(sema, left))
        return right->type;
    return composite_pointer_type(sema, left->type, right->type);
}

Expr *operand_as_pointer(Sema *sema, Expr *operand, Type *type)
{
    if (operand->type == type)
        return operand;
    if (!type_is_pointer(operand->type) && is_null_operand(sema, operand))
        return init_copy(sema, type, operand);
    return expr_cast(sema->ast, CAST_REINTERPRET, operand, type, PRVALUE);
}

// ---- Requirements

static bool has_const_member(Type *type)
{
    type = type_element(type);
    if (!type_is_class(type))
        return false;
    vec_each (field, type->decl->cls.fields) {
        if (((*field)->type->quals & QUAL_CONST) || has_const_member((*field)->type))
            return true;
    }
    return false;
}

bool require_modifiable(Sema *sema, Expr *target, SourceLoc loc)
{
    Type *type = target->type;
    if (target->category != LVALUE || type->kind == TYPE_FUNCTION || type_is_void(type))
        return error_false(sema, loc, "expression is not assignable");
    if (type->kind == TYPE_ARRAY)
        return error_false(sema, loc, "array type '%s' is not assignable",
                           print_type(sema->ast, type));
    if (type->quals & QUAL_CONST)
        return error_false(sema, loc, "cannot modify a value of const-qualified type '%s'",
                           print_type(sema->ast, type)) ||
               note_constness(sema, target);
    if (!type_is_class(type))
        return true;
    if (!require_complete(sema, type, loc))
        return false;
    if (has_const_member(type))
        return error_false(sema, loc, "cannot assign to '%s', which has a const-qualified member",
                           print_type(sema->ast, type));
    return true;
}

bool require_steppable(Sema *sema, Type *pointer, SourceLoc loc)
{
    Type *pointee = pointer->base;
    if (type_is_void(pointee) || pointee->kind == TYPE_FUNCTION) {
        // GNU C steps these by bytes.
        return !sema->lang->cxx || error_false(sema, loc, "arithmetic on a pointer to '%s'",
                                               print_type(sema->ast, pointee));
    }
    return type_is_complete(sema, pointee, loc) ||
           error_false(sema, loc, "arithmetic on a pointer to an incomplete type '%s'",
                       print_type(sema->ast, pointee));
}

// ---- Operands that are used more than once

Decl *operand_hold(Sema *sema, Expr *value)
{
    if (type_is_class(value->type))
        value = convert_materialize(sema, value);
    Type *type = value->type;
    if (value->category != PRVALUE)
        type = type_reference(sema->ast, type, TYPE_LVALUE_REF);
    Decl *holder = variable_hidden(sema, type, value->loc);
    holder->var.init = value;
    return holder;
}

Expr *operand_held(Sema *sema, Decl *holder)
{
    Expr *use = expr_of_decl(sema->ast, holder, holder->loc);
    return type_is_reference(holder->type) ? use : convert_to_prvalue(sema, use);
}

Expr *operand_let(Sema *sema, Decl *holder, Expr *body)
{
    if (expr_is_error(body) || expr_is_error(holder->var.init))
        return sema->error;
    Expr *expr = expr_new(sema->ast, EXPR_LET, body->type, body->loc);
    expr->category = body->category;
    expr->decl = holder;
    expr->operand = body;
    return expr;
}

// ---- Vectors

Type *vector_mask_type(Sema *sema, Type *vector)
{
    static const TypeKind elements[] = {TYPE_CHAR, TYPE_SHORT, TYPE_INT, TYPE_LONG, TYPE_LLONG};
    uint64_t size = layout_size(sema->ast, vector->base);
    TypeKind kind = TYPE_INT128;
    for (size_t i = COUNT_OF(elements); i--;) {
        if (layout_size(sema->ast, basic_type(sema, elements[i])) == size)
            kind = elements[i];
    }
    return type_vector(sema->ast, basic_type(sema, kind), vector->count);
}

Expr *operand_as_vector(Sema *sema, Expr *operand, Type *vector)
{
    Type *type = operand->type;
    if (type == vector)
        return operand;
    if (type->kind == TYPE_VECTOR) {
        if (layout_size(sema->ast, type) != layout_size(sema->ast, vector))
            return NULL;
        return expr_cast(sema->ast, CAST_REINTERPRET, operand, vector, PRVALUE);
    }
    if (!type_promotes_to_integer(type) && !(type_is_real(type) && type_is_real(vector->base)))
        return NULL;
    operand = convert_arithmetic(sema, operand, vector->base);
    return expr_cast(sema->ast, CAST_SPLAT, operand, vector, PRVALUE);
}
