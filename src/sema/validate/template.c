// Template parameter lists, and partial specialisations.
#include "sema/validate/fault.h"

// ---- Parameters

static const char *value_parameter_fault(Sema *sema, Syn *syn)
{
    if (sema->lang->year < 2017 && has_auto(syn))
        return "a template parameter can have the type 'auto' only since C++17";
    if (syn->kind == SYN_REFERENCE_TYPE && syn->op == TYPE_RVALUE_REF &&
        syn->type.inner->kind == SYN_BASIC_TYPE && !has_auto(syn))
        return "a template parameter cannot be an rvalue reference";
    if ((syn->flags & SYN_IS_DEPENDENT) || (syn->kind != SYN_NAME && syn->kind != SYN_BASIC_TYPE))
        return NULL;
    Context saved = sema_begin_trap(sema);
    Type *type = check_type(sema, syn);
    sema_end_trap(sema, saved);
    if (type->dependent || type->has_placeholder)
        return NULL;
    bool is_known_class = type_is_class(type) && type->decl->cls.state == STATE_COMPLETE;
    if (type_is_void(type) ||
        (is_known_class && !type_is_structural(sema, type, syn_loc(sema, syn))) ||
        (sema->lang->year < 2020 && (type_is_real(type) || type_is_class(type))))
        return arena_format(sema->arena, "a non-type template parameter cannot have type '%s'",
                            print_type(sema->ast, type));

    return NULL;
}

const char *parameter_order_fault(const TemplateHead *head, bool is_first)
{
    bool has_default = false;
    for (uint32_t i = 0; i < head->count; i++) {
        const Decl *param = head->params[i];
        bool is_defaulted = param->syntax && param->syntax->declarator.init;
        bool expands_outer_pack = param->syntax && param->syntax->declarator.packs.count;
        if (param->param.is_pack && i + 1 < head->count && !expands_outer_pack &&
            param->param.kind != PARAM_TEMPLATE)
            return "a template parameter pack must be the last template parameter";
        if (is_first && has_default && !is_defaulted && !param->param.is_pack)
            return "template parameter missing a default argument";
        has_default |= is_defaulted;
    }
    return NULL;
}

void validate_head(Sema *sema, const TemplateHead *head, const Scope *outer)
{
    validate_constraint(sema, head->constraint);
    for (uint32_t i = 0; i < head->count; i++) {
        const Decl *param = head->params[i];
        if (param->name && !sema->lang->microsoft && hides_template_parameter(outer, param->name))
            report_fault(sema, param->loc, "declaration shadows a template parameter");
        else if (param->param.head && !param->param.head->count)
            report_fault(sema, param->loc,
                         "a template template parameter must have parameters of its own");
        else if (param->param.head)
            validate_head(sema, param->param.head, outer);
        else if (param->param.kind == PARAM_VALUE)
            report_fault(sema, param->loc,
                         value_parameter_fault(sema, param->syntax->declarator.type));
    }
}

const Decl *head_first_default(const TemplateHead *head)
{
    for (uint32_t i = 0; i < head->count; i++) {
        if (head->params[i]->syntax->declarator.init)
            return head->params[i];
    }
    return NULL;
}

void validate_repeated_defaults(Sema *sema, const Decl *template, const TemplateHead *head)
{
    const Source *defaults = template->tmpl.facts->defaults;
    for (uint32_t i = 0; defaults && i < head->count && i < template->tmpl.head->count; i++) {
        const Syn *init = head->params[i]->syntax->declarator.init;
        if (init && defaults[i].syntax && defaults[i].syntax != init)
            report_fault(sema, head->params[i]->loc,
                         "template parameter redefines default argument");
    }
}

// [temp.explicit]
static bool may_instantiate_here(Sema *sema, Decl *decl, const Syn *name)
{
    const Decl *here = scope_namespace(sema->context.scope);
    const Decl *home = decl_enclosing(decl, DECL_NAMESPACE);
    if (name->name.qualifier)
        return decl_encloses(here, home);
    while (home != here && home->is_inline)
        home = home->parent;
    return home == here;
}

void validate_instantiation(Sema *sema, Decl *decl, const Syn *name, uint32_t specifiers)
{
    if (sema->lang->microsoft || is_in_system_header(sema, name))
        return;
    const SourceLoc loc = syn_loc(sema, name);
    // The members of a class are also instantiated with it.
    const bool is_repeated =
        decl->origin == ORIGIN_EXPLICIT &&
        (decl->template || (decl->parent->origin != ORIGIN_EXPLICIT && decl->kind != DECL_CLASS));
    if (is_repeated)
        sema_error(sema, loc,
                   specifiers & SPEC_EXTERN
                       ? "'extern template' follows the explicit instantiation of '%s'"
                       : "duplicate explicit instantiation of '%s'",
                   print_qualified_name(sema->ast, decl));
    else if (decl->is_implicit)
        sema_error(sema, loc, "the implicit member '%s' cannot be explicitly instantiated",
                   print_qualified_name(sema->ast, decl));
    else if ((specifiers & SPEC_EXTERN) && decl->is_static && !decl_is_member(decl))
        sema_error(sema, loc, "'extern template' cannot name '%s', which is static",
                   print_qualified_name(sema->ast, decl));
    else if (sema->lang->year >= 2011 && !may_instantiate_here(sema, decl, name))
        sema_error(sema, loc,
                   "an explicit instantiation of '%s' must stand in its namespace, or qualify it "
                   "in one around",
                   print_qualified_name(sema->ast, decl));
}

// ---- Partial specialisations ([temp.spec.partial])

