#include "parse/extent.h"

#include "base/text.h"
#include "lex/scanner.h"
#include "parse/expression.h"

enum {
    REACH = 100,             // how many tokens are looked at on each side
    LONGEST_EXPANSION = 200, // in bytes
    POSTFIX_LEVEL = 99,      // binds more tightly than any infix operator
};

// The tokens of one line. Each bracket that has its partner there, template brackets included,
// knows where that is; any other token is its own partner.
typedef struct {
    const Token *tokens;
    int count;
    int partners[2 * REACH + 1];
} Line;

SourceLoc end_of_token(const Parser *p, const Token *token)
{
    Sources *sources = p->ast->diag->sources;
    if (!token->loc || token->kind == TOKEN_EOF)
        return token->loc;
    uint32_t offset = source_place(sources, token->loc).column - 1;
    uint32_t line_length = 0;
    const char *text = source_line_text(sources, token->loc, &line_length) + offset;
    const char *spelling = token_spelling(token);
    uint32_t length = (uint32_t)strlen(spelling);
    if (offset + length <= line_length && memcmp(text, spelling, length) == 0)
        return token->loc + length;
    return token->loc;
}

static bool is_angle_opening(const Line *line, int at)
{
    const Token *token = &line->tokens[at];
    return at && token->kind == TOKEN_LT && token_is_name(token - 1) &&
           token[-1].loc + token[-1].ident->length == token->loc;
}

static void pair_brackets(Line *line)
{
    int open[COUNT_OF(line->partners)];
    int depth = 0;
    for (int at = 0; at < line->count; at++) {
        TokenKind kind = line->tokens[at].kind;
        line->partners[at] = at;
        bool is_closing = kind == TOKEN_RPAREN || kind == TOKEN_RBRACKET || kind == TOKEN_RBRACE;
        int closed = is_closing || kind == TOKEN_GT ? 1 : kind == TOKEN_SHR ? 2 : 0;
        while (is_closing && depth && line->tokens[open[depth - 1]].kind == TOKEN_LT)
            depth--;
        while (closed-- && depth &&
               line->tokens[open[depth - 1]].kind == (is_closing ? kind - 1 : TOKEN_LT)) {
            line->partners[at] = open[--depth];
            line->partners[open[depth]] = at;
        }
        if (kind == TOKEN_LPAREN || kind == TOKEN_LBRACKET || kind == TOKEN_LBRACE ||
            is_angle_opening(line, at))
            open[depth++] = at;
    }
}

static bool is_word(const Token *token)
{
    switch (token->kind) {
    case KEYWORD_RETURN:
    case KEYWORD_IF:
    case KEYWORD_ELSE:
    case KEYWORD_WHILE:
    case KEYWORD_FOR:
    case KEYWORD_SWITCH:
    case KEYWORD_CASE: return false;
    default: return token_is_name(token) || (token->kind && token->kind <= TOKEN_STRING);
    }
}

static bool joins_names(TokenKind kind)
{
    return kind == TOKEN_SCOPE || kind == TOKEN_DOT || kind == TOKEN_ARROW;
}

// Whether the token at `next`, met going in `direction`, is no part of an operand of `level`.
static bool ends_operand(const Line *line, int next, int direction, int level)
{
    const Token *token = &line->tokens[next];
    const int partner = line->partners[next];
    if (partner != next)
        return (partner - next) * direction < 0 || token->kind == TOKEN_LBRACE ||
               token->kind == TOKEN_RBRACE;
    if (is_word(token) || joins_names(token->kind))
        return false;
    const bool is_prefix = token->kind == TOKEN_BANG || token->kind == TOKEN_TILDE;
    return (is_prefix ? POSTFIX_LEVEL : infix_level(token->kind)) <= level;
}

