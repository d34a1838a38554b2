#include "sema/warn/written.h"

#include "sema/template/template.h"

enum {
    // A name that is not seen again within so many tokens is taken as mentioned, so that a huge
    // function takes linear time.
    LONGEST_SEARCH = 20000
};

// ---- Expressions

const Syn *without_parentheses(const Syn *syn)
{
    while (syn && syn->kind == SYN_PAREN)
        syn = syn->operands.items[0];
    return syn;
}

const Syn *written_as(Expr *expr, SynKind kind)
{
    const Syn *syn = without_parentheses(as_written(expr)->syntax);
    return syn && syn->kind == kind ? syn : NULL;
}

Decl *named_decl(const Syn *syn)
{
    syn = without_parentheses(syn);
    return syn && syn->kind == SYN_NAME && syn->name.found ? syn->name.found->decl : NULL;
}

// An enumerator that was converted has left only its name.
Type *named_enumeration(Expr *operand)
{
    operand = as_written(operand);
    const Decl *named = operand->kind == EXPR_INTEGER ? named_decl(operand->syntax) : NULL;
    Type *type =
        named && named->kind == DECL_ENUMERATOR && named->type ? named->type : operand->type;
    return is_named_enumeration(type) ? type->unqualified : NULL;
}

const Syn *braces_of(const Expr *aggregate)
{
    const Syn *syn = without_parentheses(aggregate->syntax);
    if (syn && syn->kind == SYN_CAST)
        syn = syn->operands.items[1];
    return syn && syn->kind == SYN_BRACED ? syn : NULL;
}

// The part that stands before the token at `at`, if any.
static const Syn *leading_part(const Syn *syn)
{
    switch (syn->kind) {
    case SYN_NAME: return syn->name.qualifier;
    case SYN_UNARY:
        return syn->op == OP_POST_INCREMENT || syn->op == OP_POST_DECREMENT ? syn->operands.items[0]
                                                                            : NULL;
    case SYN_BINARY:
    case SYN_CONDITIONAL:
    case SYN_CALL:
    case SYN_MEMBER: return syn->operands.items[0];
    case SYN_CAST: return syn->op == STYLE_FUNCTIONAL ? syn->operands.items[0] : NULL;
    default: return NULL;
    }
}

TokenIndex first_token(const Syn *syn)
{
    for (const Syn *part; (part = leading_part(syn));)
        syn = part;
    return syn->at;
}

TokenIndex main_token(const Syn *syn)
{
    switch (syn->kind) {
    case SYN_UNARY: return syn->at;
    case SYN_BINARY: return syn->op == OP_SUBSCRIPT ? first_token(syn) : syn->at;
    case SYN_MEMBER: return syn->operands.items[1]->at;
    case SYN_CALL:
        return syn->operands.items[0]->kind == SYN_MEMBER ? main_token(syn->operands.items[0])
                                                          : first_token(syn);
    default: return first_token(syn);
    }
}

// ---- Tokens

bool token_spells(const Token *token, const char *word)
{
    if (!token_is_name(token))
        return false;
    const Ident *name = token->ident;
    size_t length = strlen(word);
    bool is_wrapped = name->length == length + 4 && name->text[0] == '_' && name->text[1] == '_';
    return is_wrapped ? strncmp(name->text + 2, word, length) == 0 : strcmp(name->text, word) == 0;
}

bool tokens_spell(const Sema *sema, TokenIndex first, TokenIndex end, const char *word)
{
    while (first < end && !token_spells(token_at(sema, first), word))
        first++;
    return first < end;
}

TokenIndex closing_bracket(const Sema *sema, TokenIndex opening)
{
    TokenIndex at = opening;
    for (int depth = 1; depth && token_at(sema, at)->kind != TOKEN_EOF;)
        depth += depth_change(token_at(sema, ++at));
    return at;
}

TokenIndex end_of_block(const Sema *sema, TokenIndex inside)
{
    TokenIndex at = inside;
    while (token_at(sema, at)->kind != TOKEN_RBRACE && token_at(sema, at)->kind != TOKEN_EOF)
        at = closing_bracket(sema, at);
    return at;
}

