// The built-in traits that give a value ([meta.unary], [meta.rel]).
#include "ast/trait.h"
#include "sema/class/facts.h"
#include "sema/convert.h"
#include "sema/expr/operators.h"

// ---- Traits that the type alone settles

static bool is_arithmetic(const Type *type)
{
    return type_is_integer(type) || type_is_real(type);
}

static bool is_fundamental(const Type *type)
{
    return is_arithmetic(type) || type_is_void(type) || type->kind == TYPE_NULLPTR;
}

static bool is_object(const Type *type)
{
    return !type_is_void(type) && !type_is_reference(type) && type->kind != TYPE_FUNCTION;
}

static bool is_unbounded_array(const Type *type)
{
    return type->kind == TYPE_ARRAY && type->bound == BOUND_UNKNOWN;
}

static bool is_non_union_class(const Type *type)
{
    return type_is_class(type) && !decl_is_union(type->decl);
}

static bool category_trait(const Ast *ast, Trait trait, const Type *type)
{
    switch (trait) {
    case TRAIT_IS_VOID: return type_is_void(type);
    case TRAIT_IS_NULLPTR: return type->kind == TYPE_NULLPTR;
    case TRAIT_IS_INTEGRAL: return type_is_integer(type);
    case TRAIT_IS_FLOATING_POINT: return type_is_real(type);
    case TRAIT_IS_ARITHMETIC: return is_arithmetic(type);
    case TRAIT_IS_FUNDAMENTAL: return is_fundamental(type);
    case TRAIT_IS_COMPOUND: return !is_fundamental(type);
    case TRAIT_IS_SCALAR: return type_is_scalar(type);
    case TRAIT_IS_OBJECT: return is_object(type);
    case TRAIT_IS_ARRAY: return type->kind == TYPE_ARRAY && (type->bound || type->count);
    case TRAIT_IS_BOUNDED_ARRAY: return type->kind == TYPE_ARRAY && !type->bound && type->count;
    case TRAIT_IS_UNBOUNDED_ARRAY: return is_unbounded_array(type);
    case TRAIT_IS_POINTER: return type_is_pointer(type);
    case TRAIT_IS_REFERENCE: return type_is_reference(type);
    case TRAIT_IS_LVALUE_REFERENCE: return type->kind == TYPE_LVALUE_REF;
    case TRAIT_IS_RVALUE_REFERENCE: return type->kind == TYPE_RVALUE_REF;
    case TRAIT_IS_REFERENCEABLE: return type_is_referenceable(type);
    case TRAIT_IS_MEMBER_POINTER: return type->kind == TYPE_MEMBER_POINTER;
    case TRAIT_IS_MEMBER_OBJECT_POINTER:
        return type->kind == TYPE_MEMBER_POINTER && !type_is_method_pointer(type);
    case TRAIT_IS_MEMBER_FUNCTION_POINTER: return type_is_method_pointer(type);
    case TRAIT_IS_FUNCTION: return type->kind == TYPE_FUNCTION;
    case TRAIT_IS_ENUM: return type->kind == TYPE_ENUM;
    case TRAIT_IS_SCOPED_ENUM: return type->kind == TYPE_ENUM && type->decl->enumeration.is_scoped;
    case TRAIT_IS_UNION: return type_is_class(type) && decl_is_union(type->decl);
    case TRAIT_IS_CLASS: return is_non_union_class(type);
    case TRAIT_IS_CONST: return type->quals & QUAL_CONST;
    case TRAIT_IS_VOLATILE: return type->quals & QUAL_VOLATILE;
    case TRAIT_IS_SIGNED:
        return type_is_real(type) || (type_is_integer(type) && type_is_signed(ast, type));
    default: return type_is_integer(type) && !type_is_signed(ast, type);
    }
}

// ---- Traits of complete types

