// Lambda expressions.
#include "parse/attribute.h"
#include "parse/expression.h"
#include "parse/name.h"
#include "parse/prototype.h"
#include "parse/skip.h"
#include "parse/template.h"

// identifier initializer: the declarator of `auto x = ...` or `auto &x = ...`.
static Syn *parse_init_capture(Parser *p, bool by_reference)
{
    Syn *syn = new_syn(p, SYN_DECLARATOR, p->at);
    SynDeclarator *declarator = &syn->declarator;
    declarator->type = new_basic_type(p, TYPE_AUTO, p->at);
    if (by_reference) {
        Syn *reference = new_syn(p, SYN_REFERENCE_TYPE, p->at - 1);
        reference->op = TYPE_LVALUE_REF;
        reference->type.inner = declarator->type;
        declarator->type = reference;
    }
    declarator->name = parse_identifier(p);
    declarator->specifiers = SPEC_HAS_INIT | (p->kind == TOKEN_ASSIGN ? SPEC_COPY_INIT : 0);
    declarator->init = parse_initializer(p);
    return syn;
}

static void parse_simple_capture(Parser *p, SynCapture *capture)
{
    const uint32_t pack_mark = p->packs.count;
    NameClass meaning = NAME_UNDECLARED;
    Syn *name = parse_bound_identifier(p, &meaning);
    if (!p->failed && meaning != NAME_VALUE)
        parser_fail(p, name->at, "'%s' in a capture list does not name a variable",
                    name->name.ident->text);
    mention(p, name);
    capture->name = name;
    if (p->kind == TOKEN_ELLIPSIS)
        capture->expansion = parse_expansion(p, name, pack_mark);
}

// '...' identifier initializer
static void parse_init_capture_pack(Parser *p, SynCapture *capture)
{
    const uint32_t pack_mark = p->packs.count;
    Syn *expansion = take_token(p, SYN_EXPANSION);
    Syn *syn = parse_init_capture(p, capture->by_reference);
    syn->flags |= SYN_IS_PACK;
    syn->declarator.packs = pop_list(p, &p->packs, pack_mark);
    if (!syn->declarator.packs.count)
        parser_fail(p, syn->at, "the initializer of this capture has no unexpanded pack");
    expansion->expansion.pattern = syn->declarator.init;
    expansion->expansion.packs = syn->declarator.packs;
    capture->name = syn;
    capture->expansion = expansion;
}

// '*'? 'this' | '&'? (identifier '...'? | '...'? identifier initializer)
static SynCapture parse_capture(Parser *p)
{
    SynCapture capture = {0};
    if (p->kind == KEYWORD_THIS || (p->kind == TOKEN_STAR && peek(p, 1) == KEYWORD_THIS)) {
        capture.by_reference = !accept(p, TOKEN_STAR);
        capture.name = parse_primary_expression(p);
        return capture;
    }
    capture.by_reference = accept(p, TOKEN_AMP);
    TokenKind next = peek(p, 1);
    if (p->kind == TOKEN_ELLIPSIS)
        parse_init_capture_pack(p, &capture);
    else if (next == TOKEN_ASSIGN || next == TOKEN_LPAREN || next == TOKEN_LBRACE)
        capture.name = parse_init_capture(p, capture.by_reference);
    else
        parse_simple_capture(p, &capture);
    return capture;
}

// '[' (('&' | '=' | capture) (',' capture)*)? ']'
static void parse_captures(Parser *p, SynLambda *lambda)
{
    bool saved = open_bracket(p, TOKEN_LBRACKET);
    bool has_more = p->kind != TOKEN_RBRACKET;
    if ((p->kind == TOKEN_ASSIGN || p->kind == TOKEN_AMP) &&
        (peek(p, 1) == TOKEN_COMMA || peek(p, 1) == TOKEN_RBRACKET)) {
        lambda->default_capture = (uint8_t)p->kind;
        advance(p);
        has_more = accept(p, TOKEN_COMMA);
    }
    for (; has_more; has_more = accept(p, TOKEN_COMMA))
        vec_push(p->arena, &lambda->captures, parse_capture(p));
    close_bracket(p, TOKEN_RBRACKET, saved);
}

