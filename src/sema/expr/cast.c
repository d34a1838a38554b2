// Explicit conversions: the named casts, C-style and functional ones, and compound literals.
//
// Each `try_` function gives null, and reports nothing, if its kind of cast does not apply.
#include "abi/layout.h"
#include "sema/bounds.h"
#include "sema/builtin/builtin.h"
#include "sema/class/class.h"
#include "sema/expr/name.h"
#include "sema/expr/operands.h"
#include "sema/expr/operators.h"

typedef struct {
    CastStyle style;
    Type *type;
    Expr *operand;
    SourceLoc loc;
} Cast;

// Such a cast may drop qualifiers and reach inaccessible bases.
static bool is_c_style(const Cast *cast)
{
    return cast->style == STYLE_C || cast->style == STYLE_FUNCTIONAL;
}

static Expr *not_allowed(Sema *sema, const Cast *cast)
{
    static const char *const names[] = {
        [STYLE_C] = "cast",
        [STYLE_FUNCTIONAL] = "functional-style cast",
        [STYLE_STATIC] = "static_cast",
        [STYLE_DYNAMIC] = "dynamic_cast",
        [STYLE_CONST] = "const_cast",
        [STYLE_REINTERPRET] = "reinterpret_cast",
        [STYLE_BIT_CAST] = "__builtin_bit_cast",
        [STYLE_CONVERT_VECTOR] = "__builtin_convertvector",
    };
    if (expr_is_error(cast->operand))
        return sema->error;
    return error_expr(sema, cast->loc, "%s from '%s' to '%s' is not allowed", names[cast->style],
                      print_type(sema->ast, cast->operand->type),
                      print_type(sema->ast, cast->type));
}

// A node of the cast's type and category.
static Expr *cast_node(Sema *sema, const Cast *cast, CastKind kind, Expr *operand)
{
    if (expr_is_error(operand))
        return operand;
    Expr *expr = expr_cast(sema->ast, kind, operand, cast->type, PRVALUE);
    expr->loc = cast->loc;
    return expr_yielding(expr, cast->type);
}

// `value`, which has the right type already, as the result: no longer a name or a literal.
static Expr *cast_result(Sema *sema, const Cast *cast, Expr *value)
{
    Type *type = cast->type;
    if (expr_is_error(value))
        return value;
    if (type_is_reference(type))
        return cast_node(sema, cast, CAST_NO_OP, value);
    bool needs_qualifiers = type_is_class(type) && value->type != type;
    if (needs_qualifiers || value->declared || value->is_null_literal) {
        value = expr_copy(sema->ast, value);
        value->type = needs_qualifiers ? type : value->type;
        value->declared = NULL;
        value->is_null_literal = false;
    }
    return value;
}

static Expr *cast_to_void(Sema *sema, const Cast *cast)
{
    Expr *operand = operand_resolved(sema, cast->operand);

    return cast_node(sema, cast, CAST_TO_VOID, convert_discard(sema, operand));
}

static Expr *cast_number(Sema *sema, const Cast *cast)
{
    Expr *value = convert_to_prvalue(sema, cast->operand);
    if (expr_is_error(value))
        return value;
    return cast_result(sema, cast, convert_arithmetic(sema, value, cast->type->unqualified));
}

// ---- Qualifiers

static bool is_pointer_level(const Type *type)
{
    return type_is_pointer(type) || type->kind == TYPE_MEMBER_POINTER;
}

// [expr.const.cast], for what two pointers or references refer to.
static bool casts_away_qualifiers(Type *from, Type *to)
{
    for (bool all_const = true;; from = from->base, to = to->base) {
        from = type_element(from);
        to = type_element(to);
        if (from->kind == TYPE_FUNCTION || to->kind == TYPE_FUNCTION)
            return false;
        unsigned had = from->quals & QUAL_CV;
        unsigned has = to->quals & QUAL_CV;
        if ((had & ~has) || (had != has && !all_const))
            return true;
        all_const = all_const && (has & QUAL_CONST);
        if (!is_pointer_level(from) || !is_pointer_level(to))
            return false;
    }
}

static bool allows_qualifiers(const Cast *cast, Type *from)
{
    return is_c_style(cast) || !casts_away_qualifiers(from, cast->type->base);
}

