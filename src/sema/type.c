// From the syntax of a type to the type.
#include "abi/layout.h"
#include "ast/trait.h"
#include "sema/attribute.h"
#include "sema/bounds.h"
#include "sema/class/class.h"
#include "sema/convert.h"
#include "sema/decl/declare.h"
#include "sema/eval/eval.h"
#include "sema/expr/name.h"
#include "sema/message/explain.h"
#include "sema/message/suggest.h"

#include <string.h>

bool type_is_complete(Sema *sema, Type *type, SourceLoc loc)
{
    for (; type->kind == TYPE_ARRAY; type = type->base) {
        if (type->bound == BOUND_UNKNOWN)
            return false;
    }
    // In the Microsoft ABI the size of a member pointer is fixed by what is known of its class now.
    if (type->kind == TYPE_MEMBER_POINTER && sema->ast->target->is_microsoft && !type->dependent) {
        type_is_complete(sema, type->owner, loc);
        layout_size(sema->ast, type);
    }
    if (type->kind == TYPE_ENUM)
        return type->decl->enumeration.underlying != NULL;
    if (!type_is_class(type))
        return !type_is_void(type);
    if (type->decl->cls.state == STATE_DECLARED && type->decl->origin != ORIGIN_ORDINARY)
        class_instantiate(sema, type->decl, loc);
    return type->decl->cls.state == STATE_COMPLETE;
}

bool require_complete(Sema *sema, Type *type, SourceLoc loc)
{
    if (type_is_complete(sema, type, loc))
        return !type_is_error(type);
    sema_error(sema, loc, "incomplete type '%s' where a complete type is required",
               print_type(sema->ast, type));
    return note_incomplete(sema, type);
}

Type *decltype_of(Sema *sema, Expr *expr)
{
    if (expr->declared && !expr->is_parenthesized)
        return expr->declared;
    if (expr->category == PRVALUE || expr_is_error(expr))
        return expr->type;
    return type_reference(sema->ast, expr->type,
                          expr->category == LVALUE ? TYPE_LVALUE_REF : TYPE_RVALUE_REF);
}

// The operand of `typeof` is evaluated after all if its type is variably modified.
static Type *check_evaluated_typeof(Sema *sema, Syn *operand)
{
    Expr *value = check_value(sema, operand);
    if (!expr_is_error(value))
        bounds_add_effect(sema, value);
    return value->type;
}

static Type *check_decltype(Sema *sema, Syn *syn)
{
    Syn *operand = syn->type.operand;
    if (syn_is_type(operand))
        return check_type(sema, operand);
    Term *term = dependent_term(sema, operand);
    if (term)
        return type_intern(sema->ast, &(Type){.kind = TYPE_DECLTYPE, .term = term});
    bool was_unevaluated = sema->context.is_unevaluated;
    sema->context.is_unevaluated = true;
    const uint32_t mark = bounds_mark(sema);
    Expr *value = NULL;
    Type *type = syn->kind == SYN_TYPEOF ? check_type_or_expr(sema, operand, &value) : NULL;
    if (!type) {
        value = expr_resolved(sema, value ? value : check_expr(sema, operand));
        type = syn->kind == SYN_TYPEOF ? value->type : decltype_of(sema, value);
        // [dcl.type.decltype]: only a call is spared its temporary.
        if (sema->lang->cxx && type_is_class(type) &&
            (value->kind == EXPR_CONSTRUCT || value->kind == EXPR_AGGREGATE ||
             value->kind == EXPR_ZERO) &&
            type_is_complete(sema, type, value->loc) &&
            !class_use_destructor(sema, type, value->loc))
            type = sema->error->type;
    }
    sema->context.is_unevaluated = was_unevaluated;
    const bool varies = type_is_variably_modified(type);
    const bool is_evaluated = varies && syn->kind == SYN_TYPEOF && value &&
                              value->kind != EXPR_DECL && !was_unevaluated &&
                              scope_declaring(sema->context.scope)->kind >= SCOPE_FUNCTION;
    if (!varies || is_evaluated)
        bounds_drop(sema, mark);
    return is_evaluated ? check_evaluated_typeof(sema, operand) : type;
}

