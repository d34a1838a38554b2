#include "sema/overload/conversion.h"

#include "abi/layout.h"
#include "sema/class/class.h"
#include "sema/expr/name.h"

static const Conversion none = {.rank = RANK_NONE};

// Steps into the next level of two similar types; false if they have no common one.
static bool unwrap_level(Type **a, Type **b)
{
    Type *x = *a, *y = *b;
    bool alike = x->kind == y->kind &&
                 ((x->kind == TYPE_POINTER && x->count == y->count) ||
                  (x->kind == TYPE_MEMBER_POINTER && x->owner == y->owner) ||
                  (x->kind == TYPE_ARRAY && x->count == y->count && x->bound == y->bound));
    if (alike) {
        *a = x->base;
        *b = y->base;
    }
    return alike;
}

bool types_are_similar(Type *a, Type *b)
{
    while (a->unqualified != b->unqualified) {
        if (!unwrap_level(&a, &b))
            return false;
    }
    return true;
}

static bool drops_noexcept(const Type *from, const Type *to)
{
    if (from->kind != TYPE_FUNCTION || to->kind != TYPE_FUNCTION || !from->signature.is_noexcept ||
        to->signature.is_noexcept)
        return false;
    Signature a = from->signature, b = to->signature;
    bool same = from->base == to->base && from->count == to->count && a.variadic == b.variadic &&
                a.is_vectorcall == b.is_vectorcall && a.ref == b.ref &&
                a.this_quals == b.this_quals;
    for (uint64_t i = 0; same && i < from->count; i++)
        same = from->params[i] == to->params[i];
    return same;
}

// Microsoft's `__unaligned` may be dropped.
static bool loses_qualifiers(const Type *from, const Type *to)
{
    return from->quals & ~to->quals & ~QUAL_UNALIGNED;
}

// [conv.qual] and [conv.fctptr], for what two pointers point to.
static bool pointee_converts(Type *from, Type *to)
{
    if (drops_noexcept(from, to))
        return true;
    for (bool all_const = true;;) {
        if (loses_qualifiers(from, to) || (from->quals != to->quals && !all_const))
            return false;
        if (from->unqualified == to->unqualified)
            return true;
        if (to->kind != TYPE_ARRAY)
            all_const &= (to->quals & QUAL_CONST) != 0;
        if (!unwrap_level(&from, &to))
            return false;
    }
}

bool type_adds_qualifiers(Type *from, Type *to)
{
    if (from->unqualified == to->unqualified)
        return true;
    return from->kind != TYPE_ARRAY && unwrap_level(&from, &to) && pointee_converts(from, to);
}

bool type_is_same_or_derived(Sema *sema, Type *derived, Type *base)
{
    if (!type_is_class(derived) || !type_is_class(base))
        return false;
    if (derived->decl == base->decl)
        return true;
    if (derived->decl->cls.state == STATE_DECLARED)
        type_is_complete(sema, derived, 0);
    return class_is_derived_from(derived->decl, base->decl);
}

// Since C++20 a pointer or reference may forget the bound of its array.
static Type *bounded_like(Sema *sema, Type *array, const Type *target)
{
    bool forgets = target->kind == TYPE_ARRAY && target->bound == BOUND_UNKNOWN &&
                   array->kind == TYPE_ARRAY && sema->lang->year >= 2020;
    return forgets ? type_unbounded_array(sema->ast, array->base) : array;
}

bool reference_is_related(Sema *sema, Type *referent, Type *source)
{
    return types_are_similar(referent, bounded_like(sema, source, referent)) ||
           type_is_same_or_derived(sema, source, referent) || drops_noexcept(source, referent);
}

bool reference_is_compatible(Sema *sema, Type *referent, Type *source)
{
    if (loses_qualifiers(source, referent))
        return false;
    return pointee_converts(bounded_like(sema, source, referent), referent) ||
           type_is_same_or_derived(sema, source, referent);
}

