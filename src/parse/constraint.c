#include "parse/constraint.h"

#include "parse/expression.h"
#include "parse/name.h"
#include "parse/prototype.h"

static Syn *join(Parser *p, Operator op, TokenIndex at, Syn *left, Syn *right)
{
    Syn *syn = NEW_OPERATION(p, SYN_BINARY, at, left, right);
    syn->op = (uint8_t)op;
    syn->flags = (left->flags | right->flags) & SYN_IS_DEPENDENT;
    return syn;
}

void constrain_head(Parser *p, TemplateHead *head, Syn *constraint)
{
    if (constraint && !p->failed)
        head->constraint = head->constraint
                               ? join(p, OP_AND, constraint->at, head->constraint, constraint)
                               : constraint;
}

static Syn *type_of_name(Parser *p, Syn *name)
{
    Syn *type = new_syn(p, SYN_DECLTYPE, name->at);
    type->flags = SYN_IS_DEPENDENT;
    type->type.operand = name;
    return type;
}

void constrain_parameter(Parser *p, TemplateHead *head, Decl *param, Syn *concept)
{
    param->param.concept = concept;
    Syn *name = new_syn(p, SYN_NAME, concept->at);
    name->name.ident = param->name ? param->name : concept->name.ident;
    sema_bind_name(p->sema, name, param);
    uint32_t mark = p->items.count;
    push_item(p, name);
    const SynList pack = pop_items(p, mark);
    push_item(p, param->param.kind == PARAM_VALUE ? type_of_name(p, name) : name);
    const SynList subject = pop_items(p, mark);

    Syn *constraint = new_syn(p, SYN_NAME, concept->at);
    constraint->flags = concept->flags | SYN_HAS_ARGS | SYN_IS_DEPENDENT;
    constraint->name = concept->name;
    constraint->name.args = join_lists(p, subject, concept->name.args);
    if (param->is_pack) {
        Syn *fold = new_syn(p, SYN_FOLD, concept->at);
        fold->op = OP_AND;
        fold->flags = SYN_IS_DEPENDENT;
        fold->expansion.pattern = constraint;
        fold->expansion.form = FOLD_UNARY_RIGHT;
        fold->expansion.packs = join_lists(p, pack, param->syntax->declarator.packs);
        constraint = fold;
    }
    constrain_head(p, head, constraint);
}

// ---- Requires-clauses

static Syn *parse_constraint_operand(Parser *p)
{
    const uint32_t dependent_count = p->dependent_count;
    if (starts_name(p)) {
        // A `{` after the name starts a body, not an initialiser.
        ParsedName name = parse_name(p, AS_ANYTHING);
        if (name.meaning == NAME_DEPENDENT && !name.is_prefix)
            return name.syn;
        unread_name(p, name);
    }
    return mark_dependent(p, parse_primary_expression(p), dependent_count);
}

static Syn *parse_conjunction(Parser *p)
{
    Syn *left = parse_constraint_operand(p);
    for (TokenIndex at = p->at; accept(p, TOKEN_AMP_AMP); at = p->at)
        left = join(p, OP_AND, at, left, parse_constraint_operand(p));
    return left;
}

// 'requires' primary-expression (('&&' | '||') primary-expression)*
Syn *accept_requires_clause(Parser *p)
{
    if (!accept(p, KEYWORD_REQUIRES))
        return NULL;
    const uint32_t mention_mark = p->mentions.count;
    Syn *left = parse_conjunction(p);
    for (TokenIndex at = p->at; accept(p, TOKEN_PIPE_PIPE); at = p->at)
        left = join(p, OP_OR, at, left, parse_conjunction(p));
    p->mentions.count = mention_mark;
    return left;
}

// ---- Requires-expressions

static Syn *new_requirement(Parser *p, RequirementKind kind, TokenIndex at, Syn *subject,
                            Syn *concept)
{
    Syn *requirement = NEW_OPERATION(p, SYN_REQUIREMENT, at, subject, concept);
    requirement->op = (uint8_t)kind;
    return requirement;
}

// '{' expression '}' 'noexcept'? ('->' type-constraint)?
static Syn *parse_compound_requirement(Parser *p)
{
    const TokenIndex at = p->at;
    advance(p);
    Syn *subject = parse_expression(p);
    expect(p, TOKEN_RBRACE);
    const bool is_noexcept = accept(p, KEYWORD_NOEXCEPT);
    Syn *concept = NULL;
    if (accept(p, TOKEN_ARROW)) {
        ParsedName name = parse_name(p, AS_TYPE);
        concept = name.syn;
        if (name.is_prefix || name.meaning != NAME_CONCEPT)
            parser_fail(p, name.start, "expected a concept");
    }
    Syn *requirement = new_requirement(p, REQUIRE_COMPOUND, at, subject, concept);
    requirement->flags = is_noexcept ? SYN_IS_NOEXCEPT : 0;
    return requirement;
}

// 'typename' name. Null if the type only starts an expression.
static Syn *accept_type_requirement(Parser *p)
{
    const TokenIndex at = p->at;
    advance(p);
    ParsedName name = parse_name(p, AS_CLASS);
    name.syn = require_type(p, &name);
    if (name.syn->kind == SYN_NAME && name.syn->name.qualifier)
        name.syn->flags |= SYN_HAS_TYPENAME;
    if (p->kind == TOKEN_SEMICOLON)
        return new_requirement(p, REQUIRE_TYPE, at, name.syn, NULL);
    name.meaning = NAME_TYPE;
    name.start = at;
    unread_name(p, name);
    return NULL;
}

static Syn *parse_requirement(Parser *p)
{
    const TokenIndex at = p->at;
    if (p->kind == TOKEN_LBRACE)
        return parse_compound_requirement(p);
    if (accept(p, KEYWORD_REQUIRES))
        return new_requirement(p, REQUIRE_NESTED, at, parse_conditional_expression(p), NULL);
    Syn *requirement = p->kind == KEYWORD_TYPENAME ? accept_type_requirement(p) : NULL;
    return requirement ? requirement
                       : new_requirement(p, REQUIRE_SIMPLE, at, parse_expression(p), NULL);
}

// 'requires' ('(' parameters ')')? '{' (requirement ';')+ '}'
Syn *parse_requires_expression(Parser *p)
{
    const uint32_t mark = p->items.count;
    const uint32_t mention_mark = p->mentions.count;
    Syn *syn = take_token(p, SYN_REQUIRES);
    Scope *outer = sema_scope(p->sema);
    sema_open_prototype(p->sema);
    push_item(p, p->kind == TOKEN_LPAREN ? parse_requirement_parameters(p) : NULL);
    bool saved = open_bracket(p, TOKEN_LBRACE);
    do {
        const uint32_t dependent_count = p->dependent_count;
        push_item(p, mark_dependent(p, parse_requirement(p), dependent_count));
        expect(p, TOKEN_SEMICOLON);
    } while (p->kind != TOKEN_RBRACE && p->kind != TOKEN_EOF);
    close_bracket(p, TOKEN_RBRACE, saved);
    sema_restore_scope(p->sema, outer);
    p->mentions.count = mention_mark;
    syn->operands = pop_items(p, mark);
    return syn;
}