static bool is_qualified_function(const Type *type)
{
    return type->kind == TYPE_FUNCTION && (type->signature.this_quals || type->signature.ref);
}

static Type *variable_array(Sema *sema, Type *element, Expr *bound)
{
    Decl *count = bounds_add(sema, convert_arithmetic(sema, bound, sema->ast->size_type));
    return type_intern(
        sema->ast,
        &(Type){.kind = TYPE_ARRAY, .base = element, .bound = BOUND_VARIABLE, .decl = count});
}

// For a bound that has a value only because it asks `is_constant_evaluated`.
static bool is_manifestly_constant(Sema *sema, Expr *bound, Integer *count)
{
    Context saved = sema_begin_trap(sema);
    bool is_constant = eval_integer(sema, bound, true, count);
    return sema_end_trap(sema, saved) && is_constant;
}

static Type *check_array_bound(Sema *sema, Type *element, Syn *syn)
{
    Term *term = dependent_term(sema, syn);
    if (term)
        return type_intern(
            sema->ast,
            &(Type){.kind = TYPE_ARRAY, .base = element, .bound = BOUND_DEPENDENT, .term = term});
    Expr *bound = convert_to_integer(sema, check_value(sema, syn));
    if (expr_is_error(bound))
        return bound->type;
    if (bound->type->kind == TYPE_ENUM && bound->type->decl->enumeration.is_scoped)
        return error_type(sema, bound->loc, "size of array has non-integer type '%s'",
                          print_type(sema->ast, bound->type));
    bool may_vary =
        scope_declaring(sema->context.scope)->kind >= SCOPE_PROTOTYPE && !sema->context.is_trapping;
    Integer count;
    if (!eval_integer(sema, bound, !may_vary, &count) &&
        !(may_vary && sema->lang->cxx && is_manifestly_constant(sema, bound, &count)))
        return may_vary ? variable_array(sema, element, bound) : sema->error->type;
    if (count < 0)
        return error_type(sema, bound->loc, "array size is negative");
    if (count == 0 && sema->context.is_trapping)
        return error_type(sema, bound->loc, "array size is zero");
    uint64_t element_size =
        type_is_scalar(element) && !element->dependent && !type_is_class_or_enum(element)
            ? layout_size(sema->ast, element)
            : 1;
    Integer largest =
        sema->ast->target->pointer_size == sizeof(uint32_t) ? UINT32_MAX : INT64_MAX / 4;
    if (count > largest / (Integer)element_size)
        return error_type(sema, bound->loc, "array is too large");
    return type_array(sema->ast, element, (uint64_t)count);
}

static Type *check_array(Sema *sema, Syn *syn, Type *element)
{
    SourceLoc loc = syn_loc(sema, syn);
    if (type_is_void(element) || type_is_reference(element) || element->kind == TYPE_FUNCTION ||
        (element->kind == TYPE_ARRAY && element->bound == BOUND_UNKNOWN))
        return error_type(sema, loc, "cannot form an array of '%s'",
                          print_type(sema->ast, element));
    if (type_is_class(element) && element->decl->cls.is_abstract)
        return error_type(sema, loc, "array of abstract class type '%s'",
                          print_type(sema->ast, element));
    if (!sema->lang->cxx && !require_complete(sema, element, loc))
        return sema->error->type;
    if (syn->op == BOUND_VARIABLE)
        return variable_array(sema, element, expr_integer(sema->ast, sema->ast->size_type, 0, loc));
    if (!syn->type.operand)
        return type_unbounded_array(sema->ast, element);
    return check_array_bound(sema, element, syn->type.operand);
}

static Type *check_member_pointer(Sema *sema, Syn *syn, Type *member)
{
    Type *owner = check_type(sema, syn->type.operand);
    if (type_is_error(owner))
        return owner;
    if (!type_is_class(owner) && !owner->dependent)
        return error_type(sema, syn_loc(sema, syn),
                          "member pointer refers into non-class type '%s'",
                          print_type(sema->ast, owner));
    if (type_is_reference(member) || type_is_void(member))
        return error_type(sema, syn_loc(sema, syn), "cannot form a member pointer to '%s'",
                          print_type(sema->ast, member));
    if (type_is_class(owner) && sema->lang->microsoft)
        owner->decl->cls.imposed_inheritance =
            token_pragmas_at(sema->stream, syn->at).member_pointers;
    return type_member_pointer(sema->ast, member, owner);
}

