// The ways into the early checks.
#include "sema/validate/early.h"

// Parses what waited for the end of a class.
static void parse_deferred_parts(Sema *sema, Syn *syn)
{
    const Syn *function = declarator_function(syn);
    for (uint32_t i = 0; function && i < function->function.params.count; i++) {
        if (function->function.params.items[i]->kind == SYN_DECLARATOR)
            sema_parsed(sema, function->function.params.items[i]->declarator.init);
    }
    sema_parsed(sema, syn->declarator.body);
    sema_parsed(sema, syn->declarator.init);
}

static bool shows_type_of_this(const Sema *sema, const Syn *syn, Scope *scope)
{
    const uint32_t specifiers = syn->declarator.specifiers;
    const bool may_get_const = sema->lang->year == 2011 && (specifiers & SPEC_CONSTEXPR);
    return scope_declaring(scope)->kind == SCOPE_CLASS &&
           !(specifiers & (SPEC_STATIC | SPEC_FRIEND)) && !declarator_has_explicit_object(syn) &&
           !may_get_const;
}

// Enters a context that has nothing of the template, and gives the one before.
static Context enter_model_context(Sema *sema, Scope *scope)
{
    const Context saved = sema->context;
    sema->context = (Context){
        .scope = scope_new(sema, SCOPE_PROTOTYPE, scope_namespace(scope)->space.inner),
        .is_unevaluated = true,
        .skips_access = true,
        .accessor = scope_entity(scope),
    };
    return saved;
}

// A local is checked with its function. Code for Microsoft's compiler relies on late checks.
static bool is_checked_early(const Sema *sema, Scope *scope)
{
    for (; scope->kind != SCOPE_NAMESPACE; scope = scope->parent) {
        if (scope->kind >= SCOPE_PROTOTYPE)
            return false;
    }
    return !sema->lang->microsoft;
}

void validate_operand(Sema *sema, Syn **place, Scope *scope, const Ident *name)
{
    if (!*place || syn_is_deferrable(sema, *place) || !is_checked_early(sema, scope))
        return;
    Map types = {0};
    Early early = {.sema = sema,
                   .lexical = scope,
                   .name = name,
                   .first_local = NO_HORIZON,
                   .may_be_unevaluated = true,
                   .types = &types};
    const Context saved = enter_model_context(sema, scope);
    early_value(&early, place);
    sema->context = saved;
}

void validate_concept(Sema *sema, Syn *syn, Scope *scope)
{
    validate_constraint(sema, syn->declarator.init);
    validate_operand(sema, &syn->declarator.init, scope, NULL);
}

void validate_head_operands(Sema *sema, TemplateHead *head, Scope *scope, const Ident *name)
{
    for (uint32_t i = 0; i < head->count; i++) {
        SynDeclarator *param = &head->params[i]->syntax->declarator;
        validate_operand(sema, &param->type, scope, name);
        if (head->params[i]->param.kind != PARAM_TEMPLATE)
            validate_operand(sema, &param->init, scope, name);
    }
    if (head->clause)
        validate_operand(sema, &head->constraint, scope, name);
}

void validate_templated(Sema *sema, Syn *syn, Scope *scope)
{
    parse_deferred_parts(sema, syn);
    if (scope_declaring(scope)->kind >= SCOPE_PROTOTYPE || sema->lang->microsoft)
        return;
    const Syn *function = declarator_function(syn);
    const bool has_body = syn->declarator.body != NULL;
    Map types = {0};
    Early early = {.sema = sema,
                   .lexical = scope,
                   .name = syn->declarator.name ? syn->declarator.name->name.ident : NULL,
                   .is_friend = syn->declarator.specifiers & SPEC_FRIEND,
                   .first_local = has_body ? syn->at : NO_HORIZON,
                   .types = &types};
    if (has_body && shows_type_of_this(sema, syn, scope)) {
        early.cls = scope_entity(scope);
        early.this_quals = function->function.signature.this_quals;
    }
    for (const Scope *around = scope; around; around = around->parent)
        early.has_local_operators |= around->kind >= SCOPE_FUNCTION;
    early.lacks_this = has_body && ((syn->declarator.specifiers & (SPEC_STATIC | SPEC_FRIEND)) ||
                                    scope_declaring(scope)->kind == SCOPE_NAMESPACE);
    const Context saved = enter_model_context(sema, scope);
    if (function && scope_declaring(scope)->kind == SCOPE_NAMESPACE &&
        !syn->declarator.name->name.qualifier)
        early_check_parameters(&early, syn, function->function.params);
    early.may_be_unevaluated = true;
    for (uint32_t i = 0; !early.is_friend && i < syn->declarator.heads.count; i++)
        validate_head_operands(sema, syn->declarator.heads.items[i], scope, early.name);
    early_value(&early, &syn->declarator.constraint);
    early.may_be_unevaluated = false;
    early_declarator(&early, syn);
    sema->context = saved;
}
