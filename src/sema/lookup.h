// Name lookup. A result is a list of Found, and null if nothing was found.
#ifndef CHIME_SEMA_LOOKUP_H
#define CHIME_SEMA_LOOKUP_H

#include "sema/sema.h"

enum {
    NO_HORIZON = UINT32_MAX
};

// Unqualified lookup from `scope`, as seen from the token `at`.
Found *lookup_unqualified(Sema *sema, Scope *scope, Ident *name, LookupMode mode, TokenIndex at);

// The same for an operator in an expression, which passes over class members.
Found *lookup_operator(Sema *sema, Ident *name, TokenIndex at);

Found *lookup_in_namespace(Sema *sema, Decl *space, Ident *name, LookupMode mode, TokenIndex at);

// In a class, which must have been completed or be in definition, and in its bases. Reports an
// ambiguity between bases at `loc`, and then finds an invalid declaration.
Found *lookup_member(Sema *sema, Decl *cls, Ident *name, LookupMode mode, SourceLoc loc);

// In the class alone, with implicit members and what using-declarations bring in.
Found *lookup_own_member(Sema *sema, Decl *cls, Ident *name);

// The same without declaring implicit members.
Found *lookup_declared_member(Sema *sema, Decl *cls, Ident *name);

// The conversion functions and templates of a complete class and its bases that are not hidden.
Found *lookup_conversions(Sema *sema, Decl *cls);

// `found`, and the functions that argument-dependent lookup adds to it.
Found *lookup_by_arguments(Sema *sema, Found *found, Ident *name, Expr **args, uint32_t count);

// A list of one, or `decl` before `next`.
Found *found_new(Sema *sema, Decl *decl, Found *next);

Found *found_copy(Sema *sema, const Found *entry, Found *next);

// The part of a list that is declared by the token `at`.
Found *found_visible(Found *found, TokenIndex at);

// Looks in the one table.
Found *names_find(Sema *sema, const Map *names, Ident *name, LookupMode mode, TokenIndex at);

bool decl_is_type(const Decl *decl);
bool decl_is_type_template(const Decl *decl);
bool decl_is_function_like(const Decl *decl); // a function or function template

static inline bool decl_is_tag(const Decl *decl)
{
    return decl->kind == DECL_CLASS || decl->kind == DECL_ENUM;
}

// Whether `inner` is `outer`, or lies in it at any depth.
static inline bool decl_encloses(const Decl *outer, const Decl *inner)
{
    while (inner && inner != outer)
        inner = inner->parent;
    return inner != NULL;
}

#endif
