// Statements whose punctuation or indentation misleads the reader.
#include "sema/warn/family.h"

static bool is_loop(const Syn *syn)
{
    return syn->kind == SYN_WHILE || syn->kind == SYN_FOR || syn->kind == SYN_RANGE_FOR;
}

static SourcePlace place_at(const Sema *sema, TokenIndex at)
{
    return source_place(sema->ast->diag->sources, loc_at(sema, at));
}

// The `)` after the statement's keyword.
static TokenIndex head_end(const Sema *sema, const Syn *syn)
{
    return closing_bracket(sema, syn->at + 1 + ((syn->flags & SYN_IS_CONSTEXPR) != 0));
}

// `next` is the statement after it in its block, or null.
static void warn_if_body_is_empty(Sema *sema, const Syn *syn, const Syn *next)
{
    TokenIndex semicolon = syn->stmt.body->at;
    // More room might hold a macro that gives nothing.
    if (head_end(sema, syn) + 1 != semicolon || is_in_macro(sema, semicolon) ||
        is_in_macro(sema, syn->at) || loc_at(sema, semicolon) - loc_at(sema, semicolon - 1) > 2 ||
        place_at(sema, semicolon).line != place_at(sema, semicolon - 1).line)
        return;
    // Such loops are common, unless what follows looks like a body.
    if ((syn->kind == SYN_WHILE || syn->kind == SYN_FOR) &&
        (!next || is_in_macro(sema, semicolon + 1) ||
         (next->kind != SYN_BLOCK &&
          place_at(sema, semicolon + 1).column <= place_at(sema, syn->at).column)))
        return;
    report(sema, loc_at(sema, semicolon), "empty-body", "'%s' has an empty body",
           token_spelling(syn_token(sema, syn)));
}

static void warn_if_else_dangles(Sema *sema, const Syn *outer)
{
    const Syn *inner = outer->stmt.body;
    while (is_loop(inner))
        inner = inner->stmt.body;
    if (inner->kind != SYN_IF || !inner->stmt.otherwise || !inner->stmt.value)
        return;
    TokenIndex at = inner->stmt.otherwise->at;
    while (token_at(sema, at)->kind != KEYWORD_ELSE)
        at--;
    report(sema, loc_at(sema, at), "dangling-else", "add explicit braces to avoid dangling else");
}

typedef struct {
    const char *text;
    uint32_t length;
} Indentation;

// With null text unless the token starts its line.
static Indentation indentation_at(const Sema *sema, TokenIndex at)
{
    Indentation indentation = {0};
    if (!is_in_macro(sema, at))
        indentation.text =
            source_indentation(sema->ast->diag->sources, loc_at(sema, at), &indentation.length);
    return indentation;
}

static void warn_if_indented_alike(Sema *sema, const Syn *syn, const Syn *next)
{
    if (next->kind == SYN_EMPTY || next->kind == SYN_LABEL || next->kind == SYN_CASE)
        return;
    Indentation head = indentation_at(sema, syn->at);
    Indentation after = indentation_at(sema, next->at);
    if (!head.text || !after.text || after.length <= head.length)
        return;
    Indentation body = indentation_at(sema, head_end(sema, syn) + 1);
    size_t distance = loc_at(sema, next->at) - loc_at(sema, syn->at);
    bool is_in_one_file = after.text + after.length == head.text + head.length + distance;
    if (body.text && body.length == after.length && is_in_one_file &&
        memcmp(body.text, after.text, after.length) == 0 &&
        memcmp(head.text, after.text, head.length) == 0 && !memchr(head.text, '#', distance) &&
        report(sema, syn_loc(sema, next), "misleading-indentation",
               "misleading indentation; statement is not part of the previous '%s'",
               token_spelling(syn_token(sema, syn))))
        diag_note(sema->ast->diag, syn_loc(sema, syn), "previous statement is here");
}

static void check_head(Sema *sema, const Syn *syn, const Syn *next)
{
    const Syn *body = syn->stmt.body;
    if (body->kind == SYN_BLOCK ||
        (syn->kind == SYN_IF && (syn->stmt.otherwise || !syn->stmt.value)))
        return;
    if (body->kind == SYN_EMPTY)
        warn_if_body_is_empty(sema, syn, next);
    else if (next && syn->kind != SYN_SWITCH && sema->warnings->wants.indentation)
        warn_if_indented_alike(sema, syn, next);
    if (syn->kind == SYN_IF)
        warn_if_else_dangles(sema, syn);
}

static void check_statement(Sema *sema, const Syn *syn, const Syn *next)
{
    for (; syn && syn->kind >= SYN_BLOCK && syn->kind < SYN_ASM; next = NULL) {
        if (syn->kind == SYN_IF || syn->kind == SYN_SWITCH || is_loop(syn))
            check_head(sema, syn, next);
        const SynList list = syn->stmt.list;
        for (uint32_t i = 0; i < list.count; i++)
            check_statement(sema, list.items[i], i + 1 < list.count ? list.items[i + 1] : NULL);
        bool has_else = syn->kind == SYN_IF && syn->stmt.otherwise;
        if (has_else)
            check_statement(sema, syn->stmt.body, NULL);
        syn = has_else ? syn->stmt.otherwise : syn->stmt.body;
    }
}

void warn_of_layout(Sema *sema, const Syn *statement)
{
    check_statement(sema, statement, NULL);
}
