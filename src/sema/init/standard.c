// Applying standard conversions ([conv]), and C's conversions as if by assignment (6.5.16.1).
#include "abi/layout.h"
#include "sema/class/class.h"
#include "sema/eval/eval.h"
#include "sema/expr/name.h"
#include "sema/init/init.h"
#include "sema/message/explain.h"

Expr *convert_arithmetic(Sema *sema, Expr *expr, Type *type)
{
    type = type->unqualified;
    if (expr->type == type || expr_is_error(expr))
        return expr;
    bool is_bool = type->kind == TYPE_BOOL;
    if (expr->kind == EXPR_INTEGER && type_is_integer(type) && expr->type->kind != TYPE_COMPLEX) {
        Integer value = is_bool ? expr->integer != 0 : type_wrap(sema->ast, type, expr->integer);
        // A change of value stays in the tree, since it may deserve a warning.
        if (is_bool || value == expr->integer) {
            Expr *converted = expr_integer(sema->ast, type, value, expr->loc);
            converted->syntax = expr->syntax;
            return converted;
        }
    }
    Type *underlying = type->kind == TYPE_ENUM ? type->decl->enumeration.underlying : NULL;
    if (underlying && underlying->kind == TYPE_BOOL)
        expr = convert_arithmetic(sema, expr, underlying);
    return expr_cast(sema->ast, is_bool ? CAST_TO_BOOL : CAST_ARITHMETIC, expr, type, PRVALUE);
}

Expr *convert_to_base(Sema *sema, Expr *expr, Decl *base, bool checks_access)
{
    bool is_pointer = type_is_pointer(expr->type);
    Type *derived = is_pointer ? expr->type->base : expr->type;
    if (expr_is_error(expr) || derived->decl == base)
        return expr;
    BasePath *path = class_base_path(sema, derived->decl, base, checks_access, expr->loc);
    expr = is_pointer ? convert_to_prvalue(sema, expr) : convert_materialize(sema, expr);
    if (!path || expr_is_error(expr))
        return sema->error;
    Type *type = type_qualified(sema->ast, base->type, derived->quals);
    Expr *cast = expr_cast(sema->ast, CAST_TO_BASE, expr,
                           is_pointer ? type_pointer(sema->ast, type) : type, expr->category);
    cast->path = path;
    return cast;
}

bool expr_is_null_constant(Sema *sema, Expr *expr)
{
    Type *type = expr->type;
    if (expr->is_null_literal || type->kind == TYPE_NULLPTR)
        return true;
    // In C++98, any integral constant expression that is 0.
    if (sema->lang->cxx ? sema->lang->year >= 2011 || !type_is_integer(type)
                        : expr->category != PRVALUE)
        return false;
    if (expr->category != PRVALUE)
        expr = expr_cast(sema->ast, CAST_LOAD, expr, type->unqualified, PRVALUE);
    if (type_is_pointer(type))
        return expr->kind == EXPR_ZERO && type->base == basic_type(sema, TYPE_VOID);
    Integer value;
    return type_is_integer_or_enum(type) && eval_integer(sema, expr, false, &value) && value == 0;
}

static Expr *null_value(Sema *sema, Expr *from, Type *to)
{
    if (from->kind == EXPR_ZERO || from->type->kind != TYPE_NULLPTR)
        return expr_new(sema->ast, EXPR_ZERO, to, from->loc);
    return expr_cast(sema->ast, CAST_NULL, from, to, PRVALUE);
}

Expr *report_no_conversion(Sema *sema, Expr *from, Type *to)
{
    if (expr_is_error(from))
        return from;
    if (from->kind == EXPR_OVERLOADS)
        return error_expr(sema, from->loc, "no overload of '%s' converts to '%s'",
                          from->overloads->name->text, print_type(sema->ast, to));
    if (from->type->kind == TYPE_UNRESOLVED)
        return expr_resolved(sema, from);
    return error_expr(sema, from->loc, "cannot convert '%s' to '%s'%s",
                      print_type(sema->ast, from->type), print_type(sema->ast, to),
                      conversion_hint(from, to));
}

// ---- C

static bool is_unchanged_by_promotion(Sema *sema, Type *type)
{
    return type->kind != TYPE_FLOAT &&
           (!type_is_integer(type) || promoted_type(sema, type) == type);
}

