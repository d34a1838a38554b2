// Declarations of function templates: redeclarations and friends.
#include "sema/class/class.h"
#include "sema/decl/function.h"
#include "sema/expr/name.h"
#include "sema/overload/index.h"
#include "sema/validate/validate.h"

bool function_templates_match(Sema *sema, Decl *a, Decl *b)
{
    if (a->tmpl.kind != b->tmpl.kind || a->tmpl.head->count != b->tmpl.head->count)
        return false;
    SynFunction *x = &declarator_function(a->syntax)->function,
                *y = &declarator_function(b->syntax)->function;
    if (x->params.count != y->params.count || x->signature.this_quals != y->signature.this_quals)
        return false;
    Type *first = template_generic(sema, a)->type, *second = template_generic(sema, b)->type;
    return same_parameters(first, second) && first->base == second->base &&
           heads_match(sema, (Source){a->syntax, a->tmpl.head, a->scope},
                       (Source){b->syntax, b->tmpl.head, b->scope});
}

static Decl *find_template(Sema *sema, Found *found, Decl *template, bool is_qualified)
{
    // Two definitions cannot be one template, and proving them different is costly.
    bool skips_defined = declarator_defines_function(template->syntax) &&
                         syn_is_deferrable(sema, template->syntax) &&
                         template->origin != ORIGIN_SPECIALIZED;
    if (!skips_defined && overloads_are_many(found))
        found = overloads_with_parameters(sema, found, DECL_TEMPLATE,
                                          template_generic(sema, template)->type);
    for (; found; found = found->next) {
        Decl *other = found->decl;
        if (other->kind != DECL_TEMPLATE ||
            !decl_belongs_to(other, template->parent, is_qualified) ||
            (skips_defined && other->tmpl.facts->definition.syntax))
            continue;
        if (function_templates_match(sema, template, other))
            return other;
    }
    return NULL;
}

static Decl *redeclare_template(Sema *sema, const Site *site, Decl *template, Decl *again)
{
    Source source = {again->syntax, site->head, site->outer};
    validate_template_redeclaration(sema, site, template, again->syntax);
    template_merge_defaults(sema, template, source);
    // A specialisation takes nothing from the definition in the class template.
    if (site->is_specialization && template->origin != ORIGIN_SPECIALIZED) {
        template->origin = ORIGIN_SPECIALIZED;
        template->tmpl.facts->definition = (Source){0};
    }
    if (declarator_defines_function(again->syntax) && template->tmpl.facts->definition.syntax)
        return report_conflict(sema, site, template);
    if (declarator_defines_function(again->syntax))
        template->tmpl.facts->definition = source;
    return template;
}

static void count_arguments(Decl *template)
{
    TemplateFacts *facts = template->tmpl.facts;
    SynFunction *function = &declarator_function(template->syntax)->function;
    facts->most_count = function->signature.variadic ? UINT32_MAX : function->params.count;
    for (uint32_t i = 0; i < function->params.count; i++) {
        Syn *param = function->params.items[i];
        if (param->flags & SYN_IS_PACK)
            facts->most_count = UINT32_MAX;
        else if (!param->declarator.init)
            facts->least_count++;
    }
}

Decl *function_template_new(Sema *sema, Ident *name, Source source)
{
    Decl *template = template_new(sema, TEMPLATE_FUNCTION, name, source);
    count_arguments(template);
    if (declarator_defines_function(source.syntax))
        template->tmpl.facts->definition = source;
    return template;
}

// `template <...> friend R C<...>::f(...)`.
static void befriend_qualified_template(Sema *sema, const Site *site, Decl *template)
{
    Syn *name = template->syntax->declarator.name;
    Context saved = sema->context;
    sema->context.scope = site->outer;
    for (uint32_t i = 0; i < template->syntax->declarator.heads.count; i++)
        sema->context.scope = scope_bind(sema, sema->context.scope,
                                         template->syntax->declarator.heads.items[i], NULL);
    Type *dependent = NULL;
    Decl *context = check_qualifier(sema, name->name.qualifier, &dependent);
    sema->context = saved;
    if (dependent)
        access_add_dependent_friend(sema, site->parent, dependent, site->name, template);
    if (!context)
        return;
    // Its instantiation may be what needs the class that befriends it.
    if (context->kind == DECL_CLASS && context->pattern && context->cls.state != STATE_COMPLETE) {
        access_add_friend_members(sema, site->parent, context, site->name);
        return;
    }
    template->parent = context;
    Decl *friend = find_template(
        sema, lookup_qualified(sema, context, site->name, LOOKUP_ORDINARY, sema->stream->count - 1),
        template, true);
    if (friend)
        access_add_friend(sema, site->parent, friend);
    else
        sema_error(sema, site->loc, "friend declaration of '%s' does not match any declaration",
                   site->name->text);
}

static Decl *declare_friend_template(Sema *sema, const Site *site, Decl *template)
{
    if (site->is_qualified) {
        befriend_qualified_template(sema, site, template);
        return NULL;
    }
    Decl *space = template->parent = scope_namespace(site->scope);
    template->access = ACCESS_PUBLIC;
    Decl *previous = find_template(sema, map_get(&space->space.names, site->name), template, false);
    if (!previous)
        previous = find_template(sema, map_get(&space->space.names, friend_key(site->name)),
                                 template, false);
    if (previous && redeclare_template(sema, site, previous, template) == sema->invalid)
        return sema->invalid;
    if (!previous)
        namespace_add_hidden(sema, space, template);
    site_add_friend(sema, site, previous ? previous : template);
    return previous ? previous : template;
}

Decl *declare_function_template(Sema *sema, const Site *site, Syn *syn)
{
    uint32_t specifiers = syn->declarator.specifiers;
    Decl *template =
        function_template_new(sema, site->name, (Source){syn, site->head, site->outer});
    if (specifiers & SPEC_GUIDE) {
        guide_add(sema, syn, template);
        return NULL;
    }
    if (specifiers & SPEC_FRIEND)
        return declare_friend_template(sema, site, template);
    if (syn->declarator.name->flags & SYN_HAS_ARGS)
        sema_error(sema, site->loc, "function template partial specialization is not allowed");
    if (function_name_conflicts(sema, site))
        return sema->invalid;
    if (site->is_specialization)
        template->origin = ORIGIN_SPECIALIZED;

    bool in_class = site->scope->kind == SCOPE_CLASS;
    Decl *previous = NULL;
    if (!in_class || site->is_qualified || !syn_is_deferrable(sema, syn))
        previous = find_template(sema, site_previous(sema, site), template, site->is_qualified);
    if (!previous && !in_class)
        previous = find_template(sema, map_get(&site->parent->space.names, friend_key(site->name)),
                                 template, false);
    if (previous && in_class && !site->is_qualified)
        return report_conflict(sema, site, previous);
    if (previous) {
        if (!in_class)
            site_reveal(sema, site, previous);
        return redeclare_template(sema, site, previous, template);
    }
    if (site->is_qualified)
        sema_error(sema, site->loc, "out-of-line definition of '%s' does not match any declaration",
                   site->name->text);
    if (in_class && sema->lang->year >= 2023)
        validate_member_template(sema, site, template);
    if (in_class)
        hide_inherited(sema, site->parent, template);
    site_add(sema, site, template);
    return template;
}
