#include "parse/template.h"

#include "parse/attribute.h"
#include "parse/constraint.h"
#include "parse/declaration.h"
#include "parse/declarator.h"
#include "parse/expression.h"
#include "parse/name.h"

HeadList append_head(Parser *p, HeadList heads, TemplateHead *head)
{
    HeadList longer = {arena_array(p->arena, TemplateHead *, heads.count + 1), heads.count + 1};
    for (uint32_t i = 0; i < heads.count; i++)
        longer.items[i] = heads.items[i];
    longer.items[heads.count] = head;
    return longer;
}

// `typename T::x n` and `class C *p` are value parameters.
static bool starts_type_parameter(const Parser *p)
{
    if (p->kind != KEYWORD_CLASS && p->kind != KEYWORD_TYPENAME)
        return false;
    TokenKind next = peek(p, peek(p, 1) == TOKEN_IDENT ? 2 : 1);
    return next == TOKEN_COMMA || next == TOKEN_ASSIGN || next == TOKEN_ELLIPSIS ||
           begins_with_closing_angle(next);
}

// The concept at the cursor, if it introduces a type parameter. Else null.
static Syn *accept_type_constraint(Parser *p)
{
    if (!p->cxx20 || (p->kind != TOKEN_IDENT && p->kind != TOKEN_SCOPE))
        return NULL;
    ParsedName name = parse_name(p, AS_TYPE);
    if (name.meaning == NAME_CONCEPT && !name.is_prefix && !constrains_placeholder(&name))
        return name.syn;
    unread_name(p, name);
    return NULL;
}

// ('class' | 'typename' | type-constraint) '...'? identifier?, after any type-constraint.
static Syn *parse_type_parameter(Parser *p, TemplateParamKind kind, bool is_constrained)
{
    Syn *param = new_syn(p, SYN_TEMPLATE_PARAM, p->at);
    param->op = (uint8_t)kind;
    if (!is_constrained && !accept(p, KEYWORD_TYPENAME))
        expect(p, KEYWORD_CLASS);
    if (accept(p, TOKEN_ELLIPSIS))
        param->flags |= SYN_IS_PACK;
    if (p->kind == TOKEN_IDENT) {
        param->at = p->at;
        param->declarator.name = parse_identifier(p);
    }
    return param;
}

static Syn *parse_template_parameter(Parser *p, Syn **concept)
{
    *concept = accept_type_constraint(p);
    if (*concept || starts_type_parameter(p))
        return parse_type_parameter(p, PARAM_TYPE, *concept != NULL);
    if (p->kind != KEYWORD_TEMPLATE) {
        Syn *param = parse_parameter(p, IN_TEMPLATE_PARAMETER, NULL);
        param->kind = SYN_TEMPLATE_PARAM;
        param->op = PARAM_VALUE;
        // `C auto V` asks for `C<decltype(V)>`.
        Syn *type = param->declarator.type;
        if (!p->failed && type->kind == SYN_BASIC_TYPE && type->op >= TYPE_AUTO)
            *concept = type->type.operand;
        return param;
    }
    const uint32_t pack_mark = p->packs.count;
    Scope *outer = sema_scope(p->sema);
    advance(p);
    TemplateHead *head = parse_template_head(p);
    sema_restore_scope(p->sema, outer);
    Syn *param = parse_type_parameter(p, PARAM_TEMPLATE, false);
    param->declarator.heads = append_head(p, (HeadList){0}, head);
    if (param->flags & SYN_IS_PACK)
        param->declarator.packs = pop_list(p, &p->packs, pack_mark);
    return param;
}

static Syn *parse_default(Parser *p, const Syn *param)
{
    if (param->flags & SYN_IS_PACK)
        return parser_fail(p, param->at, "a template parameter pack cannot have a default");
    if (param->op == PARAM_VALUE)
        return parse_conditional_expression(p);
    if (param->op == PARAM_TYPE)
        return parse_type_id(p);
    ParsedName name = parse_name(p, AS_TYPE);
    return require_type(p, &name);
}

