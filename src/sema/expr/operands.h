// What the built-in operators ask of their operands.
#ifndef CHIME_SEMA_EXPR_OPERANDS_H
#define CHIME_SEMA_EXPR_OPERANDS_H

#include "sema/convert.h"

static inline bool type_is_scoped_enum(const Type *type)
{
    return type->kind == TYPE_ENUM && type->decl->enumeration.is_scoped;
}

// An integer or an unscoped enumeration.
static inline bool type_promotes_to_integer(const Type *type)
{
    return type_is_integer(type) || (type->kind == TYPE_ENUM && !type_is_scoped_enum(type));
}

// An arithmetic type or an unscoped enumeration.
static inline bool type_promotes_to_arithmetic(const Type *type)
{
    return type_is_arithmetic(type) || type_promotes_to_integer(type);
}

static inline bool type_is_pointer_like(const Type *type)
{
    return type_is_pointer(type) || type->kind == TYPE_MEMBER_POINTER || type->kind == TYPE_NULLPTR;
}

// The type of a comparison.
static inline Type *truth_type(const Sema *sema)
{
    return basic_type(sema, sema->lang->cxx ? TYPE_BOOL : TYPE_INT);
}

// An operand with a type of its own, or an error.
static inline Expr *operand_resolved(Sema *sema, Expr *operand)
{
    return operand->type->kind == TYPE_UNRESOLVED ? expr_resolved(sema, operand) : operand;
}

// A prvalue, promoted if it is an integer or an unscoped enumeration.
Expr *operand_promoted(Sema *sema, Expr *operand);

// The usual arithmetic conversions ([expr.arith.conv]), for two promoted types.
Type *common_arithmetic_type(Sema *sema, Type *left, Type *right);

// [expr.type], for two pointer or two member pointer types. Null if there is none.
Type *composite_pointer_type(Sema *sema, Type *left, Type *right);

// The same for two prvalues, of which either may be a null pointer constant.
Type *composite_operand_type(Sema *sema, Expr *left, Expr *right);

// For C: a pointer or integer as the pointer `type`, whatever it pointed to.
Expr *operand_as_pointer(Sema *sema, Expr *operand, Type *type);

// Each reports why not.
bool require_modifiable(Sema *sema, Expr *target, SourceLoc loc);
bool require_steppable(Sema *sema, Type *pointer, SourceLoc loc);

// A hidden variable that holds `value` or, for a glvalue or class, refers to it; a use of it; and
// the expression that initialises it before `body`.
Decl *operand_hold(Sema *sema, Expr *value);
Expr *operand_held(Sema *sema, Decl *holder);
Expr *operand_let(Sema *sema, Decl *holder, Expr *body);

// The vector of signed integers that comparing two of `vector` gives.
Type *vector_mask_type(Sema *sema, Type *vector);

// A prvalue vector of the same size, or a scalar for every element, as `vector`. Else null.
Expr *operand_as_vector(Sema *sema, Expr *operand, Type *vector);

#endif
