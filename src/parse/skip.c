#include "parse/skip.h"

static bool opens_brackets(TokenKind kind)
{
    return kind == TOKEN_LPAREN || kind == TOKEN_LBRACKET || kind == TOKEN_LBRACE;
}

static bool closes_brackets(TokenKind kind)
{
    return kind == TOKEN_RPAREN || kind == TOKEN_RBRACKET || kind == TOKEN_RBRACE;
}

_Static_assert(TOKEN_RPAREN == TOKEN_LPAREN + 1 && TOKEN_RBRACKET == TOKEN_LBRACKET + 1 &&
                   TOKEN_RBRACE == TOKEN_LBRACE + 1,
               "a closing bracket follows its opening one");

// The brace that closes the one at `open`, or else the end of the file, or the first brace that
// nests past the limit. Half of all tokens pass through this loop, so it has only one branch to
// predict.
static const Token *scan_braces(const Token *tokens, TokenIndex open)
{
    const Token *token = &tokens[open];
    for (unsigned depth = 1; depth % NESTING_LIMIT && token->kind != TOKEN_EOF;) {
        token++;
        depth += (token->kind == TOKEN_LBRACE) - (token->kind == TOKEN_RBRACE);
    }
    return token;
}

static TokenIndex end_of_braces(const Token *tokens, TokenIndex open)
{
    const Token *last = scan_braces(tokens, open);
    return last->kind == TOKEN_RBRACE ? (TokenIndex)(last + 1 - tokens) : 0;
}

TokenIndex end_of_brackets(const Token *tokens, TokenIndex open)
{
    TokenKind opening = tokens[open].kind;
    if (opening == TOKEN_LBRACE)
        return end_of_braces(tokens, open);
    TokenIndex at = open + 1;
    for (int depth = 1; depth;) {
        TokenKind kind = tokens[at].kind;
        if (kind == TOKEN_EOF || kind == TOKEN_RBRACE)
            return 0;
        depth += (kind == opening) - (kind == opening + 1);
        at = kind == TOKEN_LBRACE ? end_of_braces(tokens, at) : at + 1;
        if (!at)
            return 0;
    }
    return at;
}

void skip_brackets(Parser *p)
{
    TokenIndex end = end_of_brackets(p->tokens, p->at);
    if (end) {
        seek_token(p, end);
        return;
    }
    // What ends the search shows best where the closing bracket is missing.
    TokenKind closing = p->kind + 1;
    advance(p);
    while (p->kind != TOKEN_EOF &&
           (closing == TOKEN_RBRACE || (p->kind != TOKEN_SEMICOLON && p->kind != TOKEN_RBRACE))) {
        end = p->kind == TOKEN_LBRACE ? end_of_braces(p->tokens, p->at) : 0;
        seek_token(p, end ? end : p->at + 1);
    }
    parser_missing(p, closing);
}

// Whether the `<` at `at` may start template arguments, as far as the token before it tells.
static bool may_open_angles(Parser *p, TokenIndex at)
{
    const Token *before = &p->tokens[at - 1];
    if (before->kind != TOKEN_IDENT)
        return before->kind == KEYWORD_STATIC_CAST || before->kind == KEYWORD_CONST_CAST ||
               before->kind == KEYWORD_DYNAMIC_CAST || before->kind == KEYWORD_REINTERPRET_CAST;
    TokenKind earlier = before[-1].kind;
    if (earlier == TOKEN_SCOPE || earlier == TOKEN_DOT || earlier == TOKEN_ARROW ||
        earlier == KEYWORD_TEMPLATE)
        return true;
    Syn *name = new_syn(p, SYN_NAME, at - 1);
    name->name.ident = before->ident;
    return sema_classify(p->sema, name, LOOKUP_ORDINARY) != NAME_VALUE;
}