static Expr *try_const_cast(Sema *sema, const Cast *cast)
{
    Type *type = cast->type;
    Expr *operand = cast->operand;
    if (type_is_reference(type)) {
        if (type->base->kind == TYPE_FUNCTION || !types_are_similar(operand->type, type->base) ||
            expr_bit_field(operand))
            return NULL;
        if (type->kind == TYPE_LVALUE_REF
                ? operand->category != LVALUE
                : operand->category == PRVALUE && !type_is_class(operand->type))
            return NULL;
        return cast_node(sema, cast, CAST_NO_OP, convert_materialize(sema, operand));
    }
    if (!is_pointer_level(type) || type->base->kind == TYPE_FUNCTION ||
        !types_are_similar(type_decayed(sema->ast, operand->type), type))
        return NULL;
    return cast_node(sema, cast, CAST_NO_OP, convert_to_prvalue(sema, operand));
}

// ---- static_cast

static bool is_proper_base(Sema *sema, Type *base, Type *derived)
{
    return type_is_class(base) && type_is_class(derived) && base->decl != derived->decl &&
           type_is_same_or_derived(sema, derived, base);
}

// Any cast along the path between two classes.
static Expr *cast_along_path(Sema *sema, const Cast *cast, CastKind kind, Expr *operand,
                             Type *derived, Type *base)
{
    BasePath *path = class_base_path(sema, derived->decl, base->decl, !is_c_style(cast), cast->loc);
    if (!path || expr_is_error(operand))
        return sema->error;
    if (path->starts_virtual && kind != CAST_TO_BASE)
        return error_expr(sema, cast->loc, "cannot cast '%s' to '%s' through a virtual base",
                          print_type(sema->ast, operand->type), print_type(sema->ast, cast->type));
    Expr *expr = cast_node(sema, cast, kind, operand);
    expr->path = path;
    return expr;
}

// Up or down a hierarchy, for a pointer to `from` or a glvalue of it.
static Expr *try_hierarchy_cast(Sema *sema, const Cast *cast, Expr *operand, Type *from)
{
    Type *to = cast->type->base;
    if (!allows_qualifiers(cast, from))
        return NULL;
    if (is_proper_base(sema, from, to))
        return cast_along_path(sema, cast, CAST_TO_DERIVED, operand, to, from);
    if (is_proper_base(sema, to, from))
        return cast_along_path(sema, cast, CAST_TO_BASE, operand, from, to);
    return NULL;
}

static Expr *cast_by_initialization(Sema *sema, const Cast *cast)
{
    Expr *operand = cast->operand;
    return cast_result(sema, cast, init_direct(sema, cast->type, &operand, 1, cast->loc));
}

static bool can_initialize(Sema *sema, const Cast *cast)
{
    Context saved = sema_begin_trap(sema);
    sema->context.is_unevaluated = true;
    Expr *operand = expr_copy(sema->ast, cast->operand);
    bool is_valid = !expr_is_error(init_direct(sema, cast->type, &operand, 1, cast->loc));
    return sema_end_trap(sema, saved) && is_valid;
}

static Expr *try_static_reference_cast(Sema *sema, const Cast *cast)
{
    Expr *operand = cast->operand;
    Type *from = operand->type;
    Type *to = cast->type->base;
    bool is_rvalue = cast->type->kind == TYPE_RVALUE_REF;
    if (is_rvalue && expr_bit_field(operand)) {
        Cast loaded = *cast;
        loaded.operand = convert_to_prvalue(sema, operand);
        return cast_by_initialization(sema, &loaded);
    }
    if (operand->category == LVALUE || (is_rvalue && operand->category == XVALUE)) {
        if (from->unqualified == to->unqualified && allows_qualifiers(cast, from) &&
            !expr_bit_field(operand))
            return cast_node(sema, cast, CAST_NO_OP, operand);
        Expr *expr = try_hierarchy_cast(sema, cast, operand, from);
        if (expr)
            return expr;
        if (is_rvalue && types_are_similar(from, to) && allows_qualifiers(cast, from))
            return cast_node(sema, cast, CAST_NO_OP, operand);
    } else if (is_rvalue && is_proper_base(sema, from, to)) {
        return try_hierarchy_cast(sema, cast, convert_materialize(sema, operand), from);
    }
    if (is_c_style(cast) && !can_initialize(sema, cast))
        return NULL;
    return cast_by_initialization(sema, cast);
}