// A library may name the type in a template that nothing uses.
static Type *check_bit_int(Sema *sema, Syn *syn, Type *sign)
{
    Term *items[] = {term_of_type(sema->ast, sign), dependent_term(sema, syn->type.operand)};
    if (!items[1]) {
        Integer width;
        bool is_signed = type_is_signed(sema->ast, sign);
        if (!check_integer_constant(sema, syn->type.operand, &width))
            return sema->error->type;
        if (width < 1 + is_signed)
            return error_type(sema, syn_loc(sema, syn),
                              "this '_BitInt' must have a width of at least %d", 1 + is_signed);
        if (width > BIT_INT_MAX_WIDTH)
            return error_type(sema, syn_loc(sema, syn),
                              "a '_BitInt' of more than %d bits is not supported",
                              BIT_INT_MAX_WIDTH);
        return type_bit_int(sema->ast, (unsigned)width, is_signed);
    }
    Term shape = {.kind = TERM_TRAIT, .value = 0};
    shape.name = ident_of(sema->ast->idents, "_BitInt");
    Term *term = term_intern(sema->ast, &shape, items, COUNT_OF(items));
    return type_intern(sema->ast, &(Type){.kind = TYPE_COMPUTED, .term = term});
}

static Type *check_derived(Sema *sema, Syn *syn)
{
    Type *inner = check_type(sema, syn->type.inner);
    if (type_is_error(inner))
        return inner;
    switch (syn->kind) {
    case SYN_COMPLEX_TYPE: return type_complex(sema->ast, inner->unqualified);
    case SYN_POINTER_TYPE:
        if (type_is_reference(inner) || is_qualified_function(inner))
            return error_type(sema, syn_loc(sema, syn), "cannot form a pointer to '%s'",
                              print_type(sema->ast, inner));
        if (syn->type.quals & POINTER_NARROW)
            return type_intern(sema->ast,
                               &(Type){.kind = TYPE_POINTER,
                                       .base = inner,
                                       .count = syn->type.quals & ~(POINTER_NARROW - 1)});
        return type_pointer(sema->ast, inner);
    case SYN_REFERENCE_TYPE:
        if (type_is_void(inner) || is_qualified_function(inner))
            return error_type(sema, syn_loc(sema, syn), "cannot form a reference to '%s'",
                              print_type(sema->ast, inner));
        return type_reference(sema->ast, inner, syn->op);
    case SYN_MEMBER_POINTER_TYPE: return check_member_pointer(sema, syn, inner);
    case SYN_ARRAY_TYPE: return check_array(sema, syn, inner);
    case SYN_BIT_INT_TYPE: return check_bit_int(sema, syn, inner);
    default: return inner;
    }
}

static Type *check_named_type(Sema *sema, Syn *name)
{
    Meaning meaning = name_meaning(sema, name);
    Type *type = meaning_type(sema, name, &meaning, true);
    if (type)
        return type;
    // A base or an elaborated name passes over what is no type.
    if (meaning.naming_class && !(name->flags & SYN_HAS_TYPENAME)) {
        Found *found =
            lookup_qualified(sema, meaning.naming_class, name->name.ident, LOOKUP_TYPE, name->at);
        if (found && decl_is_type(found->decl))
            return found->decl->type;
    }
    SourceLoc loc = syn_loc(sema, name);
    const char *text = name->name.ident->text;
    if (meaning.naming_class)
        return error_type(
            sema, loc, "no type named '%s' in '%s'%s", text,
            print_qualified_name(sema->ast, meaning.naming_class),
            suggest_member(sema, meaning.naming_class, name->name.ident, LOOKUP_TYPE));
    return error_type(sema, loc,
                      meaning.found || meaning.term ? "'%s' does not name a type"
                                                    : "unknown type name '%s'",
                      text);
}

