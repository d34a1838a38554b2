// Declarations that hide another, or that say more, less or something else than they seem to.
#include "sema/warn/family.h"

#include "ast/linkage.h"
#include "sema/decl/declare.h"

// ---- Shadowing

static const Found *declared_in(Sema *sema, Scope *scope, const Decl *variable)
{
    if (scope->kind >= SCOPE_TEMPLATE && (scope->kind < SCOPE_PROTOTYPE || !scope->locals))
        return NULL;
    Found *found = map_get(scope_names(sema, scope), variable->name);
    return scope->kind == SCOPE_CLASS ? found : found_visible(found, variable->order);
}

// What a new local would hide, as far as Clang's `-Wshadow` counts it: nothing that is inherited,
// brought in by `using`, in an outer namespace, or outside a lambda.
static const Decl *find_shadowed(Sema *sema, const Scope *own, const Decl *variable)
{
    bool has_left_function = own->kind == SCOPE_FUNCTION;
    for (Scope *scope = own->parent;; scope = scope->parent) {
        const Found *found = declared_in(sema, scope, variable);
        const Decl *decl = found && !found->by_using ? found->decl : NULL;
        if (decl && scope->kind >= SCOPE_PROTOTYPE)
            return !has_left_function && decl->syntax ? decl : NULL;
        if (decl && decl->kind == DECL_FIELD)
            return own->this_type && own->this_type->decl == decl->parent ? decl : NULL;
        if (found || scope->kind == SCOPE_NAMESPACE ||
            (scope->kind == SCOPE_CLASS && scope->entity->cls.is_closure) ||
            (scope->kind == SCOPE_BLOCK && scope->entity))
            return decl;
        has_left_function |= scope->kind == SCOPE_FUNCTION;
    }
}

static const char *shadowed_noun(Sema *sema, const Decl *decl)
{
    Ast *ast = sema->ast;
    if (decl->parent->kind == DECL_FUNCTION)
        return "local variable";
    if (decl->parent == ast->global)
        return "variable in the global namespace";
    const char *kind = decl->kind == DECL_FIELD ? "field of"
                       : decl_is_member(decl)   ? "static data member of"
                                                : "variable in namespace";
    return arena_format(sema->arena, "%s '%s'", kind, print_qualified_name(ast, decl->parent));
}

void warn_if_shadowing(Sema *sema, Scope *scope, const Decl *variable)
{
    bool is_capture = !variable->syntax || (scope->kind == SCOPE_BLOCK && scope->entity);
    if (variable->kind != DECL_VARIABLE || scope->kind < SCOPE_FUNCTION || is_capture ||
        variable->parent->kind != DECL_FUNCTION || !syn_is_users(sema, variable->syntax) ||
        (variable->syntax->declarator.specifiers & SPEC_EXTERN) || !can_warn(sema) ||
        is_from_macro(sema, variable->order) ||
        (variable->is_pattern && !can_warn_in_pattern(sema)))
        return;
    const Decl *shadowed = find_shadowed(sema, scope, variable);
    if (!shadowed || (shadowed->kind != DECL_VARIABLE && shadowed->kind != DECL_FIELD) ||
        source_is_system(sema->ast->diag->sources, shadowed->loc))
        return;
    if (shadowed->kind == DECL_FIELD &&
        (variable->is_pattern ||
         (variable->var.is_parameter && variable->parent->fn.kind == FUNCTION_CONSTRUCTOR)))
        return;
    if (report(sema, loc_at(sema, variable->order), "shadow", "declaration shadows a %s",
               shadowed_noun(sema, shadowed)))
        diag_note(sema->ast->diag, loc_at(sema, shadowed->order), "previous declaration is here");
}

// ---- Arrays

void warn_if_variable_length(Sema *sema, const Decl *array, const Syn *declarator)
{
    const Syn *type = declarator->declarator.type;
    if (array->type->bound == BOUND_VARIABLE && type->kind == SYN_ARRAY_TYPE && type->type.operand)
        report(sema, loc_at(sema, first_token(type->type.operand)),
               sema->lang->cxx ? "vla-cxx-extension" : "vla", "variable length array used");
}

// ---- Functions

void warn_of_signature(Sema *sema, const Decl *function, const Syn *declarator)
{
    const Syn *type = declarator_function(declarator);
    if (!type || function->fn.kind != FUNCTION_ORDINARY)
        return;
    TokenIndex at = declarator->declarator.name->at;
    if (function->type->signature.unprototyped && token_at(sema, at + 2)->kind == TOKEN_RPAREN)
        report(sema, loc_at(sema, at + 1), "strict-prototypes",
               "a function declaration without a prototype is deprecated");
    if (!type_is_arithmetic(function->type->base) || type->function.has_trailing_result ||
        function->fn.declared_type || function->fn.overridden.count)
        return;
    for (; at && token_is_name(token_at(sema, at - 1)); at--) {
        if (token_at(sema, at - 1)->kind == KEYWORD_CONST && !is_in_macro(sema, at - 1))
            report(sema, loc_at(sema, at - 1), "ignored-qualifiers",
                   "'const' type qualifier on return type has no effect");
    }
}

// Whether the parameter could be read as a value: `T()`.
static bool looks_like_value(const Sema *sema, const Syn *param)
{
    const Syn *type = param->declarator.type;
    return !param->declarator.name && type->kind == SYN_FUNCTION_TYPE &&
           type->function.result->kind == SYN_NAME &&
           token_at(sema, type->at + 1)->kind == TOKEN_RPAREN;
}

void warn_if_vexing(Sema *sema, const Decl *function, const Syn *declarator)
{
    const Syn *type = declarator_function(declarator);
    if (!sema->lang->cxx || function->is_pattern || !type ||
        (declarator->declarator.specifiers & SPEC_EXTERN) || type_is_void(function->type->base) ||
        type_is_reference(function->type->base))
        return;
    TokenIndex opening = declarator->declarator.name->at + 1;
    TokenIndex closing = closing_bracket(sema, opening);
    if (token_at(sema, opening)->kind != TOKEN_LPAREN ||
        token_at(sema, closing + 1)->kind != TOKEN_SEMICOLON)
        return;
    SynList params = type->function.params;
    if (closing == opening + 1)
        report(sema, loc_at(sema, opening), "vexing-parse",
               "empty parentheses interpreted as a function declaration");
    else if (params.count == 1 && looks_like_value(sema, params.items[0]) &&
             type_is_class(function->type->base))
        report(sema, loc_at(sema, opening), "vexing-parse",
               "parentheses were disambiguated as a function declaration");
}

void warn_if_unprototyped(Sema *sema, Decl *function)
{
    bool is_first = function->loc == loc_at(sema, function->order);
    if (is_first && function->parent->kind == DECL_NAMESPACE && !function->is_inline &&
        function->origin == ORIGIN_ORDINARY && !function->template &&
        !linkage_is_internal(sema->ast, function) &&
        !linkage_type_is_internal(sema->ast, function->type) &&
        strcmp(function->name->text, "main") != 0 && !is_in_macro(sema, function->order))
        report(sema, function->loc, "missing-prototypes", "no previous prototype for function '%s'",
               function->name->text);
}
