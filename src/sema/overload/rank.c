// Which of two implicit conversion sequences is the better ([over.ics.rank]).
#include "sema/overload/conversion.h"

static int prefer(bool a, bool b)
{
    return (int)a - (int)b;
}

static Type *class_part(Type *type)
{
    if (type->kind == TYPE_MEMBER_POINTER)
        return type->owner;
    return type_is_pointer(type) ? type->base : type;
}

// Positive if `a` is derived from `b`, negative if the other way.
static int compare_derivation(Type *a, Type *b)
{
    a = class_part(a);
    b = class_part(b);
    if (!type_is_class(a) || !type_is_class(b))
        return 0;
    return prefer(class_is_derived_from(a->decl, b->decl), class_is_derived_from(b->decl, a->decl));
}

static int compare_same_rank(const Conversion *a, const Conversion *b)
{
    if (a->step == STEP_TO_BOOL || b->step == STEP_TO_BOOL) {
        bool a_from_pointer =
            a->step == STEP_TO_BOOL && !type_is_arithmetic(a->from) && a->from->kind != TYPE_ENUM;
        bool b_from_pointer =
            b->step == STEP_TO_BOOL && !type_is_arithmetic(b->from) && b->from->kind != TYPE_ENUM;
        return prefer(!a_from_pointer, !b_from_pointer);
    }
    if (a->standard_rank == RANK_PROMOTION && a->from->kind == TYPE_ENUM &&
        a->from->decl->enumeration.is_fixed) {
        Type *underlying = a->from->decl->enumeration.underlying;
        return prefer(a->to->unqualified == underlying, b->to->unqualified == underlying);
    }
    if (a->step != b->step)
        return prefer(a->step == STEP_TO_BASE && b->step == STEP_TO_VOID_POINTER,
                      b->step == STEP_TO_BASE && a->step == STEP_TO_VOID_POINTER);
    if (a->step != STEP_TO_BASE && a->step != STEP_TO_VOID_POINTER &&
        a->step != STEP_MEMBER_TO_DERIVED)
        return 0;
    int nearer = compare_derivation(a->to, b->to);
    if (!nearer)
        nearer = compare_derivation(b->from, a->from);
    return a->step == STEP_MEMBER_TO_DERIVED ? -nearer : nearer;
}

static int compare_bindings(const Conversion *a, const Conversion *b)
{
    if (!a->is_reference || !b->is_reference || a->is_plain_object || b->is_plain_object)
        return 0;
    if (a->to->kind == TYPE_FUNCTION && b->to->kind == TYPE_FUNCTION)
        return prefer(!a->is_rvalue_reference, !b->is_rvalue_reference);
    return prefer(a->is_rvalue_reference && a->binds_rvalue && !b->is_rvalue_reference,
                  b->is_rvalue_reference && b->binds_rvalue && !a->is_rvalue_reference);
}

static int compare_standard(const Conversion *a, const Conversion *b)
{
    if (a->standard_rank != b->standard_rank)
        return a->standard_rank < b->standard_rank ? 1 : -1;
    int order = compare_same_rank(a, b);
    if (!order && a->step == b->step &&
        (a->step == STEP_IDENTITY || types_are_similar(a->to, b->to)))
        order = prefer(!a->adjusts_qualifiers, !b->adjusts_qualifiers);
    if (!order)
        order = compare_bindings(a, b);
    if (order)
        return order;
    // [conv.ptr]: a null pointer takes its qualifiers in the same step.
    if (a->to->unqualified != b->to->unqualified)
        return a->step == b->step && a->step != STEP_NULL
                   ? prefer(type_adds_qualifiers(a->to, b->to), type_adds_qualifiers(b->to, a->to))
                   : 0;
    if (a->is_reference && b->is_reference)
        return prefer(!(a->to->quals & ~b->to->quals), !(b->to->quals & ~a->to->quals));
    return 0;
}

int conversion_compare(const Conversion *a, const Conversion *b)
{
    if (a->is_ignored || b->is_ignored)
        return 0;
    if (a->is_initializer_list != b->is_initializer_list && a->rank != RANK_NONE &&
        b->rank != RANK_NONE)
        return a->is_initializer_list ? 1 : -1;
    if (a->rank != b->rank)
        return a->rank < b->rank ? 1 : -1;
    if (a->rank > RANK_USER)
        return 0;
    if (a->bound && b->bound && a->bound != b->bound)
        return a->bound < b->bound ? 1 : -1;
    if (a->bound && b->bound && a->has_unknown_bound != b->has_unknown_bound)
        return a->has_unknown_bound ? -1 : 1;
    if (a->rank == RANK_USER && a->function != b->function)
        return 0;
    return compare_standard(a, b);
}