bool string_fits_array(Sema *sema, Expr *expr, Type *array)
{
    if (expr->kind != EXPR_STRING || array->kind != TYPE_ARRAY)
        return false;
    Type *unit = expr->type->base->unqualified, *element = array->base->unqualified;
    if (unit->kind == TYPE_CHAR)
        return element->kind >= TYPE_CHAR && element->kind <= TYPE_UCHAR;
    if (unit->kind == TYPE_CHAR8 && (element->kind == TYPE_CHAR || element->kind == TYPE_UCHAR))
        return true;
    return unit == element || (!sema->lang->cxx && types_are_compatible(sema, unit, element));
}

static Conversion standard(Rank rank, Step step, Type *from, Type *to)
{
    return (Conversion){.rank = rank, .standard_rank = rank, .step = step, .from = from, .to = to};
}

static Conversion pointer_conversion(Sema *sema, Type *from, Type *to)
{
    Conversion conversion = standard(RANK_EXACT, STEP_IDENTITY, from, to);
    if (type_is_pointer(from) ? pointee_converts(bounded_like(sema, from->base, to->base), to->base)
                              : type_adds_qualifiers(from, to)) {
        conversion.adjusts_qualifiers = true;
        return conversion;
    }
    Step step;
    if (from->kind == TYPE_MEMBER_POINTER) {
        if (!pointee_converts(from->base, to->base) ||
            !type_is_same_or_derived(sema, to->owner, from->owner))
            return none;
        step = STEP_MEMBER_TO_DERIVED;
    } else if (loses_qualifiers(from->base, to->base)) {
        return none;
    } else if (type_is_void(to->base) &&
               (from->base->kind != TYPE_FUNCTION || sema->lang->ms_compatible)) {
        step = STEP_TO_VOID_POINTER;
    } else if (type_is_same_or_derived(sema, from->base, to->base)) {
        step = STEP_TO_BASE;
    } else {
        return none;
    }
    conversion = standard(RANK_CONVERSION, step, from, to);
    conversion.adjusts_qualifiers = from->base->quals != to->base->quals;
    return conversion;
}

static bool is_promotion(Sema *sema, Expr *expr, Type *from, Type *to)
{
    if (from->kind == TYPE_COMPLEX)
        return to->kind == TYPE_COMPLEX && is_promotion(sema, expr, from->base, to->base);
    if (type_is_real(from))
        return from->kind == TYPE_FLOAT && to->kind == TYPE_DOUBLE;
    if (from->kind == TYPE_ENUM && from->decl->enumeration.is_fixed &&
        from->decl->enumeration.underlying == to)
        return true;
    if (!type_is_integer_or_enum(from))
        return false;
    Decl *bit_field = expr_bit_field(expr);
    if (bit_field && from->kind != TYPE_ENUM && bit_field->field.width < 32)
        return to->kind == TYPE_INT;
    return promoted_type(sema, from) == to;
}

static bool is_unscoped_enum(const Type *type)
{
    return type->kind == TYPE_ENUM && !type->decl->enumeration.is_scoped;
}

static Conversion overloads_conversion(Sema *sema, Expr *from, Type *to)
{
    if (from->kind != EXPR_OVERLOADS)
        return none;
    if (to->kind == TYPE_BOOL)
        return overloads_single(sema, from->overloads, from->loc)
                   ? standard(RANK_CONVERSION, STEP_TO_BOOL, to, to)
                   : none;
    Decl *function = overloads_match(sema, from, to);
    if (!function)
        return none;
    bool is_derived = to->kind == TYPE_MEMBER_POINTER && to->owner != function->parent->type;
    return standard(is_derived ? RANK_CONVERSION : RANK_EXACT, STEP_IDENTITY, to, to);
}

