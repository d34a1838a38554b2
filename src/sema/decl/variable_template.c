// Variable templates, and the instantiation of their specialisations and of static members.
//
// Such a variable is made in three steps, each when it is needed: its declaration; what the same
// declarator initialises or defines (`is_pending`); and a definition that stands elsewhere.
#include "sema/decl/variable.h"
#include "sema/validate/validate.h"

static Decl *find_template(Sema *sema, const Site *site)
{
    Found *found = site_previous(sema, site);
    bool is_template =
        found && found->decl->kind == DECL_TEMPLATE && found->decl->tmpl.kind == TEMPLATE_VARIABLE;
    return is_template ? found->decl : NULL;
}

static Decl *report_no_template(Sema *sema, const Site *site)
{
    sema_error(sema, site->loc, "no variable template named '%s'", site->name->text);
    return sema->invalid;
}

static Decl *redeclare_template(Sema *sema, const Site *site, Decl *template, Source source)
{
    Source first = {template->syntax, template->tmpl.head, template->scope};
    Source *definition = &template->tmpl.facts->definition;
    if (!heads_match(sema, first, source))
        return report_conflict(sema, site, template);
    template_merge_defaults(sema, template, source);
    if (!declarator_defines_variable(sema, template, source.syntax))
        return template;
    bool is_redundant =
        site->is_qualified && !(source.syntax->declarator.specifiers & SPEC_HAS_INIT);
    if (!definition->syntax || site->is_specialization)
        *definition = source;
    else if (!is_redundant)
        return report_conflict(sema, site, template);
    return template;
}

// A later declaration takes the place of an earlier one that has no initialiser.
static bool redeclares_partial(Sema *sema, Decl *template, Source source)
{
    TemplateFacts *facts = template->tmpl.facts;
    Partial wanted = {.source = source};
    const bool initializes = source.syntax->declarator.specifiers & SPEC_HAS_INIT;
    vec_each (entry, facts->partials) {
        Partial *other = *entry;
        const bool was_initialized = other->source.syntax->declarator.specifiers & SPEC_HAS_INIT;
        if ((initializes && was_initialized) || !heads_match(sema, source, other->source) ||
            partial_args(sema, template, &wanted) != partial_args(sema, template, other))
            continue;
        if (initializes)
            *other = wanted;
        return true;
    }
    return false;
}

static Decl *declare_partial(Sema *sema, const Site *site, Decl *template, Source source)
{
    if (redeclares_partial(sema, template, source))
        return template;
    const TemplateFacts *facts = template->tmpl.facts;
    template_add_partial(sema, template, source, NULL);
    validate_partial(sema, site, template, facts->partials.items[facts->partials.count - 1]);
    return template;
}

Decl *declare_variable_template(Sema *sema, const Site *site, Syn *syn)
{
    if (!site->name) {
        sema_error(sema, site->loc, "a bit-field or structured binding cannot be a template");
        return sema->invalid;
    }
    Source source = {syn, site->head, site->outer};
    Decl *template = find_template(sema, site);
    if (syn->declarator.name->flags & SYN_HAS_ARGS) {
        if (!template)
            return report_no_template(sema, site);
        return declare_partial(sema, site, template, source);
    }
    if (template && (template->parent == site->parent || site->is_qualified))
        return redeclare_template(sema, site, template, source);
    if (site->is_qualified)
        return report_no_template(sema, site);
    Found *previous = site_previous(sema, site);
    if (previous && previous->decl->parent == site->parent)
        return report_conflict(sema, site, previous->decl);
    if (site->parent->kind == DECL_CLASS && !(syn->declarator.specifiers & SPEC_STATIC)) {
        sema_error(sema, site->loc, "non-static data member '%s' cannot be a template",
                   site->name->text);
        return sema->invalid;
    }

    template = template_new(sema, TEMPLATE_VARIABLE, site->name, source);
    template->parent = site->parent;
    template->syntax = syn;
    template->scope = site->outer;
    template->loc = site->loc;
    template->order = site->at;
    template->access = syn->declarator.access;
    template->is_static = syn->declarator.specifiers & SPEC_STATIC;
    template->tmpl.facts->definition =
        declarator_defines_variable(sema, template, syn) ? source : (Source){0};
    site_add(sema, site, template);
    return template;
}

// ---- Specialisations

static Decl *new_specialization(Sema *sema, Decl *template, Term *args, Syn *syn, Type *type)
{
    Decl *variable =
        decl_new(sema->ast, DECL_VARIABLE, template->name, template->parent, syn_loc(sema, syn));
    variable->template = template;
    variable->args = args;
    variable->access = template->access;
    variable->order = template->order;
    variable->origin = ORIGIN_IMPLICIT;
    variable->syntax = syn;
    variable->scope = sema->context.scope;
    variable->type = type;
    variable_describe(sema, variable, syn);
    *map_slot(sema->arena, &template->tmpl.instances, args) = variable;
    return variable;
}