static Expr *try_static_pointer_cast(Sema *sema, const Cast *cast, Expr *value)
{
    Type *from = value->type->base;
    if (type_is_void(from) && cast->type->base->kind != TYPE_FUNCTION &&
        allows_qualifiers(cast, from))
        return cast_node(sema, cast, CAST_REINTERPRET, value);
    return try_hierarchy_cast(sema, cast, value, from);
}

static Expr *try_member_pointer_cast(Sema *sema, const Cast *cast, Expr *value)
{
    Type *from = value->type;
    Type *to = cast->type;
    Type *moved = type_member_pointer(sema->ast, from->base, to->owner);
    bool has_same_member =
        types_are_similar(moved, to) ||
        (type_is_method_pointer(to) && composite_pointer_type(sema, moved, to) == to->unqualified);
    if (!has_same_member || !allows_qualifiers(cast, from->base))
        return NULL;
    if (is_proper_base(sema, to->owner, from->owner))
        return cast_along_path(sema, cast, CAST_MEMBER_TO_BASE, value, from->owner, to->owner);
    if (is_proper_base(sema, from->owner, to->owner))
        return cast_along_path(sema, cast, CAST_MEMBER_TO_DERIVED, value, to->owner, from->owner);
    return NULL;
}

static Expr *try_static_cast(Sema *sema, const Cast *cast)
{
    Type *to = cast->type;
    Type *from = cast->operand->type;
    if (type_is_reference(to))
        return try_static_reference_cast(sema, cast);
    if (type_is_class(to) || type_is_class(from) ||
        (to->kind == TYPE_BOOL && from->kind == TYPE_NULLPTR))
        return cast_by_initialization(sema, cast);
    // A method is chosen first, and then converted to a member of its base.
    const Decl *owner =
        cast->operand->kind == EXPR_OVERLOADS ? cast->operand->overloads->naming_class : NULL;
    if (owner && type_is_method_pointer(to) && is_proper_base(sema, to->owner, owner->type)) {
        Cast chosen = *cast;
        chosen.operand =
            init_copy(sema, type_member_pointer(sema->ast, to->base, owner->type), cast->operand);
        return expr_is_error(chosen.operand) ? chosen.operand : try_static_cast(sema, &chosen);
    }
    if (from->kind == TYPE_UNRESOLVED)
        return is_c_style(cast) && !can_initialize(sema, cast) ? NULL
                                                               : cast_by_initialization(sema, cast);

    Cast loaded = *cast;
    Expr *value = loaded.operand = convert_to_prvalue(sema, cast->operand);
    Expr *expr = NULL;
    if (type_is_pointer(to) && type_is_pointer(value->type))
        expr = try_static_pointer_cast(sema, cast, value);
    else if (to->kind == TYPE_MEMBER_POINTER && value->type->kind == TYPE_MEMBER_POINTER)
        expr = try_member_pointer_cast(sema, cast, value);
    if (!expr && can_convert(sema, value, to))
        expr = cast_by_initialization(sema, &loaded);
    return expr;
}

// ---- reinterpret_cast

static bool has_same_size(Sema *sema, Type *a, Type *b)
{
    return layout_size(sema->ast, a) == layout_size(sema->ast, b);
}

static bool holds_pointer(Sema *sema, Type *integer, Type *pointer)
{
    return type_is_integer(integer) &&
           layout_size(sema->ast, integer) >= layout_size(sema->ast, pointer);
}

static bool reinterprets_vector(Sema *sema, Type *from, Type *to)
{
    if (from->kind != TYPE_VECTOR && to->kind != TYPE_VECTOR)
        return false;
    return (from->kind == TYPE_VECTOR || type_is_integer(from)) &&
           (to->kind == TYPE_VECTOR || type_is_integer(to)) && has_same_size(sema, from, to);
}

