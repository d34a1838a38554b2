// What to say, and whether to go on, when a punctuation mark is missing.
#include "parse/extent.h"
#include "parse/parser.h"

static SourcePlace place_of(const Parser *p, TokenIndex at)
{
    return source_place(p->ast->diag->sources, p->tokens[at].loc);
}

static bool starts_line(const Parser *p, TokenIndex at)
{
    if (!at)
        return true;
    SourcePlace previous = place_of(p, at - 1);
    SourcePlace current = place_of(p, at);
    return previous.line != current.line || previous.path != current.path;
}

static uint32_t indentation_at(const Parser *p, TokenIndex at)
{
    uint32_t length;
    const char *line = source_line_text(p->ast->diag->sources, p->tokens[at].loc, &length);
    return (uint32_t)strspn(line, " \t");
}

// The first `{` after `open` whose `}` starts a line and is indented less than it; or 0.
static TokenIndex misindented_brace(Parser *p, TokenIndex open)
{
    VEC(TokenIndex) stack = {0};
    for (TokenIndex at = open + 1; at < p->eof; at++) {
        if (p->tokens[at].kind == TOKEN_LBRACE)
            vec_push(p->arena, &stack, at);
        if (p->tokens[at].kind != TOKEN_RBRACE || !stack.count)
            continue;
        TokenIndex partner = stack.items[--stack.count];
        if (starts_line(p, at) && indentation_at(p, at) < indentation_at(p, partner))
            return partner;
    }
    return 0;
}

// The opening bracket of each kind comes just before the closing one in TokenKind.
static void note_opening(Parser *p, TokenKind closing)
{
    TokenIndex at = p->at;
    for (int depth = 1; depth;) {
        if (!at--)
            return;
        depth += (p->tokens[at].kind == closing) - (p->tokens[at].kind == closing - 1);
    }
    Diagnostics *diag = p->ast->diag;
    diag_note(diag, p->tokens[at].loc, "to match this '%s'", token_kind_spelling(closing - 1));
    TokenIndex suspect = closing == TOKEN_RBRACE && p->at == p->eof ? misindented_brace(p, at) : 0;
    if (suspect)
        diag_note(diag, p->tokens[suspect].loc, "by the indentation, this '{' lacks its '}'");
}

// A `;` that was forgotten at the end of a line or block leaves what follows intact.
static void report_semicolon(Parser *p)
{
    bool is_closing = p->kind == TOKEN_RPAREN || p->kind == TOKEN_RBRACKET;
    if (is_closing && peek(p, 1) == TOKEN_SEMICOLON) {
        parser_error(p, p->at, "extraneous '%s' before ';'", token_kind_spelling(p->kind));
        seek_token(p, p->at + 2);
        return;
    }
    bool is_at_end = p->kind == TOKEN_RBRACE || p->kind == TOKEN_EOF || starts_line(p, p->at);
    bool is_scope = p->kind == TOKEN_COLON && peek(p, 1) == TOKEN_IDENT &&
                    p->tokens[p->at - 1].kind == TOKEN_IDENT;
    diag_error(p->ast->diag, end_of_token(p, &p->tokens[p->at - 1]), "expected ';'%s%s",
               is_at_end ? "" : parser_found(p), is_scope ? "; did you mean '::'?" : "");
    if (!is_at_end)
        parser_abandon(p);
}

void parser_missing(Parser *p, TokenKind kind)
{
    if (p->failed)
        return;
    if (kind == TOKEN_SEMICOLON && p->at) {
        report_semicolon(p);
        return;
    }
    bool is_unclosed = kind == TOKEN_RBRACE && p->kind == TOKEN_EOF;
    if (!is_unclosed || !p->reported_unclosed) {
        parser_error(p, p->at, "expected '%s'%s", token_kind_spelling(kind), parser_found(p));
        if (kind == TOKEN_RPAREN || kind == TOKEN_RBRACKET || kind == TOKEN_RBRACE)
            note_opening(p, kind);
    }
    p->reported_unclosed |= is_unclosed;
    parser_abandon(p);
}