static bool type_needs_initializer(const Type *type)
{
    return type->has_placeholder || (type->kind == TYPE_ARRAY && type->bound == BOUND_UNKNOWN);
}

// Takes the partial specialisations of a member template that stand outside its class template.
static void adopt_outside_partials(Sema *sema, Decl *template)
{
    Decl *pattern = decl_is_member(template) ? template->parent->pattern : NULL;
    for (Outside *outside = pattern ? map_get(&pattern->cls.source->outside, template->name) : NULL;
         outside; outside = outside->next) {
        Syn *syn = outside->declarator;
        bool is_new = syn->declarator.name->flags & SYN_HAS_ARGS;
        vec_each (partial, template->tmpl.facts->partials)
            is_new &= (*partial)->source.syntax != syn;
        HeadList heads = syn->declarator.heads;
        uint32_t used = 0;
        Scope *scope = is_new ? definition_scope(sema, template->parent, heads, &used) : NULL;
        if (!scope || used == heads.count)
            continue;
        const Source source = {syn, heads.items[used], scope};
        if (!redeclares_partial(sema, template, source))
            template_add_partial(sema, template, source, NULL);
    }
}

Decl *variable_specialization(Sema *sema, Decl *template, Term *args, SourceLoc loc)
{
    Decl *variable = map_get(&template->tmpl.instances, args);
    if (variable)
        return variable;
    adopt_outside_partials(sema, template);
    Term **bound = args->items;
    Source source = {template->syntax, template->tmpl.head, template->scope};
    if (template->tmpl.facts->partials.count) {
        Term **deduced = NULL;
        Partial *partial = partial_select(sema, template, args, &deduced, loc);
        if (partial) {
            source = partial->source;
            bound = deduced;
        }
    }

    Frame frame;
    sema_enter_substitution(sema, &frame, scope_bind(sema, source.outer, source.head, bound),
                            template, loc);
    Type *type = check_type(sema, source.syntax->declarator.type);
    if (!type_is_error(type)) {
        variable = new_specialization(sema, template, args, source.syntax, type);
        variable->var.is_pending = true;
    }
    sema_leave_substitution(sema, &frame);
    if (variable && type_needs_initializer(type))
        variable_require_init(sema, variable, loc);
    return variable;
}

static Decl *specialize(Sema *sema, const Site *site, Decl *variable, Syn *syn, Type *type)
{
    uint32_t specifiers = syn->declarator.specifiers;
    if (variable->origin != ORIGIN_SPECIALIZED) {
        const bool is_odr_used = variable->is_used && !(variable->type->quals & QUAL_CONST) &&
                                 !syn_is_deferrable(sema, syn);
        if (is_odr_used || variable->var.is_defined ||
            (variable->var.init && (specifiers & SPEC_HAS_INIT))) {
            sema_error(sema, site->loc, "explicit specialization of '%s' after instantiation",
                       print_name(sema->ast, variable));
            return sema->invalid;
        }
        variable->origin = ORIGIN_SPECIALIZED;
        if (variable->template || (specifiers & SPEC_HAS_INIT))
            variable->var.is_pending = variable->is_inline = variable->is_constexpr = false;
        if (variable->template)
            variable->type = type;
        if (variable->template && !type->has_placeholder && (specifiers & SPEC_CONSTEXPR))
            variable->type = type_qualified(sema->ast, type, QUAL_CONST);
    }
    return variable_redeclare(sema, variable, syn, type, site->loc) ? variable : sema->invalid;
}

static Decl *instantiate_explicitly(Sema *sema, const Site *site, Decl *variable, const Syn *syn)
{
    validate_instantiation(sema, variable, syn->declarator.name, syn->declarator.specifiers);
    if (variable->origin == ORIGIN_SPECIALIZED || variable->origin == ORIGIN_EXPLICIT)
        return variable;
    decl_apply_attributes(sema, variable, syn->declarator.attributes, syn->at);
    variable->origin = syn->declarator.specifiers & SPEC_EXTERN ? ORIGIN_EXTERN : ORIGIN_EXPLICIT;
    if (variable->origin == ORIGIN_EXPLICIT) {
        variable->is_used = true;
        decl_need(sema, variable, site->loc);
    }
    return variable;
}

static bool surely_differ(const Type *written, const Type *declared)
{
    if (written->kind == TYPE_ARRAY || written->has_placeholder || declared->has_placeholder)
        return false;
    return !type_is_error(written) && !type_is_error(declared) &&
           written->unqualified != declared->unqualified;
}

