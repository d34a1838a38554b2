// Class template argument deduction ([over.match.class.deduct]), and `std::initializer_list`.
//
// An implicit guide is a function template whose parameters are the class's followed by the
// constructor's, and whose syntax is the constructor's own.
#include "sema/decl/declare.h"
#include "sema/overload/conversion.h"
#include "sema/template/constraint.h"
#include "sema/template/deduce.h"

static bool is_initializer_list(Sema *sema, Decl *template)
{
    if (!sema->initializer_list && template && decl_is_in_std(template, "initializer_list"))
        sema->initializer_list = template;
    return template && template == sema->initializer_list;
}

Type *initializer_list_element(Sema *sema, Type *type)
{
    Term *args = NULL;
    if (type_is_class(type) && is_initializer_list(sema, type->decl->template))
        args = type->decl->args;
    else if (type->kind == TYPE_SPECIALIZATION && type->head->kind == TERM_TEMPLATE &&
             is_initializer_list(sema, type->head->decl))
        args = type->term;
    return args && args->count == 1 ? args->items[0]->type : NULL;
}

Type *initializer_list_of(Sema *sema, Type *element, SourceLoc loc)
{
    Decl *template = sema_find_std(sema, "initializer_list");
    if (!template || template->kind != DECL_TEMPLATE)
        return error_type(sema, loc,
                          "'std::initializer_list' is not declared; include <initializer_list>");
    Term *arg = term_of_type(sema->ast, element);
    return template_apply_type(sema, template, term_list(sema->ast, TERM_LIST, &arg, 1), loc);
}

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

// With no `constructor`, the guide takes `count` objects of the class.
static void add_implicit_guide(Sema *sema, Decl *template, Syn *constructor, uint32_t count)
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
    template->tmpl.facts->guides = found_new(sema, guide, template->tmpl.facts->guides);
}

// A base or field of an aggregate, as the parameter that its initialiser is matched with.
static Syn *element_parameter(Sema *sema, Syn *element)
{
    Syn *param = syn_new(sema->arena, SYN_DECLARATOR, element->at);
    if (element->kind == SYN_EXPANSION) {
        param->flags = SYN_IS_PACK;
        param->declarator.packs = element->expansion.packs;
        element = element->expansion.pattern;
    }
    Syn *type = element->kind == SYN_BASE ? element->type.inner : element->declarator.type;
    if (type->kind == SYN_ARRAY_TYPE) {
        Syn *constant = syn_new(sema->arena, SYN_QUALIFIED_TYPE, type->at);
        constant->type.inner = type;
        constant->type.quals = QUAL_CONST;
        type = syn_new(sema->arena, SYN_REFERENCE_TYPE, type->at);
        type->op = TYPE_LVALUE_REF;
        type->type.inner = constant;
    }
    param->declarator.type = type;
    return param;
}

// The aggregate deduction candidates: one for each number of leading elements.
static void add_aggregate_guides(Sema *sema, Decl *template, const ClassPattern *source)
{
    VEC(Syn *) params = {0};
    vec_each (base, source->bases)
        vec_push(sema->arena, &params, element_parameter(sema, *base));
    vec_each (member, source->members) {
        if ((*member)->kind != DECL_FIELD || !(*member)->name)
            continue;
        if ((*member)->access != ACCESS_PUBLIC)
            return;
        vec_push(sema->arena, &params, element_parameter(sema, (*member)->syntax));
    }
    for (uint32_t count = 1; count <= params.count; count++) {
        Syn *function = syn_new(sema->arena, SYN_FUNCTION_TYPE, source->tag->at);
        function->function.params = (SynList){params.items, count};
        function->function.result = syn_new(sema->arena, SYN_BASIC_TYPE, function->at);
        function->function.result->op = TYPE_VOID;
        Syn *constructor = syn_new(sema->arena, SYN_DECLARATOR, function->at);
        constructor->declarator.type = function;
        add_implicit_guide(sema, template, constructor, 0);
    }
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
    if (!has_constructor && !template->tmpl.facts->guides && sema->lang->year >= 2020)
        add_aggregate_guides(sema, template, body->cls.source);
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

// Deduces the class that the alias stands for, which must then be one that the alias can name.
static Type *deduce_through_alias(Sema *sema, Decl *alias, Expr **args, uint32_t count,
                                  bool is_copy, SourceLoc loc)
{
    Type *pattern = template_apply_alias(sema, alias, head_as_args(sema, alias->tmpl.head, 0), loc);
    if (pattern->kind != TYPE_SPECIALIZATION || pattern->head->kind != TERM_TEMPLATE)
        return error_type(sema, loc, "'%s' requires template arguments", alias->name->text);
    Type *type = deduce_class(sema, pattern->head->decl, args, count, is_copy, loc);
    if (type_is_error(type))
        return type;
    Deduction d;
    deduction_start(&d, sema, alias->tmpl.head, loc);
    Context saved = sema_begin_trap(sema);
    Term *own = deduce_type(&d, pattern, type, 0) ? deduction_finish(&d, alias) : NULL;
    bool matches = own && template_check_constraints(sema, alias, own->items, loc) &&
                   template_apply_alias(sema, alias, own, loc) == type;
    if (sema_end_trap(sema, saved) && matches)
        return type;
    return error_type(sema, loc,
                      "the initializer gives '%s', and deducing other arguments through the alias "
                      "'%s' is not supported",
                      print_type(sema->ast, type), alias->name->text);
}

Type *deduce_class(Sema *sema, Decl *template, Expr **args, uint32_t count, bool is_copy,
                   SourceLoc loc)
{
    if (template->tmpl.kind == TEMPLATE_ALIAS && sema->lang->year >= 2020)
        return deduce_through_alias(sema, template, args, count, is_copy, loc);
    if (template->tmpl.kind != TEMPLATE_CLASS)
        return error_type(sema, loc, "'%s' requires template arguments", template->name->text);
    TemplateFacts *facts = template->tmpl.facts;
    if (!facts->has_implicit_guides)
        add_implicit_guides(sema, template);
    bool is_list = count == 1 && args[0]->kind == EXPR_BRACED && !args[0]->is_parenthesized;
    CandidateSet set = {.args = args, .count = count, .loc = loc};
    OverloadResult result;
    if (is_list && args[0]->list.count == 1 &&
        is_specialization_of(sema, args[0]->list.items[0]->type, template)) {
        set.args = args[0]->list.items;
        is_list = is_copy = false;
    }
    if (is_list) {
        set.count = 0;
        args =
            arena_copy(sema->arena, &(Expr *){without_designators(sema, args[0])}, sizeof(Expr *));
        result = overload_pick_for_list(sema, &set, NULL, facts->guides, args, 0);
    } else {
        overload_add_initializers(sema, &set, NULL, facts->guides,
                                  is_copy ? CONSTRUCT_NO_EXPLICIT : 0);
        result = overload_pick(sema, &set);
    }
    if (result.best)
        return result.best->function->type->base;
    overload_report(
        sema, &set, result,
        arena_format(sema->arena, "constructor or deduction guide for '%s'", template->name->text));
    return sema->error->type;
}