static Syn *parse_call_operator(Parser *p, TokenIndex at, TemplateHead *head)
{
    Syn *syn = new_syn(p, SYN_DECLARATOR, at);
    SynDeclarator *declarator = &syn->declarator;
    declarator->name = new_syn(p, SYN_NAME, at);
    declarator->name->name.ident = p->ast->names.operators[OP_CALL];
    accept_attributes(p, &declarator->attributes);
    parse_lambda_declarator(p, syn, head);
    if (head && head->count)
        declarator->heads = append_head(p, declarator->heads, head);
    if (p->kind == TOKEN_LBRACE)
        declarator->body = defer_function_body(p, syn);
    else
        parser_expected(p, "the body of the lambda");
    return syn;
}

static void declare_init_captures(Parser *p, const SynLambda *lambda)
{
    vec_each (capture, lambda->captures) {
        Syn *syn = capture->name;
        if (syn->kind == SYN_DECLARATOR)
            sema_initialize(p->sema, sema_declare(p->sema, syn, ACCESS_PUBLIC), syn);
    }
}

// The body is parsed now, as a part of the enclosing expression, which may expand its packs.
static void parse_pattern_lambda(Parser *p, Syn *syn, bool is_generic)
{
    SynLambda *lambda = &syn->lambda;
    const Surroundings around = p->around;
    const uint32_t mention_mark = p->mentions.count;
    const uint32_t dependent_count = p->dependent_count;
    const bool in_pattern = sema_in_pattern(p->sema);
    Scope *outer = sema_scope(p->sema);
    sema_open_lambda_pattern(p->sema);
    declare_init_captures(p, lambda);
    TemplateHead *head = NULL;
    if (p->kind == TOKEN_LT)
        head = parse_template_head(p);
    else if (is_generic)
        head = arena_new(p->arena, TemplateHead);
    if (p->tokens[p->at - 1].kind == TOKEN_GT && p->tokens[p->at - 2].kind == TOKEN_LT && head &&
        !head->count)
        parser_error(p, p->at - 1, "a lambda's template parameter list cannot be empty");
    lambda->call_operator = parse_call_operator(p, syn->at, head);
    if (!p->failed) {
        p->around.records_mentions |= is_generic;
        p->around.lambda_start = syn->at;
        p->around.lambda_body = lambda->call_operator->declarator.body;
        sema_parse_pattern_body(p->sema, lambda->call_operator);
    }
    sema_restore_scope(p->sema, outer);
    p->around = around;

    if (is_generic) {
        lambda->mentions = pop_list(p, &p->mentions, mention_mark);
        if (around.records_mentions)
            p->mentions.count += lambda->mentions.count;
    }
    // What depends only on the lambda's own parameters does not concern its surroundings.
    p->dependent_count = dependent_count + in_pattern;
}

// Its body waits for the checker, but its declarator can name the init-captures already.
static void parse_ordinary_lambda(Parser *p, Syn *syn)
{
    Scope *outer = sema_scope(p->sema);
    sema_open_prototype(p->sema);
    vec_each (capture, syn->lambda.captures) {
        if (capture->name->kind == SYN_DECLARATOR)
            sema_declare_parameter(p->sema, capture->name);
    }
    syn->lambda.call_operator = parse_call_operator(p, syn->at, NULL);
    sema_restore_scope(p->sema, outer);
}

Syn *parse_lambda(Parser *p)
{
    Syn *syn = new_syn(p, SYN_LAMBDA, p->at);
    parse_captures(p, &syn->lambda);
    if (p->failed)
        return parser_abandon(p);
    bool is_generic = p->kind == TOKEN_LT || has_auto_parameter(p);
    if (is_generic || sema_in_pattern(p->sema))
        parse_pattern_lambda(p, syn, is_generic);
    else
        parse_ordinary_lambda(p, syn);
    return syn;
}