// A transparent union stands for any of its members.
static bool stands_for(Sema *sema, const Type *transparent, Type *other)
{
    if (!type_is_class(transparent) ||
        !decl_has_attribute(transparent->decl, ATTR_TRANSPARENT_UNION))
        return false;
    vec_each (field, transparent->decl->cls.fields) {
        if (types_are_compatible(sema, (*field)->type->unqualified, other))
            return true;
    }
    return false;
}

static bool functions_are_compatible(Sema *sema, Type *a, Type *b)
{
    if (!types_are_compatible(sema, a->base->unqualified, b->base->unqualified) ||
        a->signature.is_ms_abi != b->signature.is_ms_abi)
        return false;
    if (a->signature.unprototyped || b->signature.unprototyped) {
        Type *prototype = a->signature.unprototyped ? b : a;
        for (uint64_t i = 0; i < prototype->count && !prototype->signature.unprototyped; i++) {
            if (!is_unchanged_by_promotion(sema, prototype->params[i]))
                return false;
        }
        return !prototype->signature.variadic;
    }
    if (a->count != b->count || a->signature.variadic != b->signature.variadic)
        return false;
    for (uint64_t i = 0; i < a->count; i++) {
        if (!types_are_compatible(sema, a->params[i], b->params[i]) &&
            !stands_for(sema, a->params[i], b->params[i]) &&
            !stands_for(sema, b->params[i], a->params[i]))
            return false;
    }
    return true;
}

static bool is_underlying_type_of(const Type *integer, const Type *enumeration)
{
    return enumeration->kind == TYPE_ENUM &&
           enumeration->decl->enumeration.underlying == integer->unqualified;
}

bool types_are_compatible(Sema *sema, Type *a, Type *b)
{
    if (a == b || a->quals != b->quals)
        return a == b;
    if (a->kind != b->kind)
        return !sema->lang->cxx && (is_underlying_type_of(a, b) || is_underlying_type_of(b, a));
    switch (a->kind) {
    case TYPE_POINTER: return types_are_compatible(sema, a->base, b->base);
    case TYPE_ARRAY:
        return (a->bound != BOUND_CONSTANT || b->bound != BOUND_CONSTANT || a->count == b->count) &&
               types_are_compatible(sema, a->base, b->base);
    case TYPE_FUNCTION: return !sema->lang->cxx && functions_are_compatible(sema, a, b);
    default: return false;
    }
}

Type *composite_of_compatible(Sema *sema, Type *a, Type *b)
{
    if (a == b || a->kind != b->kind || !a->base || a->kind == TYPE_ENUM)
        return a;
    bool says_less =
        a->kind == TYPE_ARRAY
            ? a->bound != BOUND_CONSTANT && b->bound != BOUND_UNKNOWN
            : a->kind == TYPE_FUNCTION && a->signature.unprototyped && !b->signature.unprototyped;
    return type_with_base(sema->ast, says_less ? b : a,
                          composite_of_compatible(sema, a->base, b->base));
}

// The name of the warning that assigning one pointer to another draws; null if it is fine.
static const char *pointer_mismatch(Sema *sema, Type *from, Type *to)
{
    Type *source = from->base->unqualified;
    Type *target = to->base->unqualified;
    if (type_is_void(source) || type_is_void(target) || types_are_compatible(sema, source, target))
        return from->base->quals & ~to->base->quals & QUAL_CV
                   ? "incompatible-pointer-types-discards-qualifiers"
                   : NULL;
    if (type_is_pointer(source) && types_are_similar(source, target))
        return "incompatible-pointer-types-discards-qualifiers";
    if (source->kind == TYPE_FUNCTION && target->kind == TYPE_FUNCTION)
        return "incompatible-function-pointer-types";
    bool differ_in_sign = type_is_integer_or_enum(source) && type_is_integer_or_enum(target) &&
                          type_width(sema->ast, source) == type_width(sema->ast, target) &&
                          (type_width(sema->ast, source) == 8 ||
                           type_is_signed(sema->ast, source) != type_is_signed(sema->ast, target));
    return differ_in_sign ? "pointer-sign" : "incompatible-pointer-types";
}

