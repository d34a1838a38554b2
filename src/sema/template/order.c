// Partial ordering of function templates ([temp.func.order], [temp.deduct.partial]).
#include "sema/template/constraint.h"
#include "sema/template/deduce.h"

typedef struct {
    Decl *template;
    Type *type;
    TypeVec written;
    TypeVec stripped;
} Ordered;

static Type *strip(Sema *sema, Type *type)
{
    if (type->kind != TYPE_EXPANSION)
        return type_referent(type)->unqualified;
    return term_expansion(sema->ast, term_of_type(sema->ast, strip(sema, type->base)))->type;
}

static void add_ordered(Sema *sema, Ordered *side, Type *type)
{
    vec_push(sema->arena, &side->written, type);
    vec_push(sema->arena, &side->stripped, strip(sema, type));
}

static Ordered ordered(Sema *sema, Decl *template, const Decl *other, uint32_t count)
{
    Decl *generic = template_generic(sema, template);
    Ordered side = {.template = template, .type = generic->type};
    if (count == NO_CALL && generic->fn.kind == FUNCTION_CONVERSION) {
        add_ordered(sema, &side, side.type->base);
        return side;
    }
    if (generic->fn.is_method && count != NO_CALL &&
        (!decl_is_member(other) || count == REVERSED_CALL)) {
        Signature signature = side.type->signature;
        Type *object = type_qualified(sema->ast, template->parent->type, signature.this_quals);
        add_ordered(
            sema, &side,
            type_reference(sema->ast, object,
                           signature.ref == REF_RVALUE ? TYPE_RVALUE_REF : TYPE_LVALUE_REF));
    }
    for (uint32_t i = 0; i < side.type->count && side.written.count < count; i++)
        add_ordered(sema, &side, side.type->params[i]);
    return side;
}

static bool deduces(Sema *sema, const Ordered *params, const Ordered *args, uint32_t index)
{
    Deduction d;
    deduction_start(&d, sema, params->template->tmpl.head, 0);
    return deduce_type_lists(&d, &params->stripped.items[index], 1, &args->stripped.items[index], 1,
                             0);
}

// Of two references to the same thing, an lvalue one, and then the more qualified, is the narrower.
static bool loses_on_references(Sema *sema, const Ordered *a, const Ordered *b)
{
    for (uint32_t i = 0; i < a->written.count && i < b->written.count; i++) {
        Type *mine = a->written.items[i], *theirs = b->written.items[i];
        if (mine->kind == TYPE_EXPANSION && theirs->kind == TYPE_EXPANSION) {
            mine = mine->base;
            theirs = theirs->base;
        }
        if (!type_is_reference(mine) || !type_is_reference(theirs))
            continue;
        unsigned my_quals = mine->base->quals, their_quals = theirs->base->quals;
        bool is_wider = mine->kind != theirs->kind
                            ? theirs->kind == TYPE_LVALUE_REF
                            : my_quals != their_quals && !(my_quals & ~their_quals);
        if (is_wider && deduces(sema, a, b, i) && deduces(sema, b, a, i))
            return true;
    }
    return false;
}

static bool is_as_specialized(Sema *sema, const Ordered *a, const Ordered *b, bool with_result,
                              bool is_loose)
{
    Deduction d;
    deduction_start(&d, sema, b->template->tmpl.head, 0);
    d.drops_last_expansion = is_loose;
    if (with_result && !deduce_type(&d, b->type->base, a->type->base, 0))
        return false;
    if (!deduce_type_lists(&d, b->stripped.items, b->stripped.count, a->stripped.items,
                           a->stripped.count, 0))
        return false;
    vec_each (type, b->stripped) {
        if (!deduction_covers(&d, *type))
            return false;
    }
    return !loses_on_references(sema, a, b);
}

static bool ends_in_pack(const Type *function)
{
    return function->count && function->params[function->count - 1]->kind == TYPE_EXPANSION;
}

int template_order(Sema *sema, Decl *a, Decl *b, uint32_t arg_count)
{
    Ordered first = ordered(sema, a, b, arg_count), second = ordered(sema, b, a, arg_count);
    if (arg_count == REVERSED_CALL && second.written.count == 2) {
        Ordered forward = second;
        second.written = second.stripped = (TypeVec){0};
        add_ordered(sema, &second, forward.written.items[1]);
        add_ordered(sema, &second, forward.written.items[0]);
    }
    bool with_result =
        arg_count == NO_CALL && template_generic(sema, a)->fn.kind != FUNCTION_CONVERSION;
    bool a_fits = is_as_specialized(sema, &first, &second, with_result, false);
    bool b_fits = is_as_specialized(sema, &second, &first, with_result, false);
    if (!a_fits && !b_fits) {
        a_fits = is_as_specialized(sema, &first, &second, with_result, true);
        b_fits = is_as_specialized(sema, &second, &first, with_result, true);
    }
    if (a_fits != b_fits)
        return (int)a_fits - (int)b_fits;
    if (a_fits && ends_in_pack(first.type) != ends_in_pack(second.type))
        return ends_in_pack(first.type) ? -1 : 1;
    bool are_alike = first.written.count == second.written.count;
    for (uint32_t i = 0; are_alike && i < first.written.count; i++)
        are_alike = first.written.items[i] == second.written.items[i];
    // An implicit object has no written type to compare.
    bool has_object =
        template_generic(sema, a)->fn.is_method != template_generic(sema, b)->fn.is_method;
    bool is_guide = template_generic(sema, a)->fn.kind == FUNCTION_GUIDE;
    return are_alike || (a_fits && (has_object || is_guide || arg_count == REVERSED_CALL))
               ? constraints_order(sema, a, b)
               : 0;
}