static bool require_complete_operand(Sema *sema, Type *type, SourceLoc loc)
{
    if (!type_is_class(type_element(type)) || is_unbounded_array(type) ||
        type_is_complete(sema, type, loc))
        return true;
    return error_false(sema, loc, "incomplete type '%s' used in type trait expression",
                       print_type(sema->ast, type));
}

static bool has_nothrow(Sema *sema, Decl *cls, Special special, SourceLoc loc)
{
    if (!special_is_in(special, COPIES)) {
        Decl *function = special_select(sema, cls, special, 0, 0);
        return function && function_is_noexcept(sema, function, loc);
    }
    // Every copying function counts, whatever the qualifiers of its source.
    bool has_one = false;
    for (Found *found = lookup_own_member(sema, cls, special_name(sema, special)); found;
         found = found->next) {
        Decl *function = found->decl;
        if (function->kind != DECL_FUNCTION || function->parent != cls ||
            function->fn.special != special)
            continue;
        if (!function_is_noexcept(sema, function, loc))
            return false;
        has_one = true;
    }
    return has_one;
}

// The traits that came before C++11's, and look at one kind of member.
static bool has_special(Sema *sema, Type *type, Special special, bool is_trivial, SourceLoc loc)
{
    Decl *cls = element_class(type);
    if (special_is_in(special, ASSIGNMENTS) && (type->quals & QUAL_CONST))
        return false;
    if (type_is_reference(type))
        return special_is_in(special, COPYING_CONSTRUCTORS | DESTRUCTOR);
    if (!cls)
        return is_object(type);
    if (special == SPECIAL_DESTRUCTOR)
        return cls->cls.has_trivial_destructor;
    return class_has_trivial(sema, cls, special) ||
           (!is_trivial && has_nothrow(sema, cls, special, loc));
}

static bool is_destructible(Sema *sema, Type *type)
{
    if (type_is_reference(type))
        return true;
    if (!is_object(type) || is_unbounded_array(type))
        return false;
    Decl *cls = element_class(type);
    if (!cls || (cls->cls.facts->plain & DESTRUCTOR))
        return true;
    Decl *destructor = special_select(sema, cls, SPECIAL_DESTRUCTOR, 0, 0);
    return !destructor->fn.is_deleted &&
           (destructor->access == ACCESS_PUBLIC || !sema->lang->access_control);
}

static bool has_trivial_destructor(Type *type)
{
    Decl *cls = element_class(type);
    return !cls || cls->cls.has_trivial_destructor;
}

