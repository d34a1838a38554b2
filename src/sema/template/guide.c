// Class template argument deduction ([over.match.class.deduct]).
//
// An implicit guide is a function template whose parameters are the class's followed by the
// constructor's, and whose syntax is the constructor's own.
#include "sema/template/guide.h"

#include "sema/decl/declare.h"
#include "sema/overload/conversion.h"

static TemplateHead *class_head(const Decl *template)
{
    TemplateHead *defining = template->tmpl.facts->body->cls.source->head;
    return defining ? defining : template->tmpl.head;
}

// The class that a guide deduces; an error type while some argument is missing.
static Type *guided_type(Sema *sema, Decl *template, Term **args)
{
    uint32_t count = template->tmpl.head->count;
    for (uint32_t i = 0; i < count; i++) {
        if (!args[i])
            return sema->error->type;
    }
    Term *list = term_list(sema->ast, TERM_LIST, args, count);
    if (!list->dependent)
        return class_specialization(sema, template, list)->type;
    Term *head = term_of_decl(sema->ast, TERM_TEMPLATE, NULL, template);
    return type_intern(sema->ast, &(Type){.kind = TYPE_SPECIALIZATION, .head = head, .term = list});
}

Scope *guide_scope(Sema *sema, Decl *guide, Term **args)
{
    Decl *template = guide->tmpl.facts->guided;
    Decl *phantom = decl_new(sema->ast, DECL_CLASS, template->name, template->parent, guide->loc);
    phantom->type = guided_type(sema, template, args);
    phantom->template = template;
    phantom->pattern = template->tmpl.facts->body;
    phantom->cls.state = STATE_COMPLETE;
    phantom->cls.instance = instance_new(sema, phantom->pattern, guide->loc);
    phantom->cls.instance->is_phantom = true;
    Scope *scope = scope_of_class(sema, phantom,
                                  scope_bind(sema, template->scope, class_head(template), args));
    if (!guide->syntax || !guide->syntax->declarator.heads.count)
        return scope;
    return scope_bind(sema, scope, guide->syntax->declarator.heads.items[0],
                      args + template->tmpl.head->count);
}

Type *guide_signature(Sema *sema, Decl *guide, Term **args, DefaultArgument **defaults)
{
    Type *result = guided_type(sema, guide->tmpl.facts->guided, args);
    if (!guide->syntax)
        return type_function(sema->ast, result, &result, guide->tmpl.facts->most_count,
                             (Signature){0});
    Type *type = check_signature(sema, guide->syntax, NULL, defaults);
    return type_is_error(type) ? type : type_with_base(sema->ast, type, result);
}

static Syn *both_constraints(Sema *sema, Syn *left, Syn *right)
{
    if (!left || !right)
        return left ? left : right;
    Syn *both = syn_new(sema->arena, SYN_BINARY, left->at);
    both->op = OP_AND;
    both->operands =
        (SynList){arena_copy(sema->arena, (Syn *[]){left, right}, 2 * sizeof(Syn *)), 2};
    return both;
}

Decl *implicit_guide(Sema *sema, Decl *template, Syn *constructor, uint32_t count)
{
    TemplateHead *outer = class_head(template), *head = arena_new(sema->arena, TemplateHead);
    TemplateHead *inner = constructor && constructor->declarator.heads.count
                              ? constructor->declarator.heads.items[0]
                              : NULL;
    head->count = outer->count + (inner ? inner->count : 0);
    head->params = arena_array(sema->arena, Decl *, head->count);
    Source *defaults = arena_array(sema->arena, Source, head->count);
    for (uint32_t i = 0; i < head->count; i++) {
        head->params[i] = i < outer->count ? outer->params[i] : inner->params[i - outer->count];
        if (i >= outer->count)
            defaults[i].syntax = head->params[i]->syntax->declarator.init;
        else if (template->tmpl.facts->defaults)
            defaults[i] = template->tmpl.facts->defaults[i];
    }
    head->constraint = both_constraints(sema, outer->constraint, inner ? inner->constraint : NULL);
    Source source = {constructor, head, template->scope};
    Decl *guide = constructor ? function_template_new(sema, template->name, source)
                              : template_new(sema, TEMPLATE_FUNCTION, template->name, source);
    guide->access = ACCESS_PUBLIC;
    guide->tmpl.facts->guided = template;
    guide->tmpl.facts->defaults = defaults;
    if (!constructor)
        guide->tmpl.facts->least_count = guide->tmpl.facts->most_count = count;
    return guide;
}