// The last token, going from `at` in `direction`, before an operator that binds no more tightly
// than `level`, or before whatever else ends an operand.
static int reach(const Line *line, int at, int direction, int level)
{
    for (int next = at + direction; next >= 0 && next < line->count; next = at + direction) {
        const Token *left = &line->tokens[direction > 0 ? at : next];
        const bool words_meet = is_word(left + 1) && (is_word(left) || left->kind == TOKEN_RPAREN);
        if (words_meet || ends_operand(line, next, direction, level))
            break;
        at = line->partners[next];
    }
    return at;
}

// Most messages are about what has just been parsed. False if no token is at `loc`.
static bool find_token(const Parser *p, SourceLoc loc, TokenIndex *found)
{
    for (TokenIndex distance = 0; distance <= p->eof; distance++) {
        *found = p->at >= distance ? p->at - distance : p->at + p->eof + 1 - distance;
        if (p->tokens[*found].loc == loc)
            return true;
    }
    return false;
}

SourceRange construct_extent(const void *parser, SourceLoc loc)
{
    const Parser *p = parser;
    TokenIndex index;
    if (!find_token(p, loc, &index) || end_of_token(p, &p->tokens[index]) == loc)
        return (SourceRange){loc, loc};
    uint32_t length;
    source_line_text(p->ast->diag->sources, loc, &length);
    SourceLoc start = loc + 1 - source_place(p->ast->diag->sources, loc).column;
    TokenIndex first = index;
    TokenIndex end = index + 1;
    while (first && index - first < REACH && p->tokens[first - 1].loc - start < length)
        first--;
    while (end < p->eof && end - index <= REACH && p->tokens[end].loc - start < length)
        end++;
    Line line = {.tokens = p->tokens + first, .count = (int)(end - first)};
    pair_brackets(&line);

    int at = (int)(index - first);
    int left = at;
    int right = line.partners[at] > at ? line.partners[at] : at;
    const Token *token = &line.tokens[at];
    bool follows_operand = at && (is_word(token - 1) || line.partners[at - 1] < at - 1);
    bool is_operator = line.partners[at] == at && infix_level(token->kind);
    if (is_operator && follows_operand && token->kind != TOKEN_COMMA) {
        left = reach(&line, at, -1, infix_level(token->kind) - 1);
        right = reach(&line, at, 1, infix_level(token->kind));
    } else if (is_word(token) || right > at || joins_names(token->kind) ||
               (is_operator && !follows_operand)) {
        if (at && (is_word(token) ? joins_names(token[-1].kind) : follows_operand))
            left = reach(&line, at, -1, POSTFIX_LEVEL);
        right = reach(&line, right, 1, POSTFIX_LEVEL);
    }
    SourceLoc range_start = line.tokens[left].loc;
    SourceLoc range_end = end_of_token(p, &line.tokens[right]);
    return (SourceRange){range_start < loc ? range_start : loc, range_end > loc ? range_end : loc};
}

// The tokens of a macro's own text all have the place of its use; its arguments lie between them.
const char *macro_expansion(const void *parser, SourceLoc loc)
{
    const Parser *p = parser;
    TokenIndex first;
    if (!find_token(p, loc, &first) || !(p->tokens[first].flags & TOKEN_FROM_MACRO))
        return NULL;
    TokenIndex last = first;
    for (TokenIndex at = first; at > 0 && first - at < REACH; at--)
        first = p->tokens[at - 1].loc == loc ? at - 1 : first;
    for (TokenIndex at = last; at < p->eof && at - last < REACH; at++)
        last = p->tokens[at].loc == loc ? at : last;
    Text text = {.arena = p->arena};
    for (const Token *token = p->tokens + first; token <= p->tokens + last; token++) {
        if (text.length > LONGEST_EXPANSION) {
            text_add(&text, " ...");
            break;
        }
        bool is_spaced = text.length && ((token->flags & TOKEN_AFTER_SPACE) ||
                                         (is_word(token) && token_is_name(token - 1)));
        text_format(&text, "%s%.*s", is_spaced ? " " : "", LONGEST_EXPANSION,
                    token_spelling(token));
    }
    return text_string(&text);
}