static bool property_trait(Sema *sema, Trait trait, Type *type, SourceLoc loc)
{
    Decl *cls = type_is_class(type) ? type->decl : NULL;
    switch (trait) {
    case TRAIT_IS_EMPTY: return is_non_union_class(type) && cls->cls.is_empty;
    case TRAIT_IS_POLYMORPHIC: return cls && cls->cls.is_polymorphic;
    case TRAIT_IS_ABSTRACT: return cls && cls->cls.is_abstract;
    case TRAIT_IS_SEALED:
    case TRAIT_IS_FINAL: return cls && cls->is_final;
    case TRAIT_HAS_VIRTUAL_DESTRUCTOR:
        return cls && cls->cls.destructor && cls->cls.destructor->fn.is_virtual;
    case TRAIT_IS_AGGREGATE:
        return cls ? class_is_aggregate(sema, cls)
                   : type->kind == TYPE_ARRAY || type->kind == TYPE_VECTOR ||
                         type->kind == TYPE_COMPLEX;
    case TRAIT_IS_TRIVIAL: return type_is_trivial(sema, type);
    case TRAIT_IS_TRIVIALLY_COPYABLE: return type_is_trivially_copyable(sema, type);
    case TRAIT_IS_TRIVIALLY_RELOCATABLE:
        cls = element_class(type);
        return cls ? cls->cls.passes_in_registers : is_object(type);
    case TRAIT_IS_STANDARD_LAYOUT: return type_is_standard_layout(sema, type);
    case TRAIT_IS_POD: return type_is_trivial(sema, type) && type_is_standard_layout(sema, type);
    case TRAIT_HAS_UNIQUE_OBJECT_REPRESENTATIONS:
        return type_has_unique_representations(sema, type);
    case TRAIT_HAS_TRIVIAL_CONSTRUCTOR:
    case TRAIT_HAS_NOTHROW_CONSTRUCTOR:
        return has_special(sema, type, SPECIAL_DEFAULT_CONSTRUCTOR,
                           trait == TRAIT_HAS_TRIVIAL_CONSTRUCTOR, loc);
    case TRAIT_HAS_TRIVIAL_COPY:
    case TRAIT_HAS_NOTHROW_COPY:
        return has_special(sema, type, SPECIAL_COPY_CONSTRUCTOR, trait == TRAIT_HAS_TRIVIAL_COPY,
                           loc);
    case TRAIT_HAS_TRIVIAL_ASSIGN:
    case TRAIT_HAS_NOTHROW_ASSIGN:
        return has_special(sema, type, SPECIAL_COPY_ASSIGNMENT, trait == TRAIT_HAS_TRIVIAL_ASSIGN,
                           loc);
    case TRAIT_HAS_TRIVIAL_MOVE_CONSTRUCTOR:
        return has_special(sema, type, SPECIAL_MOVE_CONSTRUCTOR, true, loc);
    case TRAIT_HAS_TRIVIAL_MOVE_ASSIGN:
    case TRAIT_HAS_NOTHROW_MOVE_ASSIGN:
        return has_special(sema, type, SPECIAL_MOVE_ASSIGNMENT,
                           trait == TRAIT_HAS_TRIVIAL_MOVE_ASSIGN, loc);
    case TRAIT_HAS_TRIVIAL_DESTRUCTOR:
        return has_special(sema, type, SPECIAL_DESTRUCTOR, true, loc);
    case TRAIT_IS_DESTRUCTIBLE: return is_destructible(sema, type);
    case TRAIT_IS_TRIVIALLY_DESTRUCTIBLE:
        return is_destructible(sema, type) && has_trivial_destructor(type);
    case TRAIT_IS_NOTHROW_DESTRUCTIBLE:
        return is_destructible(sema, type) && !destructor_can_throw(sema, type, loc);
    default: return type_is_literal(sema, type);
    }
}

// ---- Traits that try an expression

typedef enum {
    TRY_CONSTRUCT,
    TRY_CONVERT,
    TRY_ASSIGN,
} Attempt;

typedef enum {
    WANT_VALID,
    WANT_TRIVIAL,
    WANT_NOTHROW,
    WANT_TEMPORARY,
} Demand;

static Expr *declval(Sema *sema, Type *type, SourceLoc loc)
{
    if (!type_is_referenceable(type))
        return error_expr(sema, loc, "cannot form a reference to '%s'",
                          print_type(sema->ast, type));
    return expr_opaque(sema, type_reference(sema->ast, type, TYPE_RVALUE_REF), loc);
}

static bool can_be_initialized(Type *type)
{
    Decl *cls = element_class(type);
    return type_is_reference(type) ||
           (is_object(type) && !is_unbounded_array(type) && !(cls && cls->cls.is_abstract));
}

// The first type is the target, and the others give the operands.
static Expr *build_attempt(Sema *sema, Syn *syn, Attempt attempt, TypeVec types, Demand demand)
{
    SourceLoc loc = syn_loc(sema, syn);
    Type *target = types.items[0];
    Expr *storage[8];
    ExprVec args = VEC_IN(storage);
    for (uint32_t i = attempt != TRY_ASSIGN; i < types.count; i++) {
        Type *type = types.items[i];
        Expr *arg = demand == WANT_TEMPORARY && is_object(type) ? expr_opaque(sema, type, loc)
                                                                : declval(sema, type, loc);
        if (expr_is_error(arg))
            return arg;
        vec_push(sema->arena, &args, arg);
    }
    if (attempt == TRY_ASSIGN)
        return build_binary(sema, OP_ASSIGN, args.items[0], args.items[1], syn->at);
    if (!can_be_initialized(target) || (target->kind == TYPE_ARRAY && args.count) ||
        !class_use_destructor(sema, target, loc))
        return sema->error;
    return attempt == TRY_CONVERT ? init_copy(sema, target, args.items[0])
                                  : init_direct(sema, target, args.items, args.count, loc);
}

