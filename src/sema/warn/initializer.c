// Initialisers of aggregates that leave out a field or braces.
#include "sema/warn/family.h"

static bool needs_value(const Decl *field)
{
    return field->name && !field->field.has_default &&
           !(field->type->kind == TYPE_ARRAY && field->type->bound == BOUND_UNKNOWN);
}

static bool is_designated(SynList items, const Decl *field)
{
    vec_each (item, items) {
        if ((*item)->kind != SYN_DESIGNATED ||
            (*item)->operands.items[0]->name.ident == field->name)
            return true;
    }
    return false;
}

// Null also if braces are left out, so that the items and the fields do not pair off.
static const Decl *first_omitted(const Expr *aggregate, SynList items)
{
    const Decl *cls = aggregate->type->decl;
    uint32_t next = 0;
    vec_each (entry, cls->cls.fields) {
        const Decl *field = *entry;
        if (field->field.is_bit_field && !field->name)
            continue;
        if (next == items.count) {
            if (needs_value(field))
                return field;
            continue;
        }
        const Syn *item = items.items[next++];
        const Expr *value = aggregate->aggregate.items[field->field.index];
        if (item->kind == SYN_EXPANSION || item->kind == SYN_DESIGNATED ||
            (value && value->kind == EXPR_AGGREGATE && !value->syntax))
            return NULL;
    }
    return NULL;
}

static bool is_zero_literal(const Sema *sema, const Syn *syn)
{
    syn = without_parentheses(syn);
    const Token *token = syn_token(sema, syn);
    return syn->kind == SYN_LITERAL && (token->kind != TOKEN_NUMBER ||
                                        !token->ident->text[strspn(token->ident->text, "0xXuUlL")]);
}

void warn_of_missing_fields(Pass *pass, Expr *aggregate)
{
    Sema *sema = pass->sema;
    const Decl *cls = aggregate->type->decl;
    const Syn *braces = braces_of(aggregate);
    if (!braces || !braces->operands.count || decl_is_union(cls) || cls->cls.bases.count)
        return;
    SynList items = braces->operands;
    const Syn *first = items.items[0];
    const Decl *missing = NULL;
    if (first->kind == SYN_DESIGNATED) {
        vec_each (field, cls->cls.fields) {
            if (sema->lang->cxx && !missing && needs_value(*field) && !is_designated(items, *field))
                missing = *field;
        }
    } else if (sema->lang->cxx || items.count > 1 || !is_zero_literal(sema, first)) {
        missing = first_omitted(aggregate, items);
    }
    if (missing)
        report(sema, loc_at(sema, closing_bracket(sema, braces->at)),
               first->kind == SYN_DESIGNATED ? "missing-designated-field-initializers"
                                             : "missing-field-initializers",
               "missing field '%s' initializer", missing->name->text);
}

// The first written item of an aggregate that has no braces of its own; else null.
static const Syn *first_unbraced(Expr *item)
{
    if (!item || item->syntax || item->kind != EXPR_AGGREGATE ||
        (!type_is_class(item->type) && item->type->kind != TYPE_ARRAY))
        return NULL;
    while (item && item->kind == EXPR_AGGREGATE && !item->syntax)
        item = item->aggregate.count ? item->aggregate.items[0] : NULL;
    return item && item->kind != EXPR_DEFAULT_MEMBER ? as_written(item)->syntax : NULL;
}

void warn_of_missing_braces(Pass *pass, const Expr *aggregate)
{
    Sema *sema = pass->sema;
    const Syn *braces = braces_of(aggregate);
    // `{0}` is an idiom, and so is a wrapper such as `std::array`.
    if (!braces || (type_is_class(aggregate->type) && aggregate->aggregate.count == 1) ||
        (braces->operands.count == 1 && is_zero_literal(sema, braces->operands.items[0])))
        return;
    vec_each (item, braces->operands) {
        if ((*item)->kind == SYN_DESIGNATED)
            return;
    }
    vec_each (item, aggregate->aggregate) {
        const Syn *first = first_unbraced(*item);
        if (first && !is_in_macro(sema, first_token(first)))
            report(sema, loc_at(sema, first_token(first)), "missing-braces",
                   "suggest braces around initialization of subobject");
    }
}