TokenIndex end_of_angles(Parser *p, TokenIndex open)
{
    int depth = 1;
    for (TokenIndex at = open + 1; at;) {
        TokenKind kind = p->tokens[at].kind;
        if (kind == TOKEN_EOF || kind == TOKEN_SEMICOLON || kind == TOKEN_ASSIGN ||
            closes_brackets(kind))
            return 0;
        if (kind == TOKEN_LT)
            depth += may_open_angles(p, at);
        else if (kind == TOKEN_GT || kind == TOKEN_SHR)
            depth -= kind == TOKEN_GT ? 1 : 2;
        at = opens_brackets(kind) ? end_of_brackets(p->tokens, at) : at + 1;
        if (depth <= 0)
            return depth ? 0 : at;
    }
    return 0;
}

bool has_auto_parameter(const Parser *p)
{
    const TokenIndex end = p->kind == TOKEN_LPAREN ? end_of_brackets(p->tokens, p->at) : 0;
    // The `auto` of `auto (*f)() -> int` only holds the place of the trailing type.
    int count = 0;
    for (TokenIndex at = p->at + 1; at && at < end;) {
        TokenKind kind = p->tokens[at].kind;
        if (kind == TOKEN_COMMA && count > 0)
            return true;
        if (kind == KEYWORD_AUTO && p->tokens[at - 1].kind != KEYWORD_NEW)
            count++;
        else if (kind == TOKEN_ARROW && count > 0 && p->tokens[at - 1].kind != TOKEN_IDENT)
            count--;
        at = opens_brackets(kind) ? end_of_brackets(p->tokens, at) : at + 1;
    }
    return count > 0;
}

TokenIndex find_class_body(const Token *tokens, TokenIndex at)
{
    // Braces inside template arguments belong to a base. A `<` may be an operator, though, so what
    // follows the braces has a say too.
    for (int angles = 0; at;) {
        TokenKind kind = tokens[at].kind;
        if (kind == TOKEN_EOF || kind == TOKEN_SEMICOLON || kind == TOKEN_RBRACE)
            return 0;
        if (kind == TOKEN_LBRACE && angles <= 0)
            return at;
        angles += (kind == TOKEN_LT) - (kind == TOKEN_GT) - 2 * (kind == TOKEN_SHR);
        TokenIndex next = opens_brackets(kind) ? end_of_brackets(tokens, at) : at + 1;
        TokenKind after = tokens[next].kind;
        if (kind == TOKEN_LBRACE &&
            (after == TOKEN_SEMICOLON || after == TOKEN_IDENT || after == KEYWORD_ATTRIBUTE))
            return at;
        at = next;
    }
    return 0;
}

static bool continues_after_braces(TokenKind kind)
{
    return kind == TOKEN_SEMICOLON || kind == TOKEN_COMMA || kind == TOKEN_RPAREN ||
           kind == TOKEN_LPAREN || kind == TOKEN_LBRACE || kind == TOKEN_DOT ||
           kind == KEYWORD_ELSE || kind == KEYWORD_CATCH;
}

// Whether the tokens at `at` look like the `name;` after the body of a class.
static bool is_lone_declarator(const Token *tokens, TokenIndex at)
{
    return tokens[at].kind == TOKEN_IDENT && tokens[at + 1].kind == TOKEN_SEMICOLON;
}

static TokenIndex end_of_file(const Token *tokens, TokenIndex at)
{
    while (tokens[at].kind != TOKEN_EOF)
        at++;
    return at;
}

// Whether the construct stops at `at`, which follows a `last` token or the brackets that it opens.
static bool ends_construct(const Token *tokens, TokenKind last, TokenIndex at)
{
    if (last == TOKEN_SEMICOLON)
        return tokens[at].kind != KEYWORD_ELSE;
    return last == TOKEN_LBRACE && !continues_after_braces(tokens[at].kind) &&
           !is_lone_declarator(tokens, at);
}

TokenIndex end_of_broken_construct(const Token *tokens, TokenIndex start, TokenIndex error)
{
    bool is_do_loop = tokens[start].kind == KEYWORD_DO;
    for (TokenIndex at = start;;) {
        TokenKind kind = tokens[at].kind;
        if (kind == TOKEN_EOF || (kind == TOKEN_RBRACE && at >= error))
            return at;
        TokenIndex end = opens_brackets(kind) ? end_of_brackets(tokens, at) : 0;
        if (!end && kind == TOKEN_LBRACE)
            return end_of_file(tokens, at);
        at = end ? end : at + 1;
        if (at <= error)
            continue;
        if (is_do_loop && tokens[at].kind == KEYWORD_WHILE)
            is_do_loop = false;
        else if (ends_construct(tokens, kind, at))
            return at;
    }
}

