// The types of declarations in templates. They can be spelled in ways that only an instantiation
// shows to be the same, so nothing is reported in doubt.
#ifndef CHIME_SEMA_VALIDATE_DEPENDENT_TYPE_H
#define CHIME_SEMA_VALIDATE_DEPENDENT_TYPE_H

#include "sema/validate/fault.h"

// The type of a declarator in a pattern; the error type if it cannot be worked out yet.
Type *dependent_type_of(Sema *sema, Syn *syn, Scope *scope);
Type *signature_of(Sema *sema, Decl *function); // the same for the pattern of a function
bool surely_differ(const Type *a, const Type *b);
// Whether two declarators can declare one function, as far as their syntax shows.
bool have_same_shape(const Syn *a, const Syn *b);

#endif
