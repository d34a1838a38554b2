// Class template argument deduction from inherited constructors ([over.match.class.deduct]).
//
// A base is a kind of alias, with the parameters of the class. The initialiser deduces a
// specialisation of the base through that alias, and matching it gives the class's arguments.
#include "sema/template/guide.h"

// The type that `syn` has inside the class template's own definition.
static Type *type_in_pattern(Sema *sema, const Decl *body, Syn *syn)
{
    Context saved = sema_begin_trap(sema);
    sema->context.scope = body->cls.inner;
    sema->context.skips_access = true;
    Type *type = check_type(sema, syn);
    sema_end_trap(sema, saved);
    return type;
}

static bool inherits_constructors(Sema *sema, const Decl *body, Syn *base)
{
    vec_each (member, body->cls.source->members) {
        if ((*member)->kind != DECL_USING || (*member)->name != sema->ast->names.constructor)
            continue;
        const Syn *name = (*member)->syntax->operands.items[0];
        if (name->kind == SYN_NAME &&
            type_in_pattern(sema, body, name->name.qualifier) == type_in_pattern(sema, body, base))
            return true;
    }
    return false;
}

static Decl *alias_of_base(Sema *sema, Decl *template, Syn *base)
{
    Syn *syn = syn_new(sema->arena, SYN_DECLARATOR, base->at);
    syn->declarator.type = base;
    const Source source = {syn, template->tmpl.facts->body->cls.source->head, template->scope};
    Decl *alias = template_new(sema, TEMPLATE_ALIAS, template->name, source);
    alias->tmpl.facts->defaults = template->tmpl.facts->defaults;
    return alias;
}

Type *deduce_through_bases(Sema *sema, Decl *template, Expr **args, uint32_t count, bool is_copy,
                           SourceLoc loc)
{
    if (template->is_resolving)
        return NULL;
    template->is_resolving = true;
    const Decl *body = template->tmpl.facts->body;
    Type *deduced = NULL;
    bool is_ambiguous = false;
    vec_each (base, body->cls.source->bases) {
        if ((*base)->kind != SYN_BASE || !inherits_constructors(sema, body, (*base)->type.inner))
            continue;
        Decl *alias = alias_of_base(sema, template, (*base)->type.inner);
        Context saved = sema_begin_trap(sema);
        Type *type = deduce_class(sema, alias, args, count, is_copy, loc);
        Term *own = type_is_error(type) ? NULL : alias_arguments_for(sema, alias, type, loc);
        if (!sema_end_trap(sema, saved) || !own)
            continue;
        is_ambiguous = deduced != NULL;
        deduced = class_specialization(sema, template, own)->type;
    }
    template->is_resolving = false;
    return is_ambiguous ? NULL : deduced;
}
