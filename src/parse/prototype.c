#include "parse/prototype.h"

#include "parse/ambiguity.h"
#include "parse/attribute.h"
#include "parse/constraint.h"
#include "parse/declarator.h"
#include "parse/expression.h"
#include "parse/name.h"
#include "parse/skip.h"

// ---- Parameters

static void parse_default_argument(Parser *p, Syn *param, const Prototype *prototype)
{
    param->declarator.specifiers |= SPEC_HAS_INIT | SPEC_COPY_INIT;
    param->declarator.init = prototype->is_member || prototype->is_friend
                                 ? defer_initializer(p, param)
                                 : parse_initializer_clause(p);
}

// parameter (',' parameter)* (','? '...')? | '...'
static void parse_parameters(Parser *p, SynFunction *function, const Prototype *prototype)
{
    const uint32_t mark = p->items.count;
    do {
        if (p->kind == TOKEN_ELLIPSIS)
            break;
        Syn *param = parse_parameter(p, IN_PARAMETER, prototype->auto_head);
        if (p->failed)
            break;
        sema_declare_parameter(p->sema, param);
        if (p->cxx && accept(p, TOKEN_ASSIGN))
            parse_default_argument(p, param, prototype);
        push_item(p, param);
    } while (accept(p, TOKEN_COMMA));
    if (p->kind == TOKEN_ELLIPSIS && !p->cxx && p->items.count > mark &&
        p->tokens[p->at - 1].kind != TOKEN_COMMA)
        parser_error(p, p->at, "C needs a ',' before '...'");
    function->signature.variadic = accept(p, TOKEN_ELLIPSIS);
    function->params = pop_items(p, mark);
}

static bool starts_identifier_list(Parser *p)
{
    if (p->cxx || p->kind != TOKEN_IDENT ||
        (peek(p, 1) != TOKEN_COMMA && peek(p, 1) != TOKEN_RPAREN))
        return false;
    ParsedName name = peek_name(p, AS_ANYTHING);
    return !names_type(&name);
}

// identifier (',' identifier)*
static void parse_identifier_list(Parser *p, SynFunction *function)
{
    const uint32_t mark = p->items.count;
    do {
        Syn *param = new_syn(p, SYN_DECLARATOR, p->at);
        param->declarator.type = new_basic_type(p, TYPE_INT, p->at);
        param->declarator.name = parse_name(p, AS_DECLARATOR).syn;
        push_item(p, param);
    } while (accept(p, TOKEN_COMMA));
    function->params = pop_items(p, mark);
    function->is_old_style = true;
    function->signature.unprototyped = true;
}

void parse_parameter_list(Parser *p, SynFunction *function, const Prototype *prototype)
{
    bool saved = open_bracket(p, TOKEN_LPAREN);
    if (p->kind == KEYWORD_VOID && peek(p, 1) == TOKEN_RPAREN)
        advance(p);
    else if (p->kind == TOKEN_RPAREN)
        function->signature.unprototyped = !p->cxx && p->ast->lang->year < 2023;
    else if (starts_identifier_list(p))
        parse_identifier_list(p, function);
    else
        parse_parameters(p, function, prototype);
    close_bracket(p, TOKEN_RPAREN, saved);
}

Syn *parse_requirement_parameters(Parser *p)
{
    Syn *type = new_syn(p, SYN_FUNCTION_TYPE, p->at);
    type->function.result = new_basic_type(p, TYPE_VOID, p->at);
    parse_parameter_list(p, &type->function, &(Prototype){0});
    vec_each (param, type->function.params) {
        if ((*param)->declarator.init)
            parser_error(p, (*param)->at,
                         "a parameter of a requires-expression cannot have a default argument");
    }
    return type;
}

static void describe_old_style_parameter(Parser *p, SynList params, Syn *declarator)
{
    Ident *name = declarator->declarator.name->name.ident;
    vec_each (param, params) {
        if ((*param)->declarator.name->name.ident == name) {
            if (p->tokens[(*param)->at + 1].kind != TOKEN_COMMA &&
                p->tokens[(*param)->at + 1].kind != TOKEN_RPAREN)
                parser_error(p, declarator->at, "redefinition of parameter '%s'", name->text);
            *param = declarator;
            sema_declare_parameter(p->sema, declarator);
            return;
        }
    }
    parser_error(p, declarator->at, "'%s' is not a parameter of this function", name->text);
}

void parse_old_style_parameters(Parser *p, Syn *function)
{
    Scope *outer = sema_scope(p->sema);
    const TokenIndex start = p->at;
    sema_open_prototype(p->sema);
    while (starts_specifiers(p)) {
        Specifiers specifiers = {.place = IN_PARAMETER};
        parse_specifiers(p, &specifiers);
        do {
            Syn *declarator = parse_declarator(p, &specifiers);
            if (!p->failed)
                describe_old_style_parameter(p, function->function.params, declarator);
        } while (accept(p, TOKEN_COMMA));
        expect(p, TOKEN_SEMICOLON);
    }
    sema_restore_scope(p->sema, outer);
    vec_each (param, function->function.params) {
        if (p->kind == TOKEN_LBRACE && p->ast->lang->year >= 1999 && (*param)->at < start)
            parser_warning(p, (*param)->at, "implicit-int",
                           "this parameter has no type, and defaults to 'int'");
    }
}

