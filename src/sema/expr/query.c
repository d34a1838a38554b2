// The operators that ask about an operand: sizeof, alignof, noexcept and typeid.
#include "abi/layout.h"
#include "sema/body/body.h"
#include "sema/bounds.h"
#include "sema/class/class.h"
#include "sema/decl/declare.h"
#include "sema/expr/operands.h"
#include "sema/expr/operators.h"
#include "sema/microsoft/microsoft.h"

// A type, or an expression with its type.
typedef struct {
    Syn *syntax;
    Type *type;
    Expr *expr;
    SourceLoc loc; // of the operator
    uint32_t mark; // of the array bounds before it
} Subject;

static Subject check_subject(Sema *sema, Syn *query)
{
    Subject subject = {
        .syntax = query->operands.items[0], .loc = syn_loc(sema, query), .mark = bounds_mark(sema)};
    bool was_unevaluated = sema->context.is_unevaluated;
    sema->context.is_unevaluated = true;
    Expr *value = NULL;
    subject.type = check_type_or_expr(sema, subject.syntax, &value);
    if (!subject.type) {
        subject.expr = operand_resolved(sema, value);
        subject.type = subject.expr->type;
    }
    if (query->op == OP_SIZEOF && subject.expr && subject.expr->category == PRVALUE &&
        type_is_class(subject.type) && sema->lang->cxx &&
        type_is_complete(sema, subject.type, subject.loc) &&
        !class_use_destructor(sema, subject.type, subject.loc))
        subject.type = sema->error->type;
    if (query->op == OP_NOEXCEPT && subject.expr && type_is_class(subject.type))
        subject.expr = convert_materialize(sema, subject.expr); // its destructor counts
    sema->context.is_unevaluated = was_unevaluated;
    subject.type = type_referent(subject.type);
    return subject;
}

static Expr *size_constant(Sema *sema, uint64_t size, SourceLoc loc)
{
    return expr_integer(sema->ast, sema->ast->size_type, size, loc);
}

static bool has_variable_size(const Type *type)
{
    for (; type->kind == TYPE_ARRAY; type = type->base) {
        if (type->bound == BOUND_VARIABLE)
            return true;
    }
    return false;
}

static Expr *size_of(Sema *sema, Type *type, SourceLoc loc)
{
    if (!has_variable_size(type))
        return size_constant(sema, layout_size(sema->ast, type), loc);
    return expr_binary(sema->ast, OP_MUL, array_length(sema, type, loc),
                       size_of(sema, type->base, loc), sema->ast->size_type, loc);
}

Expr *array_length(Sema *sema, Type *array, SourceLoc loc)
{
    if (array->bound != BOUND_VARIABLE)
        return size_constant(sema, array->count, loc);
    return convert_to_prvalue(sema, capture_variable(sema, array->decl, loc));
}

// GNU C gives these a size of one byte.
static bool is_sizeless(const Type *type)
{
    return type_is_void(type) || type->kind == TYPE_FUNCTION;
}

static bool require_sized(Sema *sema, const Subject *subject, Type *type, Operator op)
{
    if (subject->expr && expr_bit_field(subject->expr))
        return error_false(sema, subject->loc, "invalid application of '%s' to a bit-field",
                           operator_spelling(op));
    if (is_sizeless(type) ? !sema->lang->cxx : type_is_complete(sema, type, subject->loc))
        return true;
    return error_false(
        sema, subject->loc, "invalid application of '%s' to %s type '%s'", operator_spelling(op),
        type->kind == TYPE_FUNCTION ? "a function" : "an incomplete", print_type(sema->ast, type));
}

// An operand of variable size is evaluated after all, so it is checked again.
static Expr *check_variable_size(Sema *sema, const Subject *subject)
{
    if (sema->context.is_unevaluated || (subject->expr && subject->expr->kind == EXPR_DECL))
        return size_of(sema, subject->type, subject->loc);
    bounds_drop(sema, subject->mark);
    Expr *operand = subject->expr ? check_value(sema, subject->syntax) : NULL;
    Type *type = operand ? operand->type : type_referent(check_type(sema, subject->syntax));
    if (type_is_error(type))
        return sema->error;
    Expr *size = size_of(sema, type, subject->loc);
    if (operand)
        size = expr_binary(sema->ast, OP_COMMA, operand, size, size->type, subject->loc);
    return bounds_before(sema, subject->mark, size);
}

