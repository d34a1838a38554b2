// What an expression goes through to become a value of its own type: loads, temporaries and
// promotions ([conv.lval] to [conv.prom]), and the contextual conversions.
#include "sema/body/body.h"
#include "sema/class/class.h"
#include "sema/eval/eval.h"
#include "sema/init/init.h"

// The object of which a glvalue is a member, base or element; or null.
static Expr *enclosing_object(const Expr *part)
{
    if (part->kind == EXPR_MEMBER)
        return type_is_reference(part->decl->type) ? NULL : part->operand;
    if (part->kind == EXPR_CAST)
        return part->op == CAST_NO_OP || part->op == CAST_TO_BASE ? part->operand : NULL;
    if (part->kind == EXPR_BINARY && part->op == OP_DOT_STAR)
        return part->left;
    if (part->kind != EXPR_UNARY || part->op != OP_DEREF || part->operand->kind != EXPR_BINARY)
        return NULL;
    const Expr *sum = part->operand;
    const Expr *first = type_is_pointer(sum->left->type) ? sum->left : sum->right;
    return first->kind == EXPR_CAST && first->op == CAST_DECAY ? first->operand : NULL;
}

// Reading part of a constant is no odr-use, so a lambda need not capture it. If the part is not
// known until run time, the lambda reads it from a copy of the constant's value.
static void spare_capture(Sema *sema, Expr *glvalue, bool is_folded)
{
    while (glvalue && glvalue->kind != EXPR_DECL)
        glvalue = enclosing_object(glvalue);
    if (!glvalue)
        return;
    glvalue->is_folded = is_folded;
    Decl *variable = glvalue->decl;
    if (is_folded || !variable->is_constexpr || variable->var.storage != STORAGE_AUTOMATIC ||
        !variable->var.value || type_is_reference(variable->type) ||
        variable->parent == body_function(sema))
        return;
    Expr *value = expr_new(sema->ast, EXPR_CONSTANT, variable->type, glvalue->loc);
    value->constant = variable->var.value;
    glvalue->kind = EXPR_MATERIALIZE;
    glvalue->operand = value;
    glvalue->decl = NULL;
}

// [basic.def.odr]: the load applies to each potential result.
static Expr *load_results(Sema *sema, Expr *glvalue)
{
    Expr *value = expr_copy(sema->ast, glvalue);
    value->category = PRVALUE;
    value->type = glvalue->type->unqualified;
    value->declared = NULL;
    if (glvalue->kind == EXPR_CONDITIONAL)
        value->left = convert_to_prvalue(sema, glvalue->left);
    value->right = convert_to_prvalue(sema, glvalue->right);
    return value;
}

static Expr *load(Sema *sema, Expr *glvalue)
{
    Type *type = glvalue->type;
    if (glvalue->kind == EXPR_CONDITIONAL ||
        (glvalue->kind == EXPR_BINARY && glvalue->op == OP_COMMA))
        return load_results(sema, glvalue);
    if (!sema->lang->cxx || !type_is_scalar(type))
        return expr_cast(sema->ast, CAST_LOAD, glvalue, type->unqualified, PRVALUE);
    Expr *constant = eval_fold_load(sema, glvalue);
    if ((type->quals & QUAL_CONST) && !sema->context.is_unevaluated)
        spare_capture(sema, glvalue, constant != NULL);
    if (constant)
        constant->syntax = glvalue->syntax;
    return constant ? constant
                    : expr_cast(sema->ast, CAST_LOAD, glvalue, type->unqualified, PRVALUE);
}

Expr *convert_to_prvalue(Sema *sema, Expr *expr)
{
    Type *type = expr->type;
    switch (type->kind) {
    case TYPE_ERROR: return sema->error;
    case TYPE_CLASS: return expr;
    case TYPE_UNRESOLVED: return convert_to_prvalue(sema, expr_resolved(sema, expr));
    case TYPE_ARRAY:
    case TYPE_FUNCTION:
        expr = convert_materialize(sema, expr);
        if (expr_is_error(expr))
            return expr;
        return expr_cast(sema->ast, CAST_DECAY, expr, type_decayed(sema->ast, type), PRVALUE);
    case TYPE_VOID:
        if (expr->category == PRVALUE)
            return expr;
        return expr_cast(sema->ast, CAST_TO_VOID, expr, type->unqualified, PRVALUE);
    default: return expr->category == PRVALUE ? expr : load(sema, expr);
    }
}

