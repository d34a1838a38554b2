#include "sema/template/spelling.h"

#include "abi/mangle.h"
#include "sema/decl/declare.h"
#include "sema/template/constraint.h"

// What to look for in a dependent type: a template parameter of one of the outermost `levels` or,
// if that is 0, any expression but a parameter.
typedef struct {
    uint32_t levels;
} Sought;

static bool type_has(const Type *type, Sought sought);

static bool term_has(const Term *term, Sought sought)
{
    if (!term || !term->dependent)
        return false;
    if (term->kind == TERM_PARAM)
        return term->depth < sought.levels;
    bool is_list =
        term->kind == TERM_LIST || term->kind == TERM_PACK || term->kind == TERM_EXPANSION;
    if (!sought.levels && !is_list && term->kind != TERM_TYPE)
        return true;
    for (uint32_t i = 0; i < term->count; i++) {
        if (term_has(term->items[i], sought))
            return true;
    }
    return term->type && type_has(term->type, sought);
}

static bool type_has(const Type *type, Sought sought)
{
    if (!type->dependent)
        return false;
    if (term_has(type->term, sought))
        return true;
    switch (type->kind) {
    case TYPE_PARAM: return type->depth < sought.levels;
    case TYPE_SPECIALIZATION: return term_has(type->head, sought);
    case TYPE_MEMBER_POINTER: return type_has(type->owner, sought) || type_has(type->base, sought);
    case TYPE_FUNCTION:
        for (uint64_t i = 0; i < type->count; i++) {
            if (type_has(type->params[i], sought))
                return true;
        }
        return type_has(type->base, sought);
    default: return type->base && type_has(type->base, sought);
    }
}

static Context begin_spelling(Sema *sema, Scope *scope)
{
    Context saved = sema_begin_trap(sema);
    sema->context.scope = scope;
    sema->context.keeps_spelling = sema->context.skips_access = true;
    return saved;
}

// The concept before the `auto` at the heart of a type, or null.
static Syn *placeholder_concept(const Syn *type)
{
    while (type && type->kind > SYN_BASIC_TYPE && type->kind < SYN_DECLTYPE)
        type = type->type.inner;
    return type && type->kind == SYN_BASIC_TYPE ? type->type.operand : NULL;
}

// `outer` is the scope around the list. Constraints are spelled in `constraint_outer`, or left out
// if that is null.
static SpelledHead *spell_head(Sema *sema, TemplateHead *head, Scope *outer,
                               Scope *constraint_outer)
{
    SpelledHead *spelled = arena_new(sema->arena, SpelledHead);
    spelled->params = arena_array(sema->arena, SpelledParam, head->count);
    Scope *inner = scope_bind(sema, outer, head, NULL);
    Scope *constraint_inner =
        constraint_outer ? scope_bind(sema, constraint_outer, head, NULL) : NULL;
    for (uint32_t i = 0; i < head->count; i++) {
        const Decl *param = head->params[i];
        Syn *type = param->param.kind == PARAM_VALUE ? param->syntax->declarator.type : NULL;
        Context saved = begin_spelling(sema, inner);
        if (type)
            spelled->params[i].type = type_decayed(sema->ast, check_type(sema, type));
        if (param->param.head)
            spelled->params[i].head = spell_head(sema, param->param.head, inner, constraint_inner);
        Syn *concept = type ? placeholder_concept(type) : param->param.concept;
        sema->context.scope = constraint_inner;
        if (concept && constraint_inner)
            spelled->params[i].concept = spell_type_constraint(sema, concept);
        sema_end_trap(sema, saved);
    }
    if (head->clause && constraint_inner) {
        Context saved = begin_spelling(sema, constraint_inner);
        spelled->clause = expression_term(sema, head->clause);
        sema_end_trap(sema, saved);
    }
    return spelled;
}

// Constraints get no arguments of the templates around them, so they are spelled in the pattern.
// Null inside an instance of a function, whose pattern's scope is gone.
static Scope *pattern_scope(Scope *scope)
{
    const Decl *cls = scope->kind == SCOPE_CLASS ? scope->entity : NULL;
    if (cls && cls->pattern)
        return cls->pattern->cls.inner;
    for (const Scope *outer = scope; outer; outer = outer->parent) {
        if (outer->kind == SCOPE_TEMPLATE && outer->args)
            return NULL;
    }
    return scope;
}

