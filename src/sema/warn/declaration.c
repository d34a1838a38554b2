// Declarations that say more, less or something else than they seem to.
#include "sema/warn/extension.h"
#include "sema/warn/family.h"

#include "ast/linkage.h"
#include "sema/decl/declare.h"

// ---- Arrays

void warn_if_variable_length(Sema *sema, const Decl *array, const Syn *declarator)
{
    const Language *lang = sema->lang;
    const Syn *type = declarator->declarator.type;
    if (array->type->bound != BOUND_VARIABLE || type->kind != SYN_ARRAY_TYPE || !type->type.operand)
        return;
    TokenIndex at = first_token(type->type.operand);
    if (lang->cxx ? lang->gnu : lang->year < 1999)
        report_extension(sema, at, lang->cxx ? "vla-cxx-extension" : "vla-extension",
                         "a variable length array");
    else
        report(sema, loc_at(sema, at), lang->cxx ? "vla-cxx-extension" : "vla",
               "variable length array used");
}

// ---- Functions

void warn_of_signature(Sema *sema, const Decl *function, const Syn *declarator)
{
    const Syn *type = declarator_function(declarator);
    if (!type || function->fn.kind != FUNCTION_ORDINARY)
        return;
    TokenIndex at = declarator->declarator.name->at;
    if (function->type->signature.unprototyped && !is_excused(sema, at) &&
        token_at(sema, at + 2)->kind == TOKEN_RPAREN)
        report_as(sema, loc_at(sema, at + 1), WARNING_PEDANTIC, "strict-prototypes",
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