static bool try_expression(Sema *sema, Syn *syn, Attempt attempt, TypeVec types, Demand demand)
{
    // Access is checked as if from a place that is related to none of the types.
    Context saved = sema->context;
    sema->context = (Context){
        .scope = sema->ast->global->space.inner, .is_trapping = true, .is_unevaluated = true};
    Expr *expr = build_attempt(sema, syn, attempt, types, demand);
    if (!sema_end_trap(sema, saved) || expr_is_error(expr))
        return false;
    switch (demand) {
    case WANT_TRIVIAL:
        return initializer_is_trivial(sema, expr) &&
               (attempt == TRY_ASSIGN || has_trivial_destructor(types.items[0]));
    case WANT_NOTHROW: return !expr_can_throw(sema, expr);
    case WANT_TEMPORARY: return type_is_reference(types.items[0]) && glvalue_is_temporary(expr);
    default: return true;
    }
}

static bool is_convertible(Sema *sema, Syn *syn, Type *from, Type *to, Demand demand)
{
    if (type_is_void(from) || type_is_void(to))
        return type_is_void(from) && type_is_void(to);
    if (type_is_class(to) && !type_is_complete(sema, to, syn_loc(sema, syn)))
        return false;
    Type *types[] = {to, from};
    return try_expression(sema, syn, TRY_CONVERT, (TypeVec){types, 2, 2}, demand);
}

static bool expression_trait(Sema *sema, Syn *syn, TypeVec types)
{
    switch (syn->op) {
    case TRAIT_IS_ASSIGNABLE: return try_expression(sema, syn, TRY_ASSIGN, types, WANT_VALID);
    case TRAIT_IS_TRIVIALLY_ASSIGNABLE:
        return try_expression(sema, syn, TRY_ASSIGN, types, WANT_TRIVIAL);
    case TRAIT_IS_NOTHROW_ASSIGNABLE:
        return try_expression(sema, syn, TRY_ASSIGN, types, WANT_NOTHROW);
    case TRAIT_IS_CONSTRUCTIBLE: return try_expression(sema, syn, TRY_CONSTRUCT, types, WANT_VALID);
    case TRAIT_IS_TRIVIALLY_CONSTRUCTIBLE:
        return try_expression(sema, syn, TRY_CONSTRUCT, types, WANT_TRIVIAL);
    case TRAIT_IS_NOTHROW_CONSTRUCTIBLE:
        return try_expression(sema, syn, TRY_CONSTRUCT, types, WANT_NOTHROW);
    case TRAIT_REFERENCE_CONVERTS_FROM_TEMPORARY:
        return try_expression(sema, syn, TRY_CONVERT, types, WANT_TEMPORARY);
    default: return try_expression(sema, syn, TRY_CONSTRUCT, types, WANT_TEMPORARY);
    }
}

// ---- Dispatch

static bool is_base_of(Sema *sema, Type *base, Type *derived, SourceLoc loc)
{
    if (!is_non_union_class(base) || !is_non_union_class(derived))
        return false;
    return base->decl == derived->decl || (require_complete_operand(sema, derived, loc) &&
                                           class_is_derived_from(derived->decl, base->decl));
}

