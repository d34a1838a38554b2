// Microsoft's extensions to the languages, and what its compiler lets pass.
#ifndef CHIME_SEMA_MICROSOFT_MICROSOFT_H
#define CHIME_SEMA_MICROSOFT_MICROSOFT_H

#include "sema/decl/declare.h"
#include "sema/expr/name.h"

// ---- guid.c

void guid_attach(Sema *sema, Decl *decl, const char *text, SourceLoc loc);

// `__uuidof` of a type; a null type gives the GUID that is all zeros.
Expr *guid_of(Sema *sema, Type *type, SourceLoc loc);

// ---- property.c

// Null unless the member's attributes make it a property.
Decl *property_declare(Sema *sema, const Site *site, Syn *syn);

// The value of the property that `what` found.
Expr *property_read(Sema *sema, const Overloads *what, SourceLoc loc);

// Null unless the operator assigns to a property, steps it or subscripts it.
Expr *property_check_operator(Sema *sema, Syn *syn);

// ---- name.c

// Whether the qualifier is `__super`, which stands for all the direct bases of the current class.
static inline bool is_super(const Sema *sema, const Syn *qualifier)
{
    return qualifier->kind == SYN_NAME && qualifier->name.ident == sema->super;
}

Meaning super_meaning(Sema *sema, Syn *name, LookupMode mode);

// A name that a template leaves undeclared may be a member of a dependent base. The first tells
// what it seems to be while the template is parsed, and the second finds it later.
NameClass dependent_base_classify(Sema *sema, Syn *name, LookupMode mode);
Meaning dependent_base_meaning(Sema *sema, Syn *name, LookupMode mode);

// The condition of `__if_exists`.
Expr *check_existence(Sema *sema, Syn *name);

// Whether the body of this template is parsed only when it is needed, and sees all that the unit
// has declared by then.
bool declarator_is_late(const Sema *sema, const Syn *declarator);

#endif