// A vector and an integer do not share a representation in registers, so they meet in memory.
static Expr *cast_vector(Sema *sema, const Cast *cast, Expr *value)
{
    if (value->type->kind == cast->type->kind)
        return cast_node(sema, cast, CAST_REINTERPRET, value);
    return cast_node(sema, cast, CAST_BITS, convert_materialize(sema, value));
}

static Expr *try_reinterpret_cast(Sema *sema, const Cast *cast)
{
    Type *to = cast->type->unqualified;
    Expr *operand = operand_resolved(sema, cast->operand);
    if (expr_is_error(operand))
        return operand;
    if (type_is_reference(to)) {
        if (operand->category == PRVALUE || expr_bit_field(operand) ||
            !allows_qualifiers(cast, operand->type))
            return NULL;
        return cast_node(sema, cast, CAST_REINTERPRET, operand);
    }
    Expr *value = convert_to_prvalue(sema, operand);
    Type *from = value->type;
    if (from == to && (type_is_integer_or_enum(to) || is_pointer_level(to)))
        return cast_result(sema, cast, value);
    if (reinterprets_vector(sema, from, to))
        return cast_vector(sema, cast, value);
    if (from->kind == TYPE_NULLPTR && holds_pointer(sema, to, from))
        return cast_node(sema, cast, CAST_NULL, value);

    bool is_valid;
    if (is_pointer_level(from) && from->kind == to->kind)
        is_valid = type_is_method_pointer(from) == type_is_method_pointer(to) &&
                   allows_qualifiers(cast, from->base);
    else if (type_is_pointer(from))
        is_valid = holds_pointer(sema, to, from) ||
                   (sema->lang->microsoft && type_is_integer(to) && to->kind != TYPE_BOOL);
    else
        is_valid = type_is_integer_or_enum(from) && type_is_pointer(to);
    return is_valid ? cast_node(sema, cast, CAST_REINTERPRET, value) : NULL;
}

// ---- dynamic_cast

static Expr *try_dynamic_cast(Sema *sema, const Cast *cast)
{
    Type *type = cast->type;
    Expr *operand = cast->operand;
    Type *from = operand->type;
    if (type_is_pointer(type)) {
        operand = convert_to_prvalue(sema, operand);
        if (!type_is_pointer(operand->type))
            return NULL;
        from = operand->type->base;
    } else if (type->kind == TYPE_RVALUE_REF && type_is_class(from)) {
        operand = convert_materialize(sema, operand);
    } else if (type->kind != TYPE_LVALUE_REF || operand->category != LVALUE) {
        return NULL;
    }
    Type *to = type->base;
    bool finds_whole_object = type_is_pointer(type) && type_is_void(to);
    if (!type_is_class(from) || (!type_is_class(to) && !finds_whole_object) ||
        !allows_qualifiers(cast, from))
        return NULL;
    if (!require_complete(sema, from, cast->loc) ||
        (!finds_whole_object && !require_complete(sema, to, cast->loc)))
        return sema->error;
    if (from->unqualified == to->unqualified)
        return cast_node(sema, cast, CAST_NO_OP, operand);
    if (is_proper_base(sema, to, from))
        return cast_along_path(sema, cast, CAST_TO_BASE, operand, from, to);
    if (!from->decl->cls.is_polymorphic)
        return error_expr(sema, cast->loc, "'%s' is not polymorphic", print_type(sema->ast, from));
    if (!sema->lang->rtti && !finds_whole_object)
        return error_expr(sema, cast->loc, "use of dynamic_cast requires -frtti");
    return cast_node(sema, cast, CAST_DYNAMIC, operand);
}

// ---- Built-in casts

static Expr *try_bit_cast(Sema *sema, const Cast *cast)
{
    Type *from = cast->operand->type;
    Type *to = cast->type;
    if (!require_complete(sema, from, cast->loc) || !require_complete(sema, to, cast->loc))
        return sema->error;
    if (!has_same_size(sema, from, to) || !type_is_trivially_copyable(sema, from) ||
        !type_is_trivially_copyable(sema, to))
        return NULL;
    Expr *operand = cast->operand;
    if (expr_bit_field(operand))
        operand = convert_to_prvalue(sema, operand);
    return cast_node(sema, cast, CAST_BITS, convert_materialize(sema, operand));
}