static Expr *check_sizeof(Sema *sema, const Subject *subject)
{
    if (!require_sized(sema, subject, subject->type, OP_SIZEOF))
        return sema->error;
    if (is_sizeless(subject->type))
        return size_constant(sema, 1, subject->loc);
    return has_variable_size(subject->type) ? check_variable_size(sema, subject)
                                            : size_of(sema, subject->type, subject->loc);
}

// What an `aligned` attribute on the typedef that `syn` names asks for; else 0.
static uint32_t typedef_alignment(Sema *sema, Syn *syn)
{
    while (syn->kind == SYN_QUALIFIED_TYPE)
        syn = syn->type.inner;
    return syn->kind == SYN_NAME ? typedef_requested_align(spelled_typedef(sema, syn)) : 0;
}

static Expr *check_alignof(Sema *sema, const Subject *subject, bool is_gnu)
{
    Type *type = type_element(subject->type);
    bool is_function_name = subject->expr && type->kind == TYPE_FUNCTION;
    if (!is_function_name && !require_sized(sema, subject, type, OP_ALIGNOF))
        return sema->error;
    Expr *expr = subject->expr;
    if (is_sizeless(type)) {
        const Attributes *attributes =
            expr && expr->kind == EXPR_DECL ? expr->decl->attributes : NULL;
        uint32_t usual = type_is_void(type) ? 1 : 4;
        return size_constant(sema, attributes && attributes->align ? attributes->align : usual,
                             subject->loc);
    }
    uint32_t align = expr ? 0 : typedef_alignment(sema, subject->syntax);
    if (expr && (expr->kind == EXPR_DECL || expr->kind == EXPR_MEMBER) &&
        !type_is_reference(expr->decl->type))
        align = layout_decl_align(sema->ast, expr->decl);
    if (!align)
        align = (is_gnu || expr ? layout_preferred_align : layout_align)(sema->ast, type);
    return size_constant(sema, align, subject->loc);
}

static Expr *check_noexcept(Sema *sema, const Subject *subject)
{
    if (!subject->expr)
        return error_expr(sema, subject->loc, "expected an expression in 'noexcept'");
    if (expr_is_error(subject->expr))
        return sema->error;
    return expr_integer(sema->ast, basic_type(sema, TYPE_BOOL),
                        !expr_can_throw(sema, subject->expr), subject->loc);
}

static Expr *check_typeid(Sema *sema, const Subject *subject)
{
    SourceLoc loc = subject->loc;
    Type *type = subject->type;
    Decl *type_info = sema_find_std(sema, "type_info");
    if (!type_info)
        return error_expr(sema, loc, "you need to include <typeinfo> before using 'typeid'");
    if (!sema->lang->rtti)
        return error_expr(sema, loc, "use of 'typeid' requires -frtti");
    if (type_is_variably_modified(type))
        return error_expr(sema, loc, "'typeid' of variably modified type '%s'",
                          print_type(sema->ast, type));
    if (type_is_class(type) && !require_complete(sema, type, loc))
        return sema->error;

    Expr *expr = expr_new(sema->ast, EXPR_TYPEID,
                          type_qualified(sema->ast, type_info->type, QUAL_CONST), loc);
    expr->category = LVALUE;
    if (!subject->expr || subject->expr->category == PRVALUE || !type_is_class(type) ||
        !type->decl->cls.is_polymorphic) {
        expr->queried = type->unqualified;
        return expr;
    }
    // A polymorphic glvalue is evaluated after all.
    expr->operand = check_value(sema, subject->syntax);
    return expr_is_error(expr->operand) ? sema->error : expr;
}

Expr *check_query(Sema *sema, Syn *syn)
{
    if (syn->op == OP_EXISTS)
        return check_existence(sema, syn->operands.items[0]);
    Subject subject = check_subject(sema, syn);
    if (type_is_error(subject.type))
        return sema->error;
    if (subject.type->has_placeholder)
        return error_expr(sema, syn_loc(sema, syn), "a deduced type is not allowed here");
    if (syn->op != OP_SIZEOF || !has_variable_size(subject.type))
        bounds_drop(sema, subject.mark);
    switch (syn->op) {
    case OP_SIZEOF: return check_sizeof(sema, &subject);
    case OP_ALIGNOF: return check_alignof(sema, &subject, syn->flags & SYN_IS_GNU_ALIGNOF);
    case OP_NOEXCEPT: return check_noexcept(sema, &subject);
    case OP_UUIDOF:
        return guid_of(
            sema, subject.expr && expr_is_null_constant(sema, subject.expr) ? NULL : subject.type,
            subject.loc);
    default: return check_typeid(sema, &subject);
    }
}
