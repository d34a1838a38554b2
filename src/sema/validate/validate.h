// The rules that a declaration must obey, beyond those that declaring it runs into. They change
// nothing, and so a system header is spared them, as it is spared the parsing of unused bodies.
#ifndef CHIME_SEMA_VALIDATE_VALIDATE_H
#define CHIME_SEMA_VALIDATE_VALIDATE_H

#include "sema/decl/declare.h"

// What the syntax of a SYN_DECLARATOR shows, in a template too. False if it cannot be declared.
bool validate_declarator(Sema *sema, const Site *site, Syn *syn);

// The same for a SYN_TAG that declares a class, class template or enumeration, perhaps again.
void validate_tag(Sema *sema, const Site *site, Syn *tag, const Decl *previous);

// That the current namespace may define a member of `target`.
void validate_qualified_site(Sema *sema, Decl *target, SourceLoc loc);

// A new declaration in a template, against what its scope has so far.
void validate_pattern(Sema *sema, const Site *site, Decl *pattern);

// The definition, outside a class template, of one of the members in `found`.
void validate_outside_definition(Sema *sema, const Site *site, Syn *syn, Found *found);

// A function's first declaration, against its type and the other functions in `overloads`.
void validate_function(Sema *sema, Decl *function, Found *overloads);

// A later declaration of a function, which has `type`.
void validate_redeclaration(Sema *sema, const Site *site, Decl *function, Syn *syn, Type *type);

// The parameters and result of a function whose body is about to be checked.
void validate_definition(Sema *sema, Decl *function);

// The parsed expression of a default argument.
void validate_default_argument(Sema *sema, const Syn *syn);

// An anonymous union or struct.
void validate_anonymous(Sema *sema, const Site *site, Decl *cls, Syn *tag);

#endif