Conversion conversion_standard(Sema *sema, Expr *expr, Type *to)
{
    to = to->unqualified;
    if (expr->type->kind == TYPE_UNRESOLVED)
        return overloads_conversion(sema, expr, to);
    Type *from = type_decayed(sema->ast, expr->type);
    if (from == to)
        return type_is_void(to) ? none : standard(RANK_EXACT, STEP_IDENTITY, from, to);
    bool is_number = type_is_arithmetic(from) || is_unscoped_enum(from);
    if (to->kind == TYPE_BOOL && !(is_unscoped_enum(from) && is_promotion(sema, expr, from, to))) {
        bool converts =
            is_number || from->kind == TYPE_POINTER || from->kind == TYPE_MEMBER_POINTER;
        return converts ? standard(RANK_CONVERSION, STEP_TO_BOOL, from, to) : none;
    }
    if (type_is_arithmetic(to)) {
        if (!is_number ||
            (from->kind == TYPE_COMPLEX && to->kind != TYPE_COMPLEX && sema->lang->cxx))
            return none;
        if (to->kind == TYPE_COMPLEX && from->kind != TYPE_COMPLEX)
            return standard(RANK_TO_COMPLEX, STEP_ARITHMETIC, from, to);
        return standard(is_promotion(sema, expr, from, to) ? RANK_PROMOTION : RANK_CONVERSION,
                        STEP_ARITHMETIC, from, to);
    }
    if (to->kind == TYPE_VECTOR && from->kind == TYPE_VECTOR &&
        layout_size(sema->ast, from) == layout_size(sema->ast, to))
        return standard(RANK_CONVERSION, STEP_VECTOR, from, to);
    // What only C converts, for `overloadable` functions.
    if (!sema->lang->cxx && to->kind == TYPE_ENUM && is_number)
        return standard(RANK_CONVERSION, STEP_ARITHMETIC, from, to);
    if (!sema->lang->cxx && type_is_pointer(to) && type_is_pointer(from) &&
        type_is_void(from->base))
        return standard(RANK_TOLERATED, STEP_IDENTITY, from, to);
    if (to->kind != TYPE_POINTER && to->kind != TYPE_MEMBER_POINTER && to->kind != TYPE_NULLPTR)
        return none;
    if (expr_is_null_constant(sema, expr))
        return standard(RANK_CONVERSION, STEP_NULL, from, to);
    if (expr->kind == EXPR_STRING && type_is_pointer(to) && to->base == from->base->unqualified)
        return standard(RANK_TOLERATED, STEP_IDENTITY, from, to);
    return from->kind == to->kind ? pointer_conversion(sema, from, to) : none;
}

static Conversion user_conversion(OverloadResult result, Type *to)
{
    if (result.status == OVERLOAD_NO_VIABLE)
        return none;
    Conversion conversion = standard(RANK_EXACT, STEP_IDENTITY, to, to);
    if (result.best && result.best->result)
        conversion = *result.best->result;
    conversion.rank = RANK_USER;
    conversion.function = result.best ? result.best->function : NULL;
    return conversion;
}

static Conversion find_user_conversion(Sema *sema, Expr *from, Type *to, unsigned flags)
{
    CandidateSet set = {.args = &from, .count = 1, .loc = from->loc};
    return user_conversion(overload_pick_conversion(sema, &set, to, flags), type_referent(to));
}

static Conversion bound(Conversion conversion, Type *reference, bool binds_rvalue)
{
    conversion.is_reference = true;
    conversion.is_rvalue_reference = reference->kind == TYPE_RVALUE_REF;
    conversion.binds_rvalue = binds_rvalue;
    conversion.to = reference->base;
    return conversion;
}

