#include "parse/microsoft.h"

#include "parse/name.h"
#include "parse/skip.h"

#include <string.h>

Existence parse_existence_test(Parser *p, Syn **condition)
{
    const TokenIndex at = p->at;
    const bool wants_name = strcmp(current_ident(p)->text, "__if_exists") == 0;
    advance(p);
    bool saved = open_bracket(p, TOKEN_LPAREN);
    const ParsedName name = parse_whole_name(p, AS_ANYTHING);
    close_bracket(p, TOKEN_RPAREN, saved);
    if (p->kind != TOKEN_LBRACE)
        parser_missing(p, TOKEN_LBRACE);
    else if (name.syn->kind != SYN_NAME)
        parser_fail(p, name.syn->at, "expected a name");
    if (p->failed)
        return EXISTENCE_FAILS;

    if (name.meaning == NAME_DEPENDENT && sema_in_pattern(p->sema)) {
        if (condition) {
            *condition = NEW_OPERATION(p, SYN_QUERY, at, name.syn);
            (*condition)->op = OP_EXISTS;
            if (!wants_name) {
                *condition = NEW_OPERATION(p, SYN_UNARY, at, *condition);
                (*condition)->op = OP_NOT;
            }
            (*condition)->flags |= SYN_IS_DEPENDENT;
            return EXISTENCE_DEPENDS;
        }
        parser_warning(p, at, "microsoft-exists",
                       "declarations that depend on whether a dependent name exists are left out");
    } else if (wants_name == (name.meaning == NAME_DEPENDENT ? sema_name_exists(p->sema, name.syn)
                                                             : name.meaning != NAME_UNDECLARED)) {
        advance(p);
        return EXISTENCE_HOLDS;
    }
    skip_brackets(p);
    return EXISTENCE_FAILS;
}

void make_interface_member(Parser *p, Syn *declarator)
{
    SynDeclarator *parts = &declarator->declarator;
    const Names *names = &p->ast->names;
    if (p->failed || parts->type->kind != SYN_FUNCTION_TYPE || parts->heads.count ||
        (parts->specifiers & (SPEC_STATIC | SPEC_FRIEND | SPEC_TYPEDEF)))
        return;
    const Ident *name = parts->name->name.ident;
    if (name->op || name == names->constructor || name == names->destructor ||
        name == names->conversion)
        parser_error(p, declarator->at,
                     "an interface cannot have a constructor, a destructor or an operator");
    else
        parts->specifiers |= SPEC_VIRTUAL | SPEC_PURE;
}

bool is_function_name_literal(const Parser *p)
{
    if (!p->microsoft || (p->kind != KEYWORD_FUNC && p->kind != KEYWORD_PRETTY_FUNCTION))
        return false;
    return strstr(current_ident(p)->text, "__FUNC") != NULL;
}