static Expr *try_vector_conversion(Sema *sema, const Cast *cast)
{
    Type *from = cast->operand->type;
    if (type_is_class(cast->type))
        return builtin_convert_to_mask(sema, convert_to_prvalue(sema, cast->operand), cast->type,
                                       cast->loc);
    if (from->kind != TYPE_VECTOR || cast->type->kind != TYPE_VECTOR ||
        from->count != cast->type->count)
        return NULL;
    return cast_node(sema, cast, CAST_CONVERT_VECTOR, convert_to_prvalue(sema, cast->operand));
}

// ---- C

// GNU C casts a value to a union that has a member of its type.
static Expr *try_union_cast(Sema *sema, const Cast *cast, Expr *value)
{
    vec_each (field, cast->type->decl->cls.fields) {
        Type *type = (*field)->type->unqualified;
        if (!types_are_compatible(sema, type, value->type->unqualified))
            continue;
        Expr *expr = expr_new(sema->ast, EXPR_AGGREGATE, cast->type->unqualified, cast->loc);
        expr->aggregate.items = arena_new(sema->arena, Expr *);
        expr->aggregate.items[0] = init_copy(sema, type, value);
        expr->aggregate.count = 1;
        expr->aggregate.active = *field;
        return expr;
    }
    return NULL;
}

static Expr *try_cast_in_c(Sema *sema, const Cast *cast)
{
    Expr *value = convert_to_prvalue(sema, cast->operand);
    Type *from = value->type->unqualified;
    Type *to = cast->type->unqualified;
    if (expr_is_error(value))
        return value;
    if (from == to || (to->kind == TYPE_BOOL && type_is_scalar(from)) ||
        (type_is_pointer(to) && !type_is_pointer(from) && expr_is_null_constant(sema, value)))
        return cast_result(sema, cast, init_copy(sema, to, value));
    if (type_is_class(to))
        return decl_is_union(to->decl) ? try_union_cast(sema, cast, value) : NULL;
    if (reinterprets_vector(sema, from, to))
        return cast_vector(sema, cast, value);
    if ((type_is_pointer(to) && (type_is_pointer(from) || type_is_integer_or_enum(from))) ||
        (type_is_pointer(from) && type_is_integer_or_enum(to)))
        return cast_node(sema, cast, CAST_REINTERPRET, value);
    return NULL;
}

// [expr.cast]: the first reading that applies is the one.
static Expr *try_c_style_cast(Sema *sema, const Cast *cast)
{
    if (!sema->lang->cxx)
        return try_cast_in_c(sema, cast);
    Expr *expr = try_const_cast(sema, cast);
    if (!expr)
        expr = try_static_cast(sema, cast);
    return expr ? expr : try_reinterpret_cast(sema, cast);
}

static Expr *build_cast(Sema *sema, Cast cast)
{
    bool converts_values = is_c_style(&cast) || cast.style == STYLE_STATIC;
    if (!converts_values || cast.operand->kind == EXPR_BOUND_METHOD)
        cast.operand = operand_resolved(sema, cast.operand);
    if (expr_is_error(cast.operand) || type_is_error(cast.type))
        return sema->error;
    if (converts_values && type_is_arithmetic_or_enum(cast.type) &&
        type_is_arithmetic_or_enum(cast.operand->type))
        return cast_number(sema, &cast);
    if (converts_values && type_is_void(cast.type))
        return cast_to_void(sema, &cast);
    if (cast.type->kind == TYPE_FUNCTION ||
        (cast.type->kind == TYPE_ARRAY && cast.style != STYLE_BIT_CAST))
        return not_allowed(sema, &cast);

    Expr *expr;
    switch (cast.style) {
    case STYLE_STATIC: expr = try_static_cast(sema, &cast); break;
    case STYLE_DYNAMIC: expr = try_dynamic_cast(sema, &cast); break;
    case STYLE_CONST: expr = try_const_cast(sema, &cast); break;
    case STYLE_REINTERPRET: expr = try_reinterpret_cast(sema, &cast); break;
    case STYLE_BIT_CAST: expr = try_bit_cast(sema, &cast); break;
    case STYLE_CONVERT_VECTOR: expr = try_vector_conversion(sema, &cast); break;
    default: expr = try_c_style_cast(sema, &cast); break;
    }
    return expr ? expr : not_allowed(sema, &cast);
}

