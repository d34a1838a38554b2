// Warnings about valid code that is probably wrong (docs/warnings.md). The checker calls these
// hooks, and nothing that they do changes what a program means.
#ifndef CHIME_SEMA_WARN_WARN_H
#define CHIME_SEMA_WARN_WARN_H

#include "sema/sema.h"

void warn_start(Sema *sema);
void warn_finish(Sema *sema); // once nothing more is instantiated

// Only what this holds for needs to reach the hooks below.
static inline bool syn_is_users(const Sema *sema, const Syn *syn)
{
    return !(syn_token(sema, syn)->flags & TOKEN_IN_SYSTEM_HEADER);
}

// A function that has just got its `fn.body` from the SYN_DEFERRED `body`, whose tree is `parsed`.
// Its scope is current.
void warn_of_function(Sema *sema, Decl *function, const Syn *body, const Syn *parsed);

// The definition of a function template, or of a function in a class template.
void warn_of_pattern(Sema *sema, const Syn *declarator);

// A declarator that the parser has finished, with its initialiser.
void warn_of_declarator(Sema *sema, Decl *decl, const Syn *declarator);

// A SYN_TAG that has been declared or found.
void warn_of_tag(Sema *sema, const Syn *tag);

// A class that the parser has finished.
void warn_of_class(Sema *sema, Decl *cls);

// What is about to be added to a local scope. Only if sema->warns_of_shadows.
void warn_if_shadowing(Sema *sema, Scope *scope, const Decl *local);

// A name, and the first thing that it was found to stand for.
void warn_if_deprecated(Sema *sema, TokenIndex use, const Decl *decl);

static inline void warn_of_name(Sema *sema, const Syn *name, const Decl *decl)
{
    if ((decl->attributes || decl->kind == DECL_TEMPLATE ||
         (decl->kind == DECL_ENUMERATOR && decl->parent->attributes)) &&
        syn_is_users(sema, name))
        warn_if_deprecated(sema, name->at, decl);
}

// Every declaration that gets the attribute, in system headers too.
void warn_note_deprecation(Sema *sema, const Decl *decl);

#endif
