// A class template's body can introduce a class to the namespace around it, by `class C *`. While
// that body is left unparsed, the name seems undeclared.
#include "sema/decl/declare.h"
#include "sema/template/template.h"

static bool may_introduce_tag(const Token *token)
{
    return (token->kind == KEYWORD_CLASS || token->kind == KEYWORD_STRUCT ||
            token->kind == KEYWORD_UNION) &&
           token[1].kind == TOKEN_IDENT &&
           (token[2].kind == TOKEN_STAR || token[2].kind == TOKEN_AMP ||
            token[2].kind == TOKEN_AMP_AMP || token[2].kind == KEYWORD_CONST ||
            token[-1].kind == KEYWORD_TYPEDEF || token[-1].kind == TOKEN_ASSIGN ||
            (token[-1].kind == TOKEN_LT && token[-2].kind != KEYWORD_TEMPLATE));
}

static void index_new_bodies(Sema *sema)
{
    for (; sema->indexed_bodies < sema->unparsed.count; sema->indexed_bodies++) {
        Unparsed entry = sema->unparsed.items[sema->indexed_bodies];
        if (entry.decl->kind != DECL_CLASS || !entry.decl->cls.source->deferred)
            continue;
        for (TokenIndex at = entry.body->at; at < entry.body->deferred.end; at++) {
            const Token *token = &sema->stream->tokens[at];
            if (!may_introduce_tag(token))
                continue;
            void **users = map_slot(sema->arena, &sema->unparsed_tags, token[1].ident);
            *users = found_new(sema, entry.decl, *users);
        }
    }
}

// The earliest body is parsed first, so that the name is declared from there on.
static void parse_users(Sema *sema, const Found *latest)
{
    DeclVec users = {0};
    for (; latest; latest = latest->next)
        vec_push(sema->arena, &users, latest->decl);
    while (users.count)
        pattern_require_body(sema, users.items[--users.count]);
}

bool declare_unparsed_tag(Sema *sema, const Syn *name)
{
    // A function that only argument-dependent lookup finds is too common to pay for the search.
    const TokenKind next = syn_token(sema, name)[1].kind;
    if (next == TOKEN_LPAREN || next == TOKEN_LT || name->name.ident->op)
        return false;
    index_new_bodies(sema);
    const Found *users = map_get(&sema->unparsed_tags, name->name.ident);
    if (!users)
        return false;
    *map_slot(sema->arena, &sema->unparsed_tags, name->name.ident) = NULL;
    parse_users(sema, users);
    return true;
}
