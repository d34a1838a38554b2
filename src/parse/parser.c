#include "parse/parser.h"

#include "parse/skip.h"
#include "sema/message/suggest.h"

static void report(Parser *p, TokenIndex at, const char *format, va_list arguments)
    __attribute__((format(printf, 3, 0)));

static void report(Parser *p, TokenIndex at, const char *format, va_list arguments)
{
    if (p->failed)
        return;
    // The end of the file is shown on its last line.
    SourceLoc loc = p->tokens[at].loc;
    if (at && at >= p->eof && loc > p->tokens[at - 1].loc &&
        source_place(p->ast->diag->sources, loc).column == 1)
        loc--;
    diag_verror(p->ast->diag, loc, format, arguments);
}

void parser_error(Parser *p, TokenIndex at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(p, at, format, arguments);
    va_end(arguments);
}

void parser_warning(Parser *p, TokenIndex at, const char *name, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!p->failed)
        diag_vwarning(p->ast->diag, p->tokens[at].loc, WARNING_ORDINARY, name, format, arguments);
    va_end(arguments);
}

Syn *parser_abandon(Parser *p)
{
    if (!p->failed) {
        p->failed_at = p->at;
        seek_token(p, p->eof);
        p->failed = true;
    }
    return new_syn(p, SYN_ERROR, p->failed_at);
}

Syn *parser_fail(Parser *p, TokenIndex at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(p, at, format, arguments);
    va_end(arguments);
    return parser_abandon(p);
}

Syn *parser_unsupported(Parser *p, const char *what)
{
    return parser_fail(p, p->at, "%s are not supported yet", what);
}

const char *parser_found(const Parser *p)
{
    if (p->kind == TOKEN_EOF)
        return " at the end of the file";
    const Token *token = &p->tokens[p->at];
    if (p->kind == TOKEN_STRING)
        return " before the string";
    return arena_format(p->arena, " before '%s'", token_spelling(token));
}

Syn *parser_expected(Parser *p, const char *what)
{
    return parser_fail(p, p->at, "expected %s%s", what, parser_found(p));
}

void expect_closing_angle(Parser *p)
{
    switch (p->kind) {
    case TOKEN_SHR: p->kind = TOKEN_GT; break;
    case TOKEN_GE: p->kind = TOKEN_ASSIGN; break;
    case TOKEN_SHR_ASSIGN: p->kind = TOKEN_GE; break;
    default: expect(p, TOKEN_GT); break;
    }
}

bool parser_too_deep(Parser *p)
{
    if (p->failed)
        return false;
    diag_fatal(p->ast->diag, p->tokens[p->at].loc, "nesting is deeper than the limit of %d",
               NESTING_LIMIT);
}

void parser_too_long(Parser *p)
{
    diag_fatal(p->ast->diag, p->tokens[p->at].loc, "this chain is longer than the limit of %d",
               CHAIN_LIMIT);
}

void parser_resume(Parser *p, TokenIndex at)
{
    p->failed = false;
    seek_token(p, at);
}

void parser_recover(Parser *p, TokenIndex start)
{
    TokenIndex end = end_of_broken_construct(p->tokens, start, p->failed_at);
    for (TokenIndex i = start; i < end; i++) {
        TokenKind before = i ? p->tokens[i - 1].kind : TOKEN_EOF;
        bool is_member = before == TOKEN_SCOPE || before == TOKEN_DOT || before == TOKEN_ARROW;
        if (p->tokens[i].kind == TOKEN_IDENT && !is_member)
            doubt_name(p->sema, p->tokens[i].ident);
    }
    // What starts in the first column was most likely meant to follow the body that lacks its `}`,
    // and so is all the rest.
    if (p->has_unclosed_body && end < p->eof &&
        source_place(p->ast->diag->sources, p->tokens[start].loc).column == 1) {
        parser_resume(p, p->eof);
        return;
    }
    // With the end of the file reached, the missing braces of the surroundings are no news.
    if (end < p->eof)
        parser_resume(p, end);
}

SynList pop_list(Parser *p, SynStack *stack, uint32_t mark)
{
    SynList list = {.count = stack->count - mark};
    if (list.count) {
        list.items = arena_array(p->arena, Syn *, list.count);
        for (uint32_t i = 0; i < list.count; i++)
            list.items[i] = stack->items[mark + i];
        stack->count = mark;
    }
    return list;
}

SynList join_lists(Parser *p, SynList first, SynList second)
{
    if (!first.count || !second.count)
        return first.count ? first : second;
    uint32_t mark = p->items.count;
    vec_each (item, first)
        push_item(p, *item);
    vec_each (item, second)
        push_item(p, *item);
    return pop_items(p, mark);
}

Syn *new_operation(Parser *p, SynKind kind, TokenIndex at, Syn *const *operands, uint32_t count)
{
    Syn *syn = new_syn(p, kind, at);
    syn->operands = (SynList){arena_array(p->arena, Syn *, count), count};
    for (uint32_t i = 0; i < count; i++)
        syn->operands.items[i] = operands[i];
    return syn;
}

Syn *parse_expansion(Parser *p, Syn *pattern, uint32_t mark)
{
    Syn *expansion = take_token(p, SYN_EXPANSION);
    if (p->packs.count == mark)
        return parser_fail(p, expansion->at,
                           "pack expansion does not contain any unexpanded parameter packs");
    expansion->flags = SYN_IS_DEPENDENT;
    expansion->expansion.pattern = pattern;
    expansion->expansion.packs = pop_list(p, &p->packs, mark);
    return expansion;
}

static bool is_expandable_outside(const Parser *p, const Syn *pack)
{
    return pack->name.found && pack->name.found->decl->order < p->around.lambda_start;
}

void report_unexpanded_packs(Parser *p, uint32_t mark)
{
    for (uint32_t i = mark; i < p->packs.count; i++) {
        Syn *pack = p->packs.items[i];
        if (!is_expandable_outside(p, pack)) {
            parser_error(p, pack->at, "parameter pack '%s' is not expanded",
                         pack->name.ident->text);
            p->packs.count = mark;
        }
    }
}