// ---- From syntax

Expr *check_functional_cast(Sema *sema, Type *type, Syn *operand, SourceLoc loc)
{
    Syn arguments = {.kind = SYN_ARGUMENTS, .at = operand->at};
    if (operand->kind == SYN_CALL) {
        arguments.operands = (SynList){operand->operands.items + 1, operand->operands.count - 1};
        operand = &arguments;
    }
    Expr *storage[8];
    ExprVec args = VEC_IN(storage);
    if (!check_initializer(sema, operand, &args))
        return sema->error;
    if (type->has_placeholder)
        type = deduce_placeholder(sema, type, args.items, args.count, false, loc);
    if (type_is_error(type))
        return sema->error;

    Cast cast = {STYLE_FUNCTIONAL, type, args.count ? args.items[0] : NULL, loc};
    if (args.count == 1 && cast.operand->kind != EXPR_BRACED)
        return build_cast(sema, cast);
    bool is_braced = operand->kind == SYN_BRACED;
    if (type_is_void(type) && !(is_braced ? cast.operand->list.count : args.count))
        return expr_new(sema->ast, EXPR_ZERO, type->unqualified, loc);
    if (type_is_void(type) || type->kind == TYPE_FUNCTION ||
        (type->kind == TYPE_ARRAY && !is_braced))
        return error_expr(sema, loc, "cannot create a value of type '%s'",
                          print_type(sema->ast, type));
    return cast_result(sema, &cast, init_direct(sema, type, args.items, args.count, loc));
}

// In C a compound literal is an object that lives as long as its block, or as the program. In C++
// it is a temporary, but for an array outside functions.
static Expr *check_compound_literal(Sema *sema, Type *type, Syn *braced, SourceLoc loc)
{
    Expr *list = check_expr(sema, braced);
    if (expr_is_error(list) || type_is_error(type))
        return sema->error;
    if (type->kind == TYPE_ARRAY && type->bound == BOUND_VARIABLE)
        return error_expr(sema, loc, "a compound literal cannot be of variable size");
    Cast cast = {STYLE_C, type, list, loc};
    Expr *value = cast_result(sema, &cast, init_direct(sema, type, &list, 1, loc));
    Decl *owner = sema->context.initialized;
    bool is_static = owner && owner->kind == DECL_VARIABLE && !sema->context.scope->function &&
                     owner->var.storage != STORAGE_AUTOMATIC;
    if (expr_is_error(value) || (sema->lang->cxx && !(is_static && type->kind == TYPE_ARRAY)))
        return value;

    Decl *object = variable_hidden(sema, type_qualified(sema->ast, value->type, type->quals), loc);
    if (is_static) {
        object->var.storage = STORAGE_STATIC;
        object->var.extended_by = owner;
        // C does not name it after its owner.
        Decl *context = sema->lang->cxx ? owner : sema->ast->global;
        decl_assign_number(sema, object, context, context);
    }
    Expr *expr = expr_new(sema->ast, EXPR_MATERIALIZE, object->type, loc);
    expr->category = LVALUE;
    expr->operand = value;
    expr->decl = object;
    return expr;
}

static Expr *check_cast_to(Sema *sema, Type *type, Syn *syn)
{
    SourceLoc loc = syn_loc(sema, syn);
    Syn *operand = syn->operands.items[1];
    if (type_is_error(type))
        return sema->error;
    if (syn->op == STYLE_FUNCTIONAL)
        return check_functional_cast(sema, type, operand, loc);
    if (type->has_placeholder)
        return error_expr(sema, loc, "the type of a cast cannot be deduced");
    if (operand->kind == SYN_BRACED)
        return check_compound_literal(sema, type, operand, loc);
    return build_cast(sema, (Cast){syn->op, type, check_expr(sema, operand), loc});
}

Expr *check_cast(Sema *sema, Syn *syn)
{
    const uint32_t mark = bounds_mark(sema);
    Type *type = check_type(sema, syn->operands.items[0]);
    Expr *cast = check_cast_to(sema, type, syn);
    return type_is_variably_modified(type) ? bounds_before(sema, mark, cast) : cast;
}