Decl *declare_variable_specialization(Sema *sema, const Site *site, Syn *syn, Type *type)
{
    Syn *name = syn->declarator.name;
    bool instantiates = syn->declarator.specifiers & SPEC_INSTANTIATE;
    Decl *variable = NULL;
    if (!name) {
        sema_error(sema, site->loc, "a structured binding cannot be a template");
    } else if (name->flags & SYN_HAS_ARGS) {
        Decl *template = find_template(sema, site);
        if (!template)
            return report_no_template(sema, site);
        Term *written = check_template_arg_list(sema, name->name.args);
        Term *args =
            written ? template_match_args(sema, template, written->items, written->count, site->loc)
                    : NULL;
        if (!args)
            return sema->invalid;
        if (!instantiates && !map_get(&template->tmpl.instances, args)) {
            variable = new_specialization(sema, template, args, syn, type);
            variable->origin = ORIGIN_SPECIALIZED;
            return variable;
        }
        variable = variable_specialization(sema, template, args, site->loc);
    } else {
        Found *found = site_previous(sema, site);
        if (found && found->decl->kind == DECL_VARIABLE && found->decl->origin != ORIGIN_ORDINARY)
            variable = found->decl;
        else
            sema_error(sema, site->loc, "'%s' is no static member of a class template",
                       site->name->text);
    }
    if (!variable)
        return sema->invalid;
    if (instantiates && surely_differ(type, variable->type))
        sema_error(sema, site->loc,
                   "type '%s' of explicit instantiation of '%s' does not match its type '%s'",
                   print_type(sema->ast, type), site->name->text,
                   print_type(sema->ast, variable->type));
    return instantiates ? instantiate_explicitly(sema, site, variable, syn)
                        : specialize(sema, site, variable, syn, type);
}

// ---- Instantiation

// The definition, outside its class template, of a static member or member template.
static Scope *find_outside(Sema *sema, Decl *variable, Syn **declarator)
{
    Decl *pattern = decl_is_member(variable) ? variable->parent->pattern : NULL;
    if (!pattern || !pattern->cls.source)
        return NULL;
    for (Outside *outside = map_get(&pattern->cls.source->outside, variable->name); outside;
         outside = outside->next) {
        const SynDeclarator *written = &outside->declarator->declarator;
        uint32_t used = 0;
        Scope *scope = definition_scope(sema, variable->parent, written->heads, &used);
        if (!scope || (written->name->flags & SYN_HAS_ARGS) ||
            (used < written->heads.count) != (variable->template != NULL))
            continue;
        *declarator = outside->declarator;
        if (!variable->template)
            return scope;
        return scope_bind(sema, scope, written->heads.items[used], variable->args->items);
    }
    return NULL;
}

static void instantiate_separate_definition(Sema *sema, Decl *variable, SourceLoc loc)
{
    if (variable->var.is_defined || variable->var.is_initializing || variable->is_invalid ||
        (variable->origin != ORIGIN_IMPLICIT && variable->origin != ORIGIN_EXPLICIT))
        return;
    Decl *template = variable->template;
    if (template && variable->syntax != template->syntax)
        return;
    Source source = template ? template->tmpl.facts->definition : (Source){0};
    Syn *declarator = source.syntax;
    Scope *scope = declarator ? scope_bind(sema, source.outer, source.head, variable->args->items)
                              : find_outside(sema, variable, &declarator);
    if (!scope)
        return;
    Frame frame;
    sema_enter(sema, &frame, scope, variable, loc);
    Type *type = check_type(sema, declarator->declarator.type);
    if (variable_redeclare(sema, variable, declarator, type, syn_loc(sema, declarator)))
        variable_initialize_from(sema, variable, declarator);
    else
        variable->is_invalid = true;
    sema_leave(sema, &frame);
}

static void instantiate_pending(Sema *sema, Decl *variable, SourceLoc loc)
{
    if (!variable->var.is_pending)
        return;
    variable->var.is_pending = false;
    Frame frame;
    sema_enter(sema, &frame, variable->scope, variable, loc);
    variable_initialize_from(sema, variable, variable->syntax);
    sema_leave(sema, &frame);
}

void variable_require_init(Sema *sema, Decl *variable, SourceLoc loc)
{
    instantiate_pending(sema, variable, loc);
    if (!variable->var.init)
        instantiate_separate_definition(sema, variable, loc);
}

void variable_require_definition(Sema *sema, Decl *variable, SourceLoc loc)
{
    instantiate_pending(sema, variable, loc);
    instantiate_separate_definition(sema, variable, loc);
    if (variable->var.is_defined)
        unit_add_definition(sema, variable);
}
