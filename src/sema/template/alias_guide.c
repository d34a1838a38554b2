// Class template argument deduction through an alias template.
//
// Matching a guide's result with the aliased type gives some of its parameters in terms of the
// alias's. A call then deduces the alias's parameters and the guide's remaining ones together, and
// a second match turns the former back into arguments of the guide.
#include "sema/template/constraint.h"
#include "sema/template/deduce.h"
#include "sema/template/guide.h"

static Type *aliased_pattern(Sema *sema, Decl *alias, SourceLoc loc)
{
    return template_apply_alias(sema, alias, head_as_args(sema, alias->tmpl.head, 0), loc);
}

Decl *aliased_template(Sema *sema, Decl *alias, SourceLoc loc)
{
    Type *pattern = aliased_pattern(sema, alias, loc);
    if (type_is_class(pattern))
        return pattern->decl->template;
    bool names_template =
        pattern->kind == TYPE_SPECIALIZATION && pattern->head->kind == TERM_TEMPLATE;
    return names_template ? pattern->head->decl : NULL;
}

Term *alias_arguments_for(Sema *sema, Decl *alias, Type *type, SourceLoc loc)
{
    Deduction d;
    deduction_start(&d, sema, alias->tmpl.head, loc);
    Term *own = deduce_type(&d, aliased_pattern(sema, alias, loc)->unqualified, type, 0)
                    ? deduction_finish(&d, alias)
                    : NULL;
    bool names_it = own && template_check_constraints(sema, alias, own->items, loc) &&
                    template_apply_alias(sema, alias, own, loc)->unqualified == type;
    return names_it ? own : NULL;
}

// A mismatch deduces nothing, since the guide's result may be a non-deduced context.
static void deduce_from_result(Deduction *d, Sema *sema, Decl *guide, Type *aliased, SourceLoc loc)
{
    deduction_start(d, sema, guide->tmpl.head, loc);
    if (!deduce_type(d, template_generic(sema, guide)->type->base, aliased->unqualified, 0))
        deduction_start(d, sema, guide->tmpl.head, loc);
}

static TemplateHead *joined_head(Sema *sema, const TemplateHead *first, const TemplateHead *second)
{
    TemplateHead *head = arena_new(sema->arena, TemplateHead);
    head->count = first->count + second->count;
    head->params = arena_array(sema->arena, Decl *, head->count);
    for (uint32_t i = 0; i < head->count; i++)
        head->params[i] = i < first->count ? first->params[i] : second->params[i - first->count];
    return head;
}

// The aliased type for what a call deduced; a parameter with no argument or default stays unbound.
static Type *apply_deduced(Sema *sema, Decl *alias, Term **deduced, SourceLoc loc)
{
    TemplateHead *head = alias->tmpl.head;
    Term **args = arena_array(sema->arena, Term *, head->count);
    const Source *defaults = alias->tmpl.facts->defaults;
    for (uint32_t i = 0; i < head->count; i++) {
        if (deduced[i])
            args[i] = head->params[i]->is_pack
                          ? deduced[i]
                          : template_convert_arg(sema, alias, args, i, deduced[i], loc);
        else if (defaults && defaults[i].syntax)
            args[i] = template_default_arg(sema, alias, args, i, loc);
        else
            args[i] = head_as_args(sema, head, 0)->items[i];
        if (!args[i])
            return sema->error->type;
    }
    return template_apply_alias(sema, alias, term_list(sema->ast, TERM_LIST, args, head->count),
                                loc);
}

static Decl *specialize_guide(Sema *sema, Decl *alias, Decl *guide, Expr **args, uint32_t count,
                              SourceLoc loc)
{
    if (!template_accepts_count(guide, count) || type_is_error(template_generic(sema, guide)->type))
        return NULL;
    uint32_t first_own = alias->tmpl.head->count, own_count = guide->tmpl.head->count;
    TemplateHead *head = joined_head(sema, alias->tmpl.head, guide->tmpl.head);
    Term **unbound = head_as_args(sema, head, 0)->items + first_own;
    Deduction result, call;
    deduce_from_result(&result, sema, guide, aliased_pattern(sema, alias, loc), loc);
    Term **mapped = arena_array(sema->arena, Term *, own_count);
    for (uint32_t i = 0; i < own_count; i++)
        mapped[i] = result.args[i] ? result.args[i] : unbound[i];

    Type *signature = template_signature(sema, guide, mapped, loc);
    Decl *guided = guide->tmpl.facts->guided;
    deduction_start(&call, sema, head, loc);
    if (type_is_error(signature) ||
        match_arguments(&call, signature, args, count,
                        guided ? first_own + guided->tmpl.head->count : 0, true) != ALL_MATCH)
        return NULL;

    deduce_from_result(&result, sema, guide, apply_deduced(sema, alias, call.args, loc), loc);
    for (uint32_t i = 0; i < own_count; i++) {
        if (mapped[i] == unbound[i])
            result.args[i] = call.args[first_own + i];
        else if (!result.args[i] || result.args[i]->dependent)
            return NULL;
    }
    result.convertible = call.convertible >> (first_own < 63 ? first_own : 63);
    return deduction_specialize(&result, guide);
}

Found *alias_guides(Sema *sema, Decl *alias, Found *guides, Expr **args, uint32_t count,
                    Found *found, SourceLoc loc)
{
    for (; guides; guides = guides->next) {
        Context saved = sema_begin_trap(sema);
        Decl *guide = guides->decl;
        if (guide->kind == DECL_TEMPLATE)
            guide = specialize_guide(sema, alias, guide, args, count, loc);
        bool fits = guide && alias_arguments_for(sema, alias, guide->type->base, loc);
        if (sema_end_trap(sema, saved) && fits)
            found = found_new(sema, guide, found);
    }
    return found;
}