static bool mentions(const Token *token, const Ident *name)
{
    return token->ident == name && token[-1].kind != TOKEN_DOT && token[-1].kind != TOKEN_ARROW;
}

bool is_unused_by_pragma(const Sema *sema, const Ident *name, TokenIndex first, TokenIndex end)
{
    vec_each (unused, sema->stream->unused_names) {
        if (unused->name == name && unused->before >= first && unused->before < end)
            return true;
    }
    return false;
}

// The next token that mentions `name`; or the first that is at `end`, or past the block of `at`.
static TokenIndex next_mention(const Sema *sema, const Ident *name, TokenIndex at, TokenIndex end,
                               int *depth)
{
    const Token *token = token_at(sema, at);
    for (const Token *last = token_at(sema, end); token < last; token++) {
        if (token->kind == TOKEN_LBRACE)
            ++*depth;
        else if (token->kind == TOKEN_RBRACE ? --*depth < 0 : mentions(token, name))
            break;
    }
    return (TokenIndex)(token - sema->stream->tokens);
}

uint32_t count_mentions(const Sema *sema, TokenIndex declared, TokenIndex end, uint32_t limit)
{
    const Ident *name = token_at(sema, declared)->ident;
    const TokenIndex horizon = end - declared > LONGEST_SEARCH ? declared + LONGEST_SEARCH : end;
    uint32_t count = 0;
    int depth = 0;
    TokenIndex at = declared;
    while (count < limit && (at = next_mention(sema, name, at + 1, horizon, &depth)) < horizon &&
           depth >= 0)
        count++;
    return (at >= horizon && horizon != end) || is_unused_by_pragma(sema, name, declared, at + 1)
               ? limit
               : count;
}

bool is_mentioned(const Sema *sema, const Ident *name, TokenIndex first, TokenIndex end)
{
    if (is_unused_by_pragma(sema, name, first, end))
        return true;
    while (first < end && !mentions(token_at(sema, first), name))
        first++;
    return first < end;
}

// In preprocessed input only the path tells.
bool is_in_main_file(const Sema *sema, SourceLoc loc)
{
    Sources *sources = sema->ast->diag->sources;
    SourceLoc end = loc_at(sema, sema->stream->count - 1);
    return !source_includer(sources, loc) &&
           source_place(sources, loc).path == source_place(sources, end).path;
}

// ---- Attributes

static const Syn *syntax_attribute(const Sema *sema, const Syn *syn, const char *name)
{
    if (!syn ||
        (syn->kind != SYN_TAG && syn->kind != SYN_DECLARATOR && syn->kind != SYN_ENUMERATOR))
        return NULL;
    const SynList list = syn->kind == SYN_TAG ? syn->tag.attributes : syn->declarator.attributes;
    vec_each (attribute, list) {
        if (token_spells(syn_token(sema, *attribute), name))
            return *attribute;
    }
    return NULL;
}

const Syn *written_attribute(const Sema *sema, const Decl *decl, const char *name)
{
    const Syn *attribute = syntax_attribute(sema, decl->syntax, name);
    if (!attribute && decl->kind == DECL_TEMPLATE && decl->tmpl.facts && decl->tmpl.facts->body)
        attribute = syntax_attribute(sema, decl->tmpl.facts->body->cls.source->tag, name);
    if (!attribute && decl->template && decl->kind != DECL_TEMPLATE)
        attribute = written_attribute(sema, decl->template, name);
    return attribute;
}

const char *attribute_message(Sema *sema, const Syn *attribute)
{
    const Token *token = attribute ? syn_token(sema, attribute) + 1 : NULL;
    const char *message = "";
    if (!token || token->kind != TOKEN_LPAREN)
        return message;
    for (token++; token->kind == TOKEN_STRING && token->ident->text[0] == '"'; token++)
        message = arena_format(sema->arena, "%s%.*s", *message ? message : ": ",
                               (int)token->ident->length - 2, token->ident->text + 1);
    return message;
}