// A search of the arguments for a parameter, in the places from which it could be deduced.
typedef struct {
    uint32_t depth;
    uint32_t index;
} Wanted;

static bool type_can_give(const Type *type, Wanted wanted);

static bool term_can_give(const Term *term, Wanted wanted)
{
    if (!term || !term->dependent)
        return false;
    if (term->kind == TERM_TYPE)
        return type_can_give(term->type, wanted);
    // The type of a value can be deduced too, which is left in doubt.
    if (term->kind == TERM_PARAM)
        return term->depth == wanted.depth && term->index >= wanted.index;
    if (term->kind != TERM_LIST && term->kind != TERM_PACK && term->kind != TERM_EXPANSION)
        return false;
    // [temp.deduct.type]: nothing is deduced from a list in which something follows an expansion.
    for (uint32_t i = 0; i + 1 < term->count; i++) {
        const Term *item = term->items[i];
        if (item->kind == TERM_EXPANSION ||
            (item->kind == TERM_TYPE && item->type->kind == TYPE_EXPANSION))
            return false;
    }
    for (uint32_t i = 0; i < term->count; i++) {
        if (term_can_give(term->items[i], wanted))
            return true;
    }
    return false;
}

static bool type_can_give(const Type *type, Wanted wanted)
{
    switch (type->dependent ? type->kind : TYPE_VOID) {
    case TYPE_VOID:
    case TYPE_MEMBER:
    case TYPE_DECLTYPE: return false;
    case TYPE_PARAM: return type->depth == wanted.depth && type->index == wanted.index;
    case TYPE_SPECIALIZATION:
        return term_can_give(type->head, wanted) || term_can_give(type->term, wanted);
    case TYPE_POINTER:
    case TYPE_LVALUE_REF:
    case TYPE_RVALUE_REF:
    case TYPE_EXPANSION: return type_can_give(type->base, wanted);
    case TYPE_MEMBER_POINTER:
        return type_can_give(type->base, wanted) || type_can_give(type->owner, wanted);
    case TYPE_ARRAY: return type_can_give(type->base, wanted) || term_can_give(type->term, wanted);
    case TYPE_FUNCTION:
        for (uint64_t i = 0; i < type->count; i++) {
            if (type_can_give(type->params[i], wanted))
                return true;
        }
        return type_can_give(type->base, wanted) || term_can_give(type->term, wanted);
    default: return true;
    }
}

// Whether the arguments are just its type parameters, each once, in any order.
static bool permutes_parameters(const Partial *partial)
{
    const Term *args = partial->args;
    for (uint32_t i = 0; i < args->count; i++) {
        const Type *type = args->items[i]->kind == TERM_TYPE ? args->items[i]->type : NULL;
        if (!type || type->kind != TYPE_PARAM || type->quals ||
            type->depth != partial->source.outer->levels)
            return false;
        for (uint32_t j = 0; j < i; j++) {
            if (args->items[j] == args->items[i])
                return false;
        }
    }
    return args->count == partial->source.head->count;
}

static bool repeats_primary(Sema *sema, Decl *template, const Partial *partial)
{
    const Source source = partial->source;
    return !source.head->constraint && !partial->needs_recheck &&
           (partial->args == head_as_args(sema, source.head, source.outer->levels) ||
            permutes_parameters(partial)) &&
           heads_match(sema, source,
                       (Source){template->syntax, template->tmpl.head, template->scope});
}

// Whether a literal stands for a value parameter whose type is left to be deduced.
static bool fixes_value_of_open_type(const Decl *template, const Partial *partial)
{
    const Syn *syn = partial->source.syntax;
    const SynList written =
        (syn->kind == SYN_TAG ? syn->tag.name : syn->declarator.name)->name.args;
    const TemplateHead *head = template->tmpl.head;
    for (uint32_t i = 0;
         i < written.count && i < head->count && partial->args->count == head->count; i++) {
        if (written.items[i]->kind == SYN_EXPANSION)
            return false;
        const Syn *type = head->params[i]->syntax->declarator.type;
        const Decl *named =
            type && type->kind == SYN_NAME && type->name.found ? type->name.found->decl : NULL;
        if (written.items[i]->kind == SYN_LITERAL && named && named->kind == DECL_TEMPLATE_PARAM &&
            named->param.owner == head && partial->args->items[named->param.index]->dependent)
            return true;
    }
    return false;
}

void validate_partial(Sema *sema, const Site *site, Decl *template, Partial *partial)
{
    const Source source = partial->source;
    if (is_in_system_header(sema, source.syntax) || !source.head->count)
        return;
    const Decl *defaulted = head_first_default(source.head);
    if (defaulted) {
        report_fault(sema, defaulted->loc,
                     "a partial specialization cannot have a default template argument");
        return;
    }
    if (site->scope->is_pattern || !partial_args(sema, template, partial))
        return;
    if (repeats_primary(sema, template, partial)) {
        report_fault(sema, site->loc,
                     "this partial specialization does not specialize any argument");
        return;
    }
    if (fixes_value_of_open_type(template, partial))
        report_fault(
            sema, site->loc,
            "a partial specialization cannot fix a value whose type depends on its parameters");
    for (uint32_t i = 0; i < source.head->count; i++) {
        const Decl *param = source.head->params[i];
        if (!term_can_give(partial->args, (Wanted){source.outer->levels, i})) {
            sema_error(
                sema, site->loc,
                "the template parameter '%s' of this partial specialization cannot be deduced",
                param->name ? param->name->text : "(unnamed)");
            return;
        }
    }
}