Expr *materialize_as(Sema *sema, Expr *prvalue, Type *type)
{
    if (expr_is_error(prvalue) || !class_use_destructor(sema, type, prvalue->loc))
        return sema->error;
    Expr *temporary = expr_new(sema->ast, EXPR_MATERIALIZE, type, prvalue->loc);
    temporary->category = XVALUE;
    temporary->operand = prvalue;
    return temporary;
}

Expr *convert_materialize(Sema *sema, Expr *expr)
{
    if (expr->category != PRVALUE || type_is_void(expr->type) ||
        expr->type->kind == TYPE_UNRESOLVED)
        return expr;
    return materialize_as(sema, expr, expr->type);
}

// [expr.context]: only some forms of volatile lvalue are read when they are discarded.
static bool is_read_when_discarded(const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_DECL:
    case EXPR_MEMBER: return true;
    case EXPR_UNARY: return expr->op == OP_DEREF;
    case EXPR_BINARY:
        return expr->op == OP_COMMA ? is_read_when_discarded(expr->right) : expr->op != OP_ASSIGN;
    case EXPR_CONDITIONAL:
        return is_read_when_discarded(expr->left) && is_read_when_discarded(expr->right);
    default: return false;
    }
}

Expr *convert_discard(Sema *sema, Expr *expr)
{
    if (expr->type->kind == TYPE_UNRESOLVED)
        expr = expr_resolved(sema, expr);
    Type *type = expr->type;
    if (type_is_class(type) || type->kind == TYPE_ARRAY)
        return convert_materialize(sema, expr);
    if (expr->category != PRVALUE && (type->quals & QUAL_VOLATILE) && is_read_when_discarded(expr))
        return convert_to_prvalue(sema, expr);
    return expr;
}

// ---- Promotions

Type *promoted_type(Sema *sema, Type *type)
{
    type = type->unqualified;
    if (type->kind == TYPE_ENUM) {
        const EnumDecl *enumeration = &type->decl->enumeration;
        if (enumeration->is_scoped)
            return type;
        if (enumeration->promoted)
            return enumeration->promoted;
        return enumeration->underlying ? promoted_type(sema, enumeration->underlying)
                                       : basic_type(sema, TYPE_INT);
    }
    if (!type_is_integer(type) || type->kind >= TYPE_INT || type_is_bit_int(type))
        return type;
    Type *integer = basic_type(sema, TYPE_INT);
    bool fits = type_is_signed(sema->ast, type) ||
                type_width(sema->ast, type) < type_width(sema->ast, integer);
    return fits ? integer : basic_type(sema, TYPE_UINT);
}

static Type *promoted_bit_field(Sema *sema, const Decl *field, Type *type)
{
    Type *integer = basic_type(sema, TYPE_INT);
    unsigned int_width = type_width(sema->ast, integer);
    if (field->field.width > int_width || (type->kind == TYPE_ENUM && sema->lang->cxx))
        return promoted_type(sema, type);
    bool fits = field->field.width < int_width || type_is_signed(sema->ast, type);
    return fits ? integer : basic_type(sema, TYPE_UINT);
}

// In C the value of an assignment to a bit-field is promoted as the field is.
static Decl *bit_field_of_value(const Expr *expr)
{
    if (expr->kind == EXPR_COMPOUND_ASSIGN || (expr->kind == EXPR_BINARY && expr->op == OP_ASSIGN))
        return expr_bit_field(expr->left);
    if (expr->kind == EXPR_UNARY && (expr->op == OP_PRE_INCREMENT || expr->op == OP_PRE_DECREMENT))
        return expr_bit_field(expr->operand);
    if (expr->kind == EXPR_BINARY && expr->op == OP_COMMA && expr->category == PRVALUE) {
        const Expr *last = expr->right;
        return bit_field_of_value(last->kind == EXPR_CAST && last->op == CAST_LOAD ? last->operand
                                                                                   : last);
    }
    return expr_bit_field(expr);
}