// ---- What follows parameters

// 'throw' '(' (type-id '...'? (',' type-id '...'?)*)? ')'
static void parse_dynamic_exceptions(Parser *p, SynFunction *function)
{
    const uint32_t mark = p->items.count;
    const TokenIndex at = p->at;
    advance(p);
    bool saved = open_bracket(p, TOKEN_LPAREN);
    if (p->microsoft && accept(p, TOKEN_ELLIPSIS)) {
        close_bracket(p, TOKEN_RPAREN, saved);
        return;
    }
    // Before C++17, `throw()` calls the unexpected handler, which `noexcept` does not.
    const bool is_cxx17 = p->ast->lang->year >= 2017;
    function->exceptions = p->kind == TOKEN_RPAREN && is_cxx17 ? THROWS_NOTHING : THROWS_LISTED;
    if (p->kind != TOKEN_RPAREN) {
        if (is_cxx17)
            parser_warning(p, at, "dynamic-exception-spec",
                           "C++17 does not allow dynamic exception specifications");
        do {
            uint32_t pack_mark = p->packs.count;
            Syn *type = parse_type_id(p);
            push_item(p, accept_expansion(p, type, pack_mark));
        } while (accept(p, TOKEN_COMMA));
    }
    close_bracket(p, TOKEN_RPAREN, saved);
    function->throws = pop_items(p, mark);
}

// 'noexcept' ('(' constant-expression ')')?
static void parse_noexcept(Parser *p, SynFunction *function, const Prototype *prototype)
{
    advance(p);
    function->exceptions = THROWS_NOTHING;
    if (p->kind != TOKEN_LPAREN)
        return;
    bool saved = open_bracket(p, TOKEN_LPAREN);
    bool is_literal =
        (p->kind == KEYWORD_TRUE || p->kind == KEYWORD_FALSE) && peek(p, 1) == TOKEN_RPAREN;
    if (!is_literal || !accept(p, KEYWORD_TRUE)) {
        function->exceptions = THROWS_CONDITIONAL;
        function->condition = prototype->is_member && !is_literal
                                  ? defer_initializer(p, prototype->owner)
                                  : parse_conditional_expression(p);
    }
    close_bracket(p, TOKEN_RPAREN, saved);
}

void parse_function_tail(Parser *p, SynFunction *function, const Prototype *prototype,
                         SynList *attributes)
{
    if (p->kind == KEYWORD_NOEXCEPT)
        parse_noexcept(p, function, prototype);
    else if (p->kind == KEYWORD_THROW)
        parse_dynamic_exceptions(p, function);
    accept_attributes(p, attributes);
    if (p->cxx && accept(p, TOKEN_ARROW)) {
        function->has_trailing_result = true;
        function->result = parse_trailing_result(p, attributes);
    }
}

// ---- Lambdas

void parse_lambda_declarator(Parser *p, Syn *call_operator, TemplateHead *head)
{
    SynDeclarator *declarator = &call_operator->declarator;
    const Prototype prototype = {.auto_head = head};
    declarator->type = new_syn(p, SYN_FUNCTION_TYPE, p->at);
    SynFunction *function = &declarator->type->function;
    function->signature.this_quals = QUAL_CONST;
    function->result = new_basic_type(p, TYPE_AUTO, call_operator->at);

    Scope *outer = sema_scope(p->sema);
    sema_open_prototype(p->sema);
    if (p->kind == TOKEN_LPAREN)
        parse_parameter_list(p, function, &prototype);
    if (function->params.count &&
        (function->params.items[0]->declarator.specifiers & SPEC_EXPLICIT))
        function->signature.this_quals = 0;
    for (;;) {
        accept_attributes(p, &declarator->attributes);
        if (p->kind == KEYWORD_MUTABLE && !function->signature.this_quals)
            parser_error(p, p->at,
                         "a lambda cannot be 'mutable' twice, or with an explicit object");
        if (accept(p, KEYWORD_MUTABLE))
            function->signature.this_quals = 0;
        else if (accept(p, KEYWORD_CONSTEXPR))
            declarator->specifiers |= SPEC_CONSTEXPR;
        else if (accept(p, KEYWORD_STATIC))
            declarator->specifiers |= SPEC_STATIC;
        else if (accept(p, KEYWORD_CONSTEVAL))
            declarator->specifiers |= SPEC_CONSTEVAL;
        else
            break;
    }
    if (declarator->specifiers & SPEC_STATIC)
        function->signature.this_quals = 0;
    parse_function_tail(p, function, &prototype, &declarator->attributes);
    declarator->constraint = accept_requires_clause(p);
    sema_restore_scope(p->sema, outer);
}
