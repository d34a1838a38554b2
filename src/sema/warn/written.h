// What the user wrote, as opposed to what the checker made of it: syntax, tokens and macros.
#ifndef CHIME_SEMA_WARN_WRITTEN_H
#define CHIME_SEMA_WARN_WRITTEN_H

#include "sema/sema.h"

// ---- Expressions

// Without its implicit conversions and temporaries.
static inline Expr *as_written(Expr *expr)
{
    while (!expr->syntax && (expr->kind == EXPR_CAST || expr->kind == EXPR_MATERIALIZE))
        expr = expr->operand;
    return expr;
}

const Syn *without_parentheses(const Syn *syn); // null gives null

// The syntax of the node itself, inside any parentheses and casts that change nothing, if that is
// of `kind`; else null.
static inline const Syn *own_syntax(const Expr *expr, SynKind kind)
{
    const Syn *syn = expr->syntax;
    while (syn && syn->kind != kind) {
        if (syn->kind != SYN_PAREN && syn->kind != SYN_CAST)
            return NULL;
        syn = syn->operands.items[syn->kind == SYN_CAST];
    }
    return syn;
}

// The syntax inside any parentheses, if that is of `kind`; else null. `expr` may have implicit
// conversions.
const Syn *written_as(Expr *expr, SynKind kind);

// The declaration that an unqualified name is bound to, in any parentheses; or null.
Decl *named_decl(const Syn *syn);

static inline bool is_named_enumeration(const Type *type)
{
    return type->kind == TYPE_ENUM && (type->decl->name || type->decl->enumeration.typedef_name);
}

// The enumeration of a value before its conversions, or of an enumerator in C; null unless it has a
// name.
Type *named_enumeration(Expr *operand);

const Syn *braces_of(const Expr *aggregate); // its SYN_BRACED, or null

TokenIndex first_token(const Syn *syn);
TokenIndex main_token(const Syn *syn); // the one that Clang's caret points at

static inline bool is_increment(Operator op)
{
    return op == OP_PRE_INCREMENT || op == OP_PRE_DECREMENT || op == OP_POST_INCREMENT ||
           op == OP_POST_DECREMENT;
}

// ---- Tokens

static inline const Token *token_at(const Sema *sema, TokenIndex at)
{
    return &sema->stream->tokens[at];
}

static inline SourceLoc loc_at(const Sema *sema, TokenIndex at)
{
    return token_at(sema, at)->loc;
}

// Whether a macro's replacement list has the token.
static inline bool is_from_macro(const Sema *sema, TokenIndex at)
{
    return token_at(sema, at)->flags & TOKEN_FROM_MACRO;
}

static inline bool is_from_system_macro(const Sema *sema, TokenIndex at)
{
    return token_at(sema, at)->flags & TOKEN_FROM_SYSTEM_MACRO;
}

// In a replacement list, or the argument of a macro.
static inline bool is_in_macro(const Sema *sema, TokenIndex at)
{
    return token_at(sema, at)->flags & (TOKEN_FROM_MACRO | TOKEN_IN_EXPANSION);
}

// Whether the token is `word` or `__word__`.
bool token_spells(const Token *token, const char *word);
bool tokens_spell(const Sema *sema, TokenIndex first, TokenIndex end, const char *word);

// 1 for an opening bracket of any kind, and -1 for a closing one.
static inline int depth_change(const Token *token)
{
    if (token->kind < TOKEN_LPAREN || token->kind > TOKEN_RBRACE)
        return 0;
    bool opens =
        token->kind == TOKEN_LPAREN || token->kind == TOKEN_LBRACKET || token->kind == TOKEN_LBRACE;
    return opens ? 1 : -1;
}

TokenIndex closing_bracket(const Sema *sema, TokenIndex opening);
TokenIndex end_of_block(const Sema *sema, TokenIndex inside); // its closing brace

// How often the local name at `declared` stands again in its scope, which stops at `end` or
// earlier; the count stops at `limit`. Going by tokens also finds the uses that nothing checks, as
// in a discarded statement. `#pragma unused` counts as any number of uses.
uint32_t count_mentions(const Sema *sema, TokenIndex declared, TokenIndex end, uint32_t limit);
bool is_mentioned(const Sema *sema, const Ident *name, TokenIndex first, TokenIndex end);

bool is_unused_by_pragma(const Sema *sema, const Ident *name, TokenIndex first, TokenIndex end);

bool is_in_main_file(const Sema *sema, SourceLoc loc);

// ---- Attributes

// The SYN_ATTRIBUTE of this name on the first declaration of `decl` or of its template; or null.
const Syn *written_attribute(const Sema *sema, const Decl *decl, const char *name);

// The string in `attribute("text")`, after ": "; else empty.
const char *attribute_message(Sema *sema, const Syn *attribute);

#endif
