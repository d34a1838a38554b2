// Mangling: template arguments, template parameters and constraints.
#include "abi/itanium/mangler.h"

static bool is_template_param(const Decl *param)
{
    return param && param->param.kind == PARAM_TEMPLATE;
}

// Whether it needs no brackets as a template argument.
static bool is_primary(const Term *arg)
{
    switch (arg->kind) {
    case TERM_TYPE:
    case TERM_INTEGER:
    case TERM_DECL: return true;
    case TERM_SPELLING: return arg->type != NULL;
    case TERM_ADDRESS: return type_is_reference(arg->type) && !arg->count;
    default: return false;
    }
}

// `param` is null if it is not known.
static void put_template_arg(Mangler *m, Term *arg, const Decl *param)
{
    if (arg->kind == TERM_PAREN)
        arg = arg->items[0];
    if (is_primary(arg)) {
        put_expression(m, arg);
    } else if (arg->kind == TERM_NULL) {
        put_expression(m, term_integer(m->ast, arg->type, 0));
    } else if (arg->kind == TERM_PACK) {
        put_char(m, 'J');
        put_args_and_end(m, arg, param);
    } else if (arg->kind == TERM_OWN_CLASS) {
        // It is a candidate apart from the specialisation that it stands for.
        if (!put_substitution(m, arg)) {
            put_type(m, arg->type);
            add_candidate(m, arg);
        }
    } else if (arg->kind == TERM_TEMPLATE) {
        put_decl_as_type(m, arg->decl);
    } else if (arg->kind == TERM_PARAM && is_template_param(param)) {
        put_template_template_param(m, arg);
    } else if (arg->kind == TERM_EXPANSION && is_template_param(param)) {
        put(m, "Dp");
        put_template_arg(m, arg->items[0], param);
    } else {
        put_char(m, 'X');
        put_expression(m, arg);
        put_char(m, 'E');
    }
}

void put_args_and_end(Mangler *m, const Term *list, const Decl *param)
{
    for (uint32_t i = 0; i < list->count; i++)
        put_template_arg(m, list->items[i], param);
    put_char(m, 'E');
}

// --- Constraints

// <type-constraint> ::= <name>
void put_type_constraint(Mangler *m, const Term *constraint)
{
    if (constraint->count)
        put_template_id(m, constraint->decl,
                        term_list(m->ast, TERM_LIST, constraint->items, constraint->count));
    else
        put_name(m, constraint->decl);
}

void put_requires_clause(Mangler *m, Term *clause)
{
    if (clause) {
        put_char(m, 'Q');
        put_expression(m, clause);
    }
}

void put_constrained_type(Mangler *m, Type *type, const Term *constraint)
{
    const Term *outer = m->placeholder_constraint;
    m->placeholder_constraint = constraint;
    put_type(m, type);
    m->placeholder_constraint = outer;
}

// --- Template parameters

// <template-param-decl> ::= [Tp] (Ty | Tk <type-constraint> | Tn <type>)
//                       ::= [Tp] Tt <template-param-decl>* [Q <expression>] E
static void put_param_decl(Mangler *m, const Decl *param, const SpelledParam *spelled)
{
    if (param->param.is_pack)
        put(m, "Tp");
    if (param->param.kind == PARAM_TYPE) {
        put(m, spelled->concept ? "Tk" : "Ty");
        if (spelled->concept)
            put_type_constraint(m, spelled->concept);
    } else if (param->param.kind == PARAM_VALUE) {
        put(m, "Tn");
        put_constrained_type(m, spelled->type, spelled->concept);
    } else {
        put(m, "Tt");
        const TemplateHead *head = param->param.head;
        for (uint32_t i = 0; i < head->count; i++)
            put_param_decl(m, head->params[i], &spelled->head->params[i]);
        put_requires_clause(m, spelled->head->clause);
        put_char(m, 'E');
    }
}

static const SpelledHead *spelled_head(const Decl *template)
{
    const Spelling *spelling =
        template->tmpl.kind == TEMPLATE_FUNCTION ? spelling_of(template) : NULL;
    return spelling ? spelling->head : NULL;
}

void put_written_params(Mangler *m, const Decl *template)
{
    const TemplateHead *head = template->tmpl.head;
    const SpelledHead *spelled = spelled_head(template);
    for (uint32_t i = 0; spelled && i < head->count; i++) {
        if (!head->params[i]->is_implicit)
            put_param_decl(m, head->params[i], &spelled->params[i]);
    }
    put_requires_clause(m, spelled ? spelled->clause : NULL);
}

static bool same_shape(const TemplateHead *a, const TemplateHead *b)
{
    if (!a || !b || a->count != b->count || !a->constraint != !b->constraint)
        return false;
    for (uint32_t i = 0; i < a->count; i++) {
        const TemplateParamDecl *x = &a->params[i]->param;
        const TemplateParamDecl *y = &b->params[i]->param;
        if (x->kind != y->kind || x->is_pack != y->is_pack ||
            (x->kind == PARAM_TEMPLATE && !same_shape(x->head, y->head)))
            return false;
    }
    return true;
}

// Function templates can be overloaded on their parameters, so a parameter is written out unless
// its argument tells what it is.
static bool is_implied_by(const Decl *param, const SpelledParam *spelled, const Term *arg)
{
    if (param->param.kind == PARAM_TYPE)
        return !spelled->concept;
    if (arg->kind == TERM_PACK)
        return arg->count && is_implied_by(param, spelled, arg->items[0]);
    if (param->param.kind == PARAM_VALUE)
        return !spelled->type->dependent && !spelled->type->has_placeholder;
    return arg->kind == TERM_TEMPLATE && same_shape(param->param.head, arg->decl->tmpl.head);
}

// <template-args> ::= I ([<template-param-decl>] <template-arg>)+ [Q <expression>] E
void put_template_args(Mangler *m, const Decl *template, const Term *args)
{
    const TemplateHead *head = template ? template->tmpl.head : NULL;
    bool can_be_overloaded =
        head && !(decl_is_member(template) && template->parent->cls.is_closure);
    const SpelledHead *spelled = can_be_overloaded && !m->ast->target->has_old_template_names
                                     ? spelled_head(template)
                                     : NULL;
    put_char(m, 'I');
    for (uint32_t i = 0; i < args->count; i++) {
        const Decl *param = head && i < head->count && template->tmpl.kind != TEMPLATE_CONCEPT
                                ? head->params[i]
                                : NULL;
        if (param && spelled && !is_implied_by(param, &spelled->params[i], args->items[i]))
            put_param_decl(m, param, &spelled->params[i]);
        put_template_arg(m, args->items[i], param);
    }
    put_requires_clause(m, spelled ? spelled->clause : NULL);
    put_char(m, 'E');
}