static Conversion reference_conversion(Sema *sema, Expr *from, Type *to, unsigned flags)
{
    Type *referent = to->base, *source = from->type;
    if (source->kind == TYPE_UNRESOLVED && referent->kind == TYPE_FUNCTION) {
        bool matches = from->kind == EXPR_OVERLOADS && overloads_match(sema, from, referent);
        return matches ? bound(standard(RANK_EXACT, STEP_IDENTITY, referent, referent), to, false)
                       : none;
    }
    bool is_lvalue = from->category == LVALUE;
    if (reference_is_related(sema, referent, source)) {
        bool suits = source->kind == TYPE_FUNCTION ||
                     (is_lvalue ? to->kind == TYPE_LVALUE_REF : can_bind_rvalue(to));
        if (!suits || (source->quals & ~referent->quals & QUAL_CV))
            return none;
        if (reference_is_compatible(sema, referent, source)) {
            bool is_base = type_is_class(source) && source->decl != referent->decl;
            Conversion direct = standard(is_base ? RANK_CONVERSION : RANK_EXACT,
                                         is_base ? STEP_TO_BASE : STEP_IDENTITY, source, referent);
            direct.adjusts_qualifiers = !is_base && source->kind != TYPE_FUNCTION &&
                                        source->unqualified != referent->unqualified;
            return bound(direct, to, !is_lvalue);
        }
    } else if (type_is_class(source) && (flags & ALLOW_USER)) {
        Conversion direct = find_user_conversion(sema, from, to, flags);
        if (direct.rank != RANK_NONE)
            return direct.is_reference ? direct : bound(direct, to, false);
    }
    if (!can_bind_rvalue(to))
        return none;
    Conversion conversion = conversion_find(sema, from, referent, flags & ALLOW_USER);
    if (conversion.function && to->kind == TYPE_RVALUE_REF &&
        conversion.function->type->base->kind == TYPE_LVALUE_REF &&
        reference_is_related(sema, referent, conversion.function->type->base->base))
        return none;
    return bound(conversion, to, true);
}

// The worst conversion that an element needs.
static Conversion elements_conversion(Sema *sema, Expr *list, Type *element)
{
    Conversion worst = standard(RANK_EXACT, STEP_IDENTITY, element, element);
    for (uint32_t i = 0; i < list->list.count && worst.rank != RANK_NONE; i++) {
        Conversion conversion = conversion_find(sema, list->list.items[i], element, ALLOW_USER);
        if (i == 0 || conversion_compare(&conversion, &worst) < 0)
            worst = conversion;
    }
    return worst;
}

static bool initializes_aggregate(Sema *sema, Expr *list, Type *type)
{
    Context saved = sema_begin_trap(sema);
    sema->context.is_unevaluated = true;
    sema->context.skips_narrowing = true;
    Expr *result = initialize_aggregate(sema, type, list);
    return sema_end_trap(sema, saved) && !expr_is_error(result);
}

static Conversion list_to_class(Sema *sema, Expr *list, Type *to, unsigned flags)
{
    Expr *only = list->list.count == 1 ? list->list.items[0] : NULL;
    Type *element = initializer_list_element(sema, to);
    if (element && !(only && only->type->unqualified == to)) {
        Conversion conversion = elements_conversion(sema, list, element);
        conversion.is_initializer_list = true;
        return conversion;
    }
    if (!type_is_complete(sema, to, list->loc))
        return none;
    if (only && type_is_same_or_derived(sema, only->type, to))
        return conversion_find(sema, only, to, flags);
    if (!(flags & ALLOW_USER))
        return none;
    if (class_is_aggregate(sema, to->decl))
        return initializes_aggregate(sema, list, to)
                   ? user_conversion((OverloadResult){OVERLOAD_FOUND, NULL}, to)
                   : none;
    CandidateSet set = {.loc = list->loc};
    Found *constructors = lookup_own_member(sema, to->decl, sema->ast->names.constructor);
    // As in Clang, an explicit constructor gives no conversion, though the standard counts it.
    return user_conversion(
        overload_pick_for_list(sema, &set, to->decl, constructors, &list, CONSTRUCT_NO_EXPLICIT),
        to);
}