static Type *check_trait_type(Sema *sema, Syn *syn)
{
    Term *term = dependent_term(sema, syn);
    return term ? type_intern(sema->ast, &(Type){.kind = TYPE_COMPUTED, .term = term})
                : check_type_trait(sema, syn);
}

static Type *check_qualifiable(Sema *sema, const Syn *syn, Type *type)
{
    const Type *element = type_element(type);
    if ((syn->type.quals & QUAL_RESTRICT) &&
        (type_is_arithmetic(element) || type_is_class_or_enum(element)) && !type->dependent &&
        !sema->lang->microsoft)
        return error_type(sema, syn_loc(sema, syn),
                          "'restrict' requires a pointer or reference, not '%s'",
                          print_type(sema->ast, type));
    if ((syn->type.quals & QUAL_ATOMIC) &&
        (type->kind == TYPE_ARRAY || type->kind == TYPE_FUNCTION || type_is_reference(type)))
        return error_type(sema, syn_loc(sema, syn), "'_Atomic' cannot be applied to '%s'",
                          print_type(sema->ast, type));
    return type;
}

Type *check_type(Sema *sema, Syn *syn)
{
    Type *type;
    switch (syn->kind) {
    case SYN_NAME: return check_named_type(sema, syn);
    case SYN_FUNCTION_TYPE: return check_function_type(sema, syn);
    case SYN_TAG: return check_tag_type(sema, syn);
    case SYN_TRAIT: return check_trait_type(sema, syn);
    case SYN_ERROR: return sema->error->type;
    case SYN_BASIC_TYPE: type = basic_type(sema, syn->op); break;
    case SYN_DECLTYPE:
    case SYN_TYPEOF:
        type = check_decltype(sema, syn);
        if (syn->kind == SYN_TYPEOF && strstr(syn_token(sema, syn)->ident->text, "unqual"))
            type = type_with_quals(sema->ast, type, 0);
        break;
    default:
        if (!syn_is_type(syn))
            return error_type(sema, syn_loc(sema, syn), "expected a type");
        type = check_derived(sema, syn);
    }
    if (syn->type.attributes.count && !type_is_error(type))
        type = attributes_apply_to_type(sema, type, syn->type.attributes);
    if (!syn->type.quals || syn->kind == SYN_ARRAY_TYPE)
        return type;
    if (syn->type.quals & (QUAL_RESTRICT | QUAL_ATOMIC))
        type = check_qualifiable(sema, syn, type);
    return type_qualified(sema->ast, type, syn->type.quals & (POINTER_NARROW - 1));
}

bool check_type_list(Sema *sema, SynList list, TypeVec *types)
{
    bool ok = true;
    for (uint32_t i = 0; i < list.count && ok; i++) {
        Syn *syn = list.items[i];
        if (syn->kind != SYN_EXPANSION) {
            vec_push(sema->arena, types, check_type(sema, syn));
            ok = !type_is_error(types->items[types->count - 1]);
            continue;
        }
        Expander e = expander_start(sema, syn->expansion.packs, syn_loc(sema, syn));
        while (expander_next(sema, &e)) {
            Type *type = ok ? check_type(sema, syn->expansion.pattern) : sema->error->type;
            ok = !type_is_error(type);
            if (ok && e.element_is_expansion)
                type = term_expansion(sema->ast, term_of_type(sema->ast, type))->type;
            vec_push(sema->arena, types, type);
        }
        ok &= !e.is_invalid;
    }
    return ok;
}

Type *check_type_or_expr(Sema *sema, Syn *syn, Expr **value)
{
    if (syn_is_type(syn) || (syn->kind == SYN_TRAIT && trait_gives_type(syn->op)))
        return check_type(sema, syn);
    if (syn->kind != SYN_NAME) {
        *value = check_expr(sema, syn);
        return NULL;
    }
    Meaning meaning = name_meaning(sema, syn);
    Type *type = meaning_type(sema, syn, &meaning, false);
    if (!type && (syn->flags & SYN_HAS_TYPENAME))
        return check_named_type(sema, syn);
    if (!type)
        *value = meaning_expr(sema, syn, &meaning, false);
    return type;
}