static Syn *new_deferred(Parser *p, DeferredKind kind, TokenIndex start, Syn *owner)
{
    Syn *deferred = new_syn(p, SYN_DEFERRED, start);
    deferred->op = (uint8_t)kind;
    deferred->flags = p->around.is_extern_c ? SYN_IN_EXTERN_C : 0;
    deferred->deferred.end = p->at;
    deferred->deferred.blocks_before = p->around.numbering.blocks;
    deferred->deferred.scope = sema_scope(p->sema);
    deferred->deferred.owner = owner;
    return deferred;
}

static void expect_brackets(Parser *p, TokenKind opening)
{
    if (p->kind == opening)
        skip_brackets(p);
    else
        parser_missing(p, opening);
}

// Moves to the `{` of the body: the first that follows a whole initialiser.
static void skip_member_initializers(Parser *p)
{
    bool after_initializer = false;
    while (p->kind != TOKEN_LBRACE || !after_initializer) {
        if (p->kind == TOKEN_EOF || p->kind == TOKEN_SEMICOLON || p->kind == TOKEN_RBRACE)
            return;
        if (opens_brackets(p->kind)) {
            after_initializer =
                p->tokens[p->at - 1].kind != KEYWORD_DECLTYPE && p->kind != TOKEN_LBRACKET;
            skip_brackets(p);
        } else {
            after_initializer = p->kind == TOKEN_ELLIPSIS;
            advance(p);
        }
    }
}

Syn *defer_function_body(Parser *p, Syn *owner)
{
    TokenIndex start = p->at;
    bool has_handlers = accept(p, KEYWORD_TRY);
    if (accept(p, TOKEN_COLON))
        skip_member_initializers(p);
    TokenIndex end = p->kind == TOKEN_LBRACE ? end_of_braces(p->tokens, p->at) : 0;
    if (p->kind != TOKEN_LBRACE)
        parser_missing(p, TOKEN_LBRACE);
    else if (!end && scan_braces(p->tokens, p->at)->kind == TOKEN_LBRACE)
        parser_too_deep(p);
    // Parsing a body that is never closed finds the first thing that does not belong in it.
    p->has_unclosed_body |= !end && !p->failed;
    seek_token(p, end ? end : p->eof);
    while (has_handlers && accept(p, KEYWORD_CATCH)) {
        expect_brackets(p, TOKEN_LPAREN);
        expect_brackets(p, TOKEN_LBRACE);
    }
    return new_deferred(p, DEFERRED_FUNCTION_BODY, start, owner);
}

Syn *defer_class_body(Parser *p, Syn *owner)
{
    TokenIndex start = p->at;
    TokenIndex body = find_class_body(p->tokens, start);
    if (!body)
        return parser_fail(p, start, "expected '{' after the base classes");
    seek_token(p, body);
    skip_brackets(p);
    while (accept(p, KEYWORD_ATTRIBUTE))
        expect_brackets(p, TOKEN_LPAREN);
    return new_deferred(p, DEFERRED_CLASS_BODY, start, owner);
}

Syn *defer_initializer(Parser *p, Syn *owner)
{
    // A comma between `<` and `>` cannot end the initialiser: the next parameter or member would
    // need a `=` before it could have a `>` of its own.
    TokenIndex start = p->at;
    while (p->kind != TOKEN_COMMA && p->kind != TOKEN_SEMICOLON && p->kind != TOKEN_EOF &&
           !closes_brackets(p->kind)) {
        TokenIndex angles_end =
            p->kind == TOKEN_LT && may_open_angles(p, p->at) ? end_of_angles(p, p->at) : 0;
        if (angles_end)
            seek_token(p, angles_end);
        else if (opens_brackets(p->kind))
            skip_brackets(p);
        else
            advance(p);
    }
    if (p->at == start)
        return parser_expected(p, "expression");
    return new_deferred(p, DEFERRED_INITIALIZER, start, owner);
}