static Expr *convert_in_c(Sema *sema, Expr *value, Type *to)
{
    Type *from = value->type;
    if (type_is_arithmetic_or_enum(from) && type_is_arithmetic_or_enum(to))
        return convert_arithmetic(sema, value, to);
    if (to->kind == TYPE_BOOL && type_is_scalar(from))
        return expr_cast(sema->ast, CAST_TO_BOOL, value, to, PRVALUE);
    if (type_is_pointer(to) && expr_is_null_constant(sema, value))
        return null_value(sema, value, to);

    const char *warning = NULL;
    if (type_is_pointer(from) && type_is_pointer(to))
        warning = pointer_mismatch(sema, from, to);
    else if ((type_is_pointer(from) && type_is_integer_or_enum(to)) ||
             (type_is_integer_or_enum(from) && type_is_pointer(to)))
        warning = "int-conversion";
    else if (from->kind != TYPE_VECTOR || to->kind != TYPE_VECTOR ||
             layout_size(sema->ast, from) != layout_size(sema->ast, to))
        return report_no_conversion(sema, value, to);
    if (warning)
        sema_warning(sema, value->loc, warning, "incompatible conversion from '%s' to '%s'",
                     print_type(sema->ast, from), print_type(sema->ast, to));
    bool keeps_pointee = type_is_pointer(from) && type_is_pointer(to) &&
                         from->base->unqualified == to->base->unqualified;
    return expr_cast(sema->ast, keeps_pointee ? CAST_NO_OP : CAST_REINTERPRET, value, to, PRVALUE);
}

// ---- C++

static Expr *member_to_derived(Sema *sema, Expr *value, Type *to)
{
    BasePath *path =
        class_base_path(sema, to->owner->decl, value->type->owner->decl, true, value->loc);
    if (!path)
        return sema->error;
    if (path->starts_virtual)
        return error_expr(sema, value->loc, "cannot convert '%s' to '%s' through a virtual base",
                          print_type(sema->ast, value->type), print_type(sema->ast, to));
    Expr *cast = expr_cast(sema->ast, CAST_MEMBER_TO_DERIVED, value, to, PRVALUE);
    cast->path = path;
    return cast;
}

// Old code points at string literals without `const`, and arrays of variable length agree with any.
static bool is_tolerated(Sema *sema, Expr *from, Type *to)
{
    if (!type_is_pointer(to) || sema->context.is_trapping)
        return false;
    if (from->kind == EXPR_STRING && from->type->base->unqualified == to->base) {
        sema_warning(sema, from->loc,
                     sema->lang->year < 2011 ? "c++11-compat-deprecated-writable-strings"
                                             : "writable-strings",
                     "ISO C++11 does not allow conversion from string literal to '%s'",
                     print_type(sema->ast, to));
        return true;
    }
    return type_is_variably_modified(from->type) && type_is_variably_modified(to) &&
           types_are_compatible(sema, type_decayed(sema->ast, from->type), to);
}

static Expr *convert_in_cxx(Sema *sema, Expr *from, Expr *value, Type *to)
{
    Conversion conversion = conversion_standard(sema, value, to);
    if (conversion.rank == RANK_NONE && !is_tolerated(sema, from, to))
        return report_no_conversion(sema, from, to);
    switch (conversion.step) {
    case STEP_ARITHMETIC:
    case STEP_TO_BOOL: return convert_arithmetic(sema, value, to);
    case STEP_NULL: return null_value(sema, value, to);
    case STEP_TO_VOID_POINTER:
    case STEP_VECTOR: return expr_cast(sema->ast, CAST_REINTERPRET, value, to, PRVALUE);
    case STEP_MEMBER_TO_DERIVED: return member_to_derived(sema, value, to);
    case STEP_TO_BASE:
        value = convert_to_base(sema, value, to->base->decl, true);
        if (!expr_is_error(value))
            value->type = to;
        return value;
    default: return expr_cast(sema->ast, CAST_NO_OP, value, to, PRVALUE);
    }
}

Expr *convert_standard(Sema *sema, Expr *from, Type *to)
{
    to = to->unqualified;
    if (from->kind == EXPR_OVERLOADS && to->kind != TYPE_BOOL) {
        Expr *chosen = overload_select_address(sema, from, to);
        if (!chosen && sema->lang->cxx)
            return report_no_conversion(sema, from, to);
        from = chosen ? chosen : from;
    }
    Expr *value = convert_to_prvalue(sema, from);
    if (expr_is_error(value) || (value->type == to && !type_is_void(to)))
        return value;
    return sema->lang->cxx ? convert_in_cxx(sema, from, value, to) : convert_in_c(sema, value, to);
}