Expr *convert_promote(Sema *sema, Expr *expr)
{
    Expr *value = convert_to_prvalue(sema, expr);
    Type *type = value->type;
    if (type->kind == TYPE_INT || !type_is_integer_or_enum(type))
        return value;
    Decl *field = bit_field_of_value(expr);
    return convert_arithmetic(sema, value,
                              field && !type_is_bit_int(type)
                                  ? promoted_bit_field(sema, field, type)
                                  : promoted_type(sema, type));
}

Expr *convert_variadic(Sema *sema, Expr *expr)
{
    expr = convert_promote(sema, expr);
    Type *type = expr->type;
    switch (type->kind) {
    case TYPE_VOID: return error_expr(sema, expr->loc, "cannot pass an argument of type 'void'");
    case TYPE_FLOAT: return convert_arithmetic(sema, expr, basic_type(sema, TYPE_DOUBLE));
    case TYPE_NULLPTR:
        return convert_standard(sema, expr, type_pointer(sema->ast, basic_type(sema, TYPE_VOID)));
    case TYPE_ENUM:
        return convert_promote(sema,
                               convert_arithmetic(sema, expr, type->decl->enumeration.underlying));
    case TYPE_CLASS: break;
    default: return expr;
    }
    if (sema->context.is_unevaluated)
        return expr;
    if (!class_use_destructor(sema, type, expr->loc))
        return sema->error;
    if (sema->lang->cxx && !type->decl->cls.passes_in_registers)
        sema_warning(sema, expr->loc, "non-pod-varargs",
                     "cannot pass an object of non-trivial type '%s' through '...'",
                     print_type(sema->ast, type));
    return init_copy(sema, type->unqualified, expr);
}

// ---- Contextual conversions

Expr *convert_to_bool(Sema *sema, Expr *expr)
{
    if (expr->type->kind == TYPE_BOOL)
        return convert_to_prvalue(sema, expr);
    return initialize(sema, basic_type(sema, TYPE_BOOL), &expr, 1, 0, expr->loc);
}

static bool is_object_pointer(const Type *type)
{
    return type_is_pointer(type) && type->base->kind != TYPE_FUNCTION;
}

// [conv]: a prvalue of a type that `suits`; a class must convert to exactly one such type.
static Expr *convert_contextually(Sema *sema, Expr *expr, bool (*suits)(const Type *),
                                  const char *wanted)
{
    expr = convert_to_prvalue(sema, expr);
    if (suits(expr->type) || expr_is_error(expr))
        return expr;
    Found *found = NULL;
    if (type_is_class(expr->type) && sema->lang->cxx &&
        type_is_complete(sema, expr->type, expr->loc))
        found = lookup_conversions(sema, expr->type->decl);
    Type *target = NULL;
    for (; found; found = found->next) {
        Decl *function = found->decl;
        if (function->kind != DECL_FUNCTION || function->fn.is_explicit)
            continue;
        if (function->type->base->has_placeholder)
            function_require_body(sema, function, expr->loc);
        Type *type = type_referent(function->type->base)->unqualified;
        if (!suits(type))
            continue;
        if (target && target != type)
            return error_expr(sema, expr->loc, "ambiguous conversion from '%s' to %s",
                              print_type(sema->ast, expr->type), wanted);
        target = type;
    }
    if (!target)
        return error_expr(sema, expr->loc, "expression of type '%s' is not %s",
                          print_type(sema->ast, expr->type), wanted);
    return init_copy(sema, target, expr);
}

Expr *convert_to_integer(Sema *sema, Expr *expr)
{
    return convert_contextually(sema, expr, type_is_integer_or_enum, "an integer");
}

Expr *convert_to_object_pointer(Sema *sema, Expr *expr)
{
    return convert_contextually(sema, expr, is_object_pointer, "a pointer to an object");
}