// False in `*is_valid` after an error.
static bool evaluate_trait(Sema *sema, Syn *syn, TypeVec types, bool *is_valid)
{
    Trait trait = syn->op;
    SourceLoc loc = syn_loc(sema, syn);
    Type *first = types.items[0];
    Type *last = types.items[types.count - 1];
    if (trait <= TRAIT_IS_UNSIGNED)
        return category_trait(sema->ast, trait, first);
    // No union has these properties, so it need not be complete.
    if (trait <= TRAIT_IS_ABSTRACT && !is_non_union_class(first))
        return false;
    if (trait <= TRAIT_IS_NOTHROW_DESTRUCTIBLE) {
        bool looks_at_elements = trait > TRAIT_IS_AGGREGATE && trait < TRAIT_IS_DESTRUCTIBLE;
        *is_valid =
            require_complete_operand(sema, looks_at_elements ? type_element(first) : first, loc);
        return *is_valid && property_trait(sema, trait, first, loc);
    }
    switch (trait) {
    case TRAIT_IS_SAME:
    case TRAIT_IS_SAME_AS: return first == last;
    case TRAIT_TYPES_COMPATIBLE:
        return types_are_compatible(sema,
                                    type_with_quals(sema->ast, first, first->quals & QUAL_ATOMIC),
                                    type_with_quals(sema->ast, last, last->quals & QUAL_ATOMIC));
    case TRAIT_IS_BASE_OF: return is_base_of(sema, first, last, loc);
    case TRAIT_IS_POINTER_INTERCONVERTIBLE_BASE_OF:
        return is_base_of(sema, first, last, loc) &&
               (first->decl == last->decl || type_is_standard_layout(sema, last));
    case TRAIT_IS_LAYOUT_COMPATIBLE:
        *is_valid =
            require_complete_operand(sema, first, loc) && require_complete_operand(sema, last, loc);
        return *is_valid && types_are_layout_compatible(sema, first, last);
    case TRAIT_IS_CONVERTIBLE:
    case TRAIT_IS_CONVERTIBLE_TO: return is_convertible(sema, syn, first, last, WANT_VALID);
    case TRAIT_IS_NOTHROW_CONVERTIBLE: return is_convertible(sema, syn, first, last, WANT_NOTHROW);
    default:
        vec_each (type, types)
            *is_valid = *is_valid && require_complete_operand(sema, *type, loc);
        return *is_valid && expression_trait(sema, syn, types);
    }
}

static Expr *check_array_extent(Sema *sema, Syn *syn)
{
    SourceLoc loc = syn_loc(sema, syn);
    if (syn->operands.count != 2)
        return error_expr(sema, loc, "wrong number of arguments for '__array_extent'");
    Type *type = check_type(sema, syn->operands.items[0]);
    Integer dimension = 0;
    if (type_is_error(type) || !check_integer_constant(sema, syn->operands.items[1], &dimension))
        return sema->error;
    if (dimension < 0)
        return error_expr(sema, loc, "the dimension of an array cannot be negative");
    for (; dimension && type->kind == TYPE_ARRAY; dimension--)
        type = type->base;
    bool has_extent = type->kind == TYPE_ARRAY && type->bound == BOUND_CONSTANT;
    return expr_integer(sema->ast, sema->ast->size_type, has_extent ? type->count : 0, loc);
}

Expr *check_trait(Sema *sema, Syn *syn)
{
    SourceLoc loc = syn_loc(sema, syn);
    if (trait_gives_type(syn->op))
        return error_expr(sema, loc, "'%s' gives a type, not a value", trait_spelling(syn->op));
    if (syn->op == TRAIT_ARRAY_EXTENT)
        return check_array_extent(sema, syn);
    Type *storage[8];
    TypeVec types = VEC_IN(storage);
    if (!trait_operands(sema, syn, &types))
        return sema->error;
    if (syn->op == TRAIT_ARRAY_RANK) {
        Integer rank = 0;
        for (Type *type = types.items[0]; type->kind == TYPE_ARRAY; type = type->base)
            rank++;
        return expr_integer(sema->ast, sema->ast->size_type, rank, loc);
    }
    bool is_valid = true;
    bool value = evaluate_trait(sema, syn, types, &is_valid);
    Type *type = basic_type(sema, sema->lang->cxx ? TYPE_BOOL : TYPE_INT);
    return is_valid ? expr_integer(sema->ast, type, value, loc) : sema->error;
}