// [temp.friend]: such a friend is another function in each class.
static bool depends_on_class(const Spelling *spelling, const TemplateHead *head, uint32_t levels)
{
    if (!head)
        return spelling->clause != NULL;
    Sought outer = {levels};
    bool depends = term_has(spelling->clause, outer) || term_has(spelling->head->clause, outer);
    for (uint32_t i = 0; i < head->count; i++)
        depends |= term_has(spelling->head->params[i].concept, outer);
    return depends;
}

// `decl` is a function template or a function.
static Spelling *spell_constraints(Sema *sema, Decl *decl)
{
    Spelling *spelling = arena_new(sema->arena, Spelling);
    TemplateHead *head = decl->kind == DECL_TEMPLATE ? decl->tmpl.head : NULL;
    Scope *outer = sema->ast->target->has_old_template_names ? NULL : pattern_scope(decl->scope);
    if (head)
        spelling->head = spell_head(sema, head, decl->scope, outer);
    if (!outer)
        return spelling;
    Syn *function = declarator_function(decl->syntax);
    Syn *concept = placeholder_concept(function->function.result);
    Syn *clause = trailing_constraint(decl->syntax);
    Context saved = begin_spelling(sema, head ? scope_bind(sema, outer, head, NULL) : outer);
    if (concept || clause)
        open_constraint_parameters(sema, function);
    if (concept)
        spelling->result_concept = spell_type_constraint(sema, concept);
    if (clause)
        spelling->clause = expression_term(sema, clause);
    sema_end_trap(sema, saved);
    if ((decl->syntax->declarator.specifiers & SPEC_FRIEND) && outer->levels &&
        decl->scope->kind == SCOPE_CLASS && depends_on_class(spelling, head, outer->levels))
        spelling->befriender = decl->scope->entity;
    return spelling;
}

static bool has_pack(const TemplateHead *head)
{
    for (uint32_t i = 0; i < head->count; i++) {
        if (head->params[i]->is_pack)
            return true;
    }
    return false;
}

static void spell_template(Sema *sema, Decl *template)
{
    Decl *generic = template_generic(sema, template);
    if (!generic || generic->kind != DECL_FUNCTION || generic->fn.spelling)
        return;
    Frame frame;
    sema_enter(sema, &frame, template->scope, template, template->loc);
    Spelling *spelling = generic->fn.spelling = spell_constraints(sema, template);
    if (has_pack(template->tmpl.head) || type_has(generic->type, (Sought){0})) {
        Context saved = begin_spelling(sema, template_scope(sema, template, NULL));
        Type *type = check_signature(sema, template->syntax, template->parent, NULL);
        if (sema_end_trap(sema, saved) && !type_is_error(type))
            spelling->type = type;
    }
    sema_leave(sema, &frame);
}

void spell_signature(Sema *sema, Decl *function)
{
    while (function->kind == DECL_FUNCTION && function->fn.inherited)
        function = function->fn.inherited;
    Decl *decl = function->template ? function->template : function;
    if ((decl->kind != DECL_TEMPLATE && !trailing_constraint(decl->syntax)) || !decl->syntax ||
        !declarator_function(decl->syntax) || !mangle_shows_spelling(sema->ast))
        return;
    if (decl->kind == DECL_TEMPLATE) {
        spell_template(sema, decl);
    } else if (!decl->fn.spelling) {
        Frame frame;
        sema_enter(sema, &frame, decl->scope, decl, decl->loc);
        decl->fn.spelling = spell_constraints(sema, decl);
        sema_leave(sema, &frame);
    }
}

const void *spelled_lambda_key(Sema *sema, const Decl *template, Type *parameters)
{
    Ast *ast = sema->ast;
    const Decl *generic = template->tmpl.generic;
    if (!generic || generic->kind != DECL_FUNCTION || !generic->fn.spelling)
        return parameters;
    const SpelledHead *spelled = generic->fn.spelling->head;
    const TemplateHead *head = template->tmpl.head;
    TermVec parts = {0};
    for (uint32_t i = 0; i < head->count && !head->params[i]->is_implicit; i++) {
        Term *concept = spelled->params[i].concept;
        const Term shape = {.kind = TERM_LIST,
                            .op = head->params[i]->param.kind,
                            .depth = head->params[i]->is_pack,
                            .type = spelled->params[i].type};
        vec_push(sema->arena, &parts, term_intern(ast, &shape, &concept, concept != NULL));
    }
    if (spelled->clause)
        vec_push(sema->arena, &parts, spelled->clause);
    if (!parts.count)
        return parameters;
    return term_intern(ast, &(Term){.kind = TERM_LIST, .type = parameters}, parts.items,
                       parts.count);
}
