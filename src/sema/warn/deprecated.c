// Uses of what is deprecated, outside whatever is deprecated itself.
#include "sema/warn/family.h"

#include "sema/lookup.h"

static bool is_deprecated(const Sema *sema, const Decl *decl)
{
    return decl_has_attribute(decl, ATTR_DEPRECATED) || written_attribute(sema, decl, "deprecated");
}

static bool is_inside_deprecated(const Sema *sema, const Decl *context)
{
    while (context && !is_deprecated(sema, context))
        context = context->kind == DECL_CLASS && context->cls.context ? context->cls.context
                                                                      : context->parent;
    return context != NULL;
}

static void report_use(Sema *sema, SourceLoc loc, const Decl *decl, const Decl *marked)
{
    const Syn *attribute = marked->attributes && marked->attributes->deprecation
                               ? marked->attributes->deprecation
                               : written_attribute(sema, marked, "deprecated");
    if (report(sema, loc, "deprecated-declarations", "'%s' is deprecated%s",
               print_name(sema->ast, (Decl *)decl), attribute_message(sema, attribute)))
        diag_note(sema->ast->diag, attribute ? syn_loc(sema, attribute) : decl->loc,
                  "it is marked deprecated here");
}

static void report_in_code(Pass *pass, const Decl *decl, SourceLoc loc)
{
    // A template may have been written before a later declaration added the attribute.
    if (!is_inside_deprecated(pass->sema, pass->function ? pass->function : pass->initialized) &&
        (!pass->is_instantiation || written_attribute(pass->sema, decl, "deprecated")))
        report_use(pass->sema, loc, decl, decl);
}

void warn_of_deprecated_function(Pass *pass, const Decl *function, const Expr *use)
{
    const Syn *address = use->kind == EXPR_MEMBER_ADDRESS ? own_syntax(use, SYN_UNARY) : NULL;
    report_in_code(pass, function,
                   address ? syn_loc(pass->sema, address->operands.items[0]) : use->loc);
}

void warn_of_deprecated_destructor(Pass *pass, Type *type, SourceLoc loc)
{
    const Decl *destructor = type_is_class(type) ? type->decl->cls.destructor : NULL;
    if (destructor && decl_has_attribute(destructor, ATTR_DEPRECATED))
        report_in_code(pass, destructor, loc);
}

void warn_of_deprecated_designators(Pass *pass, const Decl *cls, const Syn *braces)
{
    vec_each (item, braces->operands) {
        const Syn *name = (*item)->kind == SYN_DESIGNATED && (*item)->op == OP_DOT
                              ? (*item)->operands.items[0]
                              : NULL;
        vec_each (field, cls->cls.fields) {
            if (name && (*field)->name == name->name.ident &&
                decl_has_attribute(*field, ATTR_DEPRECATED))
                report_in_code(pass, *field, syn_loc(pass->sema, name));
        }
    }
}

void warn_note_deprecation(Sema *sema, const Decl *decl)
{
    sema->warnings->has_deprecated_fields |= decl->kind == DECL_FIELD;
    if (decl->kind != DECL_FUNCTION && decl->kind != DECL_VARIABLE)
        return;
    Ident *name = decl->name == sema->ast->names.constructor ? decl->parent->name : decl->name;
    if (name)
        *map_slot(sema->arena, &sema->warnings->deprecated_names, name) = name;
}

static bool ends_declarator(const Token *token)
{
    return token->kind == TOKEN_SEMICOLON || token->kind == TOKEN_LBRACE ||
           token->kind == TOKEN_RBRACE || token->kind == TOKEN_EOF;
}

// A type is named before the declaration that it is part of exists. So this looks among the tokens
// for the attribute, and outside bodies for a name that may be declared again.
static bool may_declare_deprecated(const Sema *sema, TokenIndex use)
{
    TokenIndex first = use;
    while (first && !ends_declarator(token_at(sema, first - 1)))
        first--;
    bool may_redeclare = !sema->context.scope->function && !sema->context.initialized;
    if (may_redeclare && token_at(sema, use + 1)->kind == TOKEN_SCOPE)
        return true;
    for (TokenIndex at = first; !ends_declarator(token_at(sema, at)); at++) {
        const Token *token = token_at(sema, at);
        if (token_spells(token, "deprecated") ||
            (may_redeclare && at != use &&
             (token->kind == KEYWORD_OPERATOR ||
              (token->ident && map_get(&sema->warnings->deprecated_names, token->ident)))))
            return true;
        // What follows are its parameters, or the arguments of its initialiser.
        may_redeclare &= !(token->kind == TOKEN_IDENT && token[1].kind == TOKEN_LPAREN &&
                           token[2].kind != TOKEN_STAR && token[2].kind != TOKEN_AMP && at < use &&
                           at > first && token[-1].kind != TOKEN_LPAREN &&
                           ends_declarator(token_at(sema, closing_bracket(sema, at + 1) + 1)));
    }
    return false;
}

void warn_if_deprecated(Sema *sema, TokenIndex use, const Decl *decl)
{
    const Context *context = &sema->context;
    const Decl *marked = decl->kind == DECL_ENUMERATOR && !decl->attributes ? decl->parent : decl;
    // After `struct`, a typedef may be found for the class that has its name.
    if (decl->kind == DECL_TYPEDEF && use && token_at(sema, use - 1)->kind == KEYWORD_STRUCT)
        return;
    if (context->is_trapping || context->scope->is_dependent || decl_is_function_like(decl) ||
        !is_deprecated(sema, marked) || !can_warn(sema) ||
        is_inside_deprecated(sema, scope_entity(context->scope)) ||
        is_inside_deprecated(sema, context->initialized) || may_declare_deprecated(sema, use))
        return;
    report_use(sema, loc_at(sema, use + (token_at(sema, use + 1)->kind == TOKEN_SCOPE)), decl,
               marked);
}

// C++20 wants `[=, this]`.
void warn_if_this_is_captured(Pass *pass, const Decl *closure, const Syn *lambda)
{
    if (lambda->lambda.default_capture != TOKEN_ASSIGN || pass->sema->lang->year < 2020)
        return;
    vec_each (capture, lambda->lambda.captures) {
        if (capture->name->kind == SYN_THIS || capture->name->kind == SYN_DECLARATOR)
            return;
    }
    vec_each (field, closure->cls.fields) {
        if (!(*field)->field.captured && closure->cls.call_operator->kind == DECL_FUNCTION)
            report(pass->sema, (*field)->loc, "deprecated-this-capture",
                   "implicit capture of 'this' with a capture default of '=' is deprecated");
    }
}