// [over.ics.list]
static Conversion list_conversion(Sema *sema, Expr *list, Type *to, unsigned flags)
{
    Expr *only = list->list.count == 1 ? list->list.items[0] : NULL;
    if (type_is_reference(to)) {
        if (only && only->type->kind != TYPE_UNRESOLVED &&
            reference_is_related(sema, to->base, only->type))
            return reference_conversion(sema, only, to, flags);
        return can_bind_rvalue(to) ? bound(list_conversion(sema, list, to->base, flags), to, true)
                                   : none;
    }
    to = to->unqualified;
    if (type_is_class(to))
        return list_to_class(sema, list, to, flags);
    if (to->kind == TYPE_ARRAY || to->kind == TYPE_VECTOR ||
        (to->kind == TYPE_COMPLEX && list->list.count == 2)) {
        if (only && string_fits_array(sema, only, to))
            return standard(RANK_EXACT, STEP_IDENTITY, to, to);
        bool fits =
            to->kind != TYPE_ARRAY ||
            (to->bound == BOUND_CONSTANT ? list->list.count <= to->count : list->list.count);
        Conversion conversion = fits ? elements_conversion(sema, list, to->base) : none;
        conversion.has_unknown_bound = to->kind == TYPE_ARRAY && to->bound == BOUND_UNKNOWN;
        if (conversion.has_unknown_bound)
            conversion.bound = list->list.count;
        else
            conversion.bound = to->kind == TYPE_ARRAY ? (uint32_t)to->count : 0;
        return conversion;
    }
    if (!list->list.count)
        return standard(RANK_EXACT, STEP_NULL, to, to);
    return only && only->kind != EXPR_BRACED ? conversion_find(sema, only, to, flags) : none;
}

Conversion conversion_find(Sema *sema, Expr *from, Type *to, unsigned flags)
{
    if (from->kind == EXPR_BRACED)
        return list_conversion(sema, from, to, flags);
    if (type_is_reference(to))
        return reference_conversion(sema, from, to, flags);
    if (!type_is_class(to) && !type_is_class(from->type))
        return conversion_standard(sema, from, to);
    if (type_is_same_or_derived(sema, from->type, to)) {
        bool is_base = from->type->decl != to->decl;
        return standard(is_base ? RANK_CONVERSION : RANK_EXACT,
                        is_base ? STEP_TO_BASE : STEP_IDENTITY, from->type, to);
    }
    if (!(flags & ALLOW_USER) || from->kind == EXPR_DESIGNATED || !sema->lang->cxx)
        return none;
    return find_user_conversion(sema, from, to->unqualified, flags);
}

bool can_convert(Sema *sema, Expr *expr, Type *type)
{
    return conversion_find(sema, expr, type, ALLOW_USER).rank != RANK_NONE;
}

Conversion conversion_of_object(Sema *sema, Expr *object, Decl *method, Decl *cls)
{
    if (!object || !method->fn.is_method || method->fn.kind == FUNCTION_DESTRUCTOR)
        return (Conversion){.is_ignored = true};
    Signature signature = method->type->signature;
    unsigned quals = signature.this_quals & QUAL_CV;
    bool is_rvalue = object->category != LVALUE;
    if ((object->type->quals & QUAL_CV & ~quals) || (signature.ref == REF_RVALUE && !is_rvalue) ||
        (signature.ref == REF_LVALUE && is_rvalue && quals != QUAL_CONST))
        return none;
    bool is_base = object->type->decl != cls;
    Conversion conversion =
        standard(is_base ? RANK_CONVERSION : RANK_EXACT, is_base ? STEP_TO_BASE : STEP_IDENTITY,
                 object->type, type_qualified(sema->ast, cls->type, quals));
    conversion.is_reference = true;
    conversion.is_rvalue_reference = signature.ref == REF_RVALUE;
    conversion.binds_rvalue = is_rvalue;
    conversion.is_plain_object = signature.ref == REF_NONE;
    return conversion;
}
