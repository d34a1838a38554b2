// Guesses at what an undeclared name was meant to be. Each gives the end of a message, such as
// "; did you mean 'count'?", or "" if there is no good guess.
#ifndef CHIME_SEMA_MESSAGE_SUGGEST_H
#define CHIME_SEMA_MESSAGE_SUGGEST_H

#include "sema/actions.h"

// For a name as it was written, in the current scope. `mode` says what would do there.
const char *suggest_name(Sema *sema, Syn *name, LookupMode mode);

// For a name that is missing from a namespace, class or enumeration.
const char *suggest_member(Sema *sema, Decl *context, Ident *name, LookupMode mode);

// For a function that is called, in the current scope.
const char *suggest_function(Sema *sema, Ident *name);

// For a class of the standard library that is only declared.
const char *suggest_definition(Sema *sema, Decl *cls);

// Notes that a syntax error may have hidden the declaration of this name.
void doubt_name(Sema *sema, Ident *name);

// Whether an undeclared name gets a message: only once, and not if an earlier error may have hidden
// its declaration. Under a trap it always does.
bool name_deserves_error(Sema *sema, Ident *name);

// The whole error, with its guess, unless an earlier error may have hidden the member.
void report_missing_member(Sema *sema, Decl *context, Ident *name, SourceLoc loc);

// A declaration of this name was refused, so a call that finds no match may have meant it.
void lose_overload(Sema *sema, Ident *name);
bool overload_may_be_lost(Sema *sema, const Ident *name);

#endif
