// Attributes, in GNU and standard syntax.
#ifndef CHIME_SEMA_ATTRIBUTE_H
#define CHIME_SEMA_ATTRIBUTE_H

#include "sema/actions.h"

// What `__has_attribute` and `__has_cpp_attribute` give; 0 if the attribute is unknown.
long attribute_version(const char *scope, const char *name, bool standard_syntax);

// Adds what SYN_ATTRIBUTEs say about a declaration, or a redeclaration, to `decl->attributes`.
void attributes_apply(Sema *sema, Decl *decl, SynList attributes);

// Applies those that change a type (`vector_size`, `mode`), and passes over the others.
Type *attributes_apply_to_type(Sema *sema, Type *type, SynList attributes);

#endif