static void check_unique_name(Parser *p, const TemplateHead *head, const Syn *name)
{
    for (uint32_t i = 0; name && i < head->count; i++) {
        if (head->params[i]->name == name->name.ident)
            parser_error(p, name->at, "redeclaration of template parameter '%s'",
                         name->name.ident->text);
    }
}

// '<' (parameter ('=' default)? (',' parameter ('=' default)?)*)? '>' requires-clause?
TemplateHead *parse_template_head(Parser *p)
{
    TemplateHead *head = sema_open_template(p->sema);
    if (!nest(p))
        return head;
    const bool angle_closes = p->around.angle_closes;
    p->around.angle_closes = true;
    expect(p, TOKEN_LT);
    if (!begins_with_closing_angle(p->kind)) {
        do {
            const uint32_t pack_mark = p->packs.count;
            Syn *concept = NULL;
            Syn *param = parse_template_parameter(p, &concept);
            if (p->failed)
                break;
            if (concept && (param->flags & SYN_IS_PACK))
                param->declarator.packs = pop_list(p, &p->packs, pack_mark);
            // [basic.scope.pdecl]: its default does not see it.
            if (accept(p, TOKEN_ASSIGN))
                param->declarator.init = parse_default(p, param);
            if (p->failed)
                break;
            check_unique_name(p, head, param->declarator.name);
            Decl *decl = sema_declare_template_param(p->sema, head, param);
            if (concept)
                constrain_parameter(p, head, decl, concept);
        } while (accept(p, TOKEN_COMMA));
    }
    expect_closing_angle(p);
    p->around.angle_closes = angle_closes;
    head->clause = accept_requires_clause(p);
    constrain_head(p, head, head->clause);
    p->depth--;
    return head;
}

// 'concept' identifier attribute* '=' constraint-expression ';'
static void parse_concept(Parser *p, const Specifiers *specifiers)
{
    if (specifiers->place != IN_NAMESPACE || specifiers->heads.count != 1 ||
        !specifiers->heads.items[0]->count) {
        parser_fail(p, p->at, "a concept must be a template in a namespace");
        return;
    }
    advance(p);
    Syn *syn = new_declarator(p, specifiers, p->at);
    syn->declarator.specifiers |= SPEC_CONCEPT;
    syn->declarator.name = parse_identifier(p);
    ignore_attributes(p);
    expect(p, TOKEN_ASSIGN);
    syn->declarator.init = parse_conditional_expression(p);
    if (!p->failed)
        sema_declare_concept(p->sema, syn);
    expect(p, TOKEN_SEMICOLON);
}

void parse_template_declaration(Parser *p, Specifiers *specifiers)
{
    bool is_instantiation = p->kind == KEYWORD_EXTERN || peek(p, 1) != TOKEN_LT;
    if (specifiers->place > (is_instantiation ? IN_NAMESPACE : IN_CLASS) ||
        (specifiers->flags & SPEC_INSTANTIATE) || (is_instantiation && specifiers->heads.count)) {
        parser_fail(p, p->at, "a template cannot be declared here");
        return;
    }
    Scope *outer = sema_scope(p->sema);
    if (is_instantiation) {
        specifiers->flags |= SPEC_INSTANTIATE | (accept(p, KEYWORD_EXTERN) ? SPEC_EXTERN : 0);
        advance(p);
    } else {
        if (p->around.is_extern_c)
            parser_error(p, p->at, "templates must have C++ linkage");
        advance(p);
        specifiers->heads = append_head(p, specifiers->heads, parse_template_head(p));
    }
    if (p->kind == KEYWORD_CONCEPT)
        parse_concept(p, specifiers);
    else
        parse_declaration(p, specifiers);
    sema_restore_scope(p->sema, outer);
}