static void add_implicit_guide(Sema *sema, Decl *template, Syn *constructor, uint32_t count)
{
    TemplateFacts *facts = template->tmpl.facts;
    facts->guides =
        found_new(sema, implicit_guide(sema, template, constructor, count), facts->guides);
}

static void add_implicit_guides(Sema *sema, Decl *template)
{
    Decl *body = template->tmpl.facts->body;
    pattern_require_body(sema, body);
    template->tmpl.facts->has_implicit_guides = true;
    bool has_constructor = false;
    vec_each (member, body->cls.source->members) {
        if ((*member)->name != sema->ast->names.constructor || (*member)->kind == DECL_USING)
            continue;
        has_constructor = true;
        add_implicit_guide(sema, template, (*member)->syntax, 0);
    }
    if (!has_constructor)
        add_implicit_guide(sema, template, NULL, 0);
    add_implicit_guide(sema, template, NULL, 1);
}

static bool is_specialization_of(Sema *sema, Type *type, const Decl *template)
{
    if (!type_is_class(type) || type->decl->template == template)
        return type_is_class(type);
    type_is_complete(sema, type, 0);
    vec_each (base, type->decl->cls.bases) {
        if (is_specialization_of(sema, base->cls->type, template))
            return true;
    }
    return false;
}

static Expr *without_designators(Sema *sema, Expr *list)
{
    Expr *plain = expr_copy(sema->ast, list);
    plain->list = (ExprVec){0};
    vec_each (item, list->list)
        vec_push(sema->arena, &plain->list,
                 (*item)->kind == EXPR_DESIGNATED ? (*item)->designated.value : *item);
    return plain;
}

// The guides of a class template, with the aggregate deduction candidate for these initialisers.
static Found *class_guides(Sema *sema, Decl *template, Expr **args, uint32_t count, bool is_list)
{
    TemplateFacts *facts = template->tmpl.facts;
    if (!facts->has_implicit_guides)
        add_implicit_guides(sema, template);
    bool may_be_aggregate = sema->lang->year >= 2020;
    for (Found *guide = facts->guides; guide; guide = guide->next)
        may_be_aggregate &= guide->decl->kind == DECL_TEMPLATE && !guide->decl->syntax;
    ExprVec items = is_list ? args[0]->list : (ExprVec){args, count, count};
    Decl *candidate = may_be_aggregate ? aggregate_guide(sema, template, items, is_list) : NULL;
    return candidate ? found_new(sema, candidate, facts->guides) : facts->guides;
}

Type *deduce_class(Sema *sema, Decl *template, Expr **args, uint32_t count, bool is_copy,
                   SourceLoc loc)
{
    Decl *underlying = template->tmpl.kind == TEMPLATE_ALIAS && sema->lang->year >= 2020
                           ? aliased_template(sema, template, loc)
                           : template;
    if (!underlying || underlying->tmpl.kind != TEMPLATE_CLASS)
        return error_type(sema, loc, "'%s' requires template arguments", template->name->text);
    bool is_list = count == 1 && args[0]->kind == EXPR_BRACED && !args[0]->is_parenthesized;
    Found *guides = class_guides(sema, underlying, args, count, is_list);
    if (is_list)
        args =
            arena_copy(sema->arena, &(Expr *){without_designators(sema, args[0])}, sizeof(Expr *));
    if (underlying != template) {
        Found *direct = alias_guides(sema, template, guides, args, count, NULL, loc);
        guides = is_list ? alias_guides(sema, template, guides, args[0]->list.items,
                                        args[0]->list.count, direct, loc)
                         : direct;
    }
    CandidateSet set = {.args = args, .count = count, .loc = loc};
    OverloadResult result;
    if (is_list && args[0]->list.count == 1 &&
        is_specialization_of(sema, args[0]->list.items[0]->type, underlying)) {
        set.args = args[0]->list.items;
        is_list = is_copy = false;
    }
    if (is_list) {
        set.count = 0;
        result = overload_pick_for_list(sema, &set, NULL, guides, args, 0);
    } else {
        overload_add_initializers(sema, &set, NULL, guides, is_copy ? CONSTRUCT_NO_EXPLICIT : 0);
        result = overload_pick(sema, &set);
    }
    if (result.best)
        return result.best->function->type->base;
    Type *inherited = result.status == OVERLOAD_NO_VIABLE && sema->lang->year >= 2023
                          ? deduce_through_bases(sema, underlying, args, count, is_copy, loc)
                          : NULL;
    if (inherited &&
        (underlying == template || alias_arguments_for(sema, template, inherited, loc)))
        return inherited;
    overload_report(
        sema, &set, result,
        arena_format(sema->arena, "constructor or deduction guide for '%s'", template->name->text));
    return sema->error->type;
}
