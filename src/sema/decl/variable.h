// What the files about variables share.
#ifndef CHIME_SEMA_DECL_VARIABLE_H
#define CHIME_SEMA_DECL_VARIABLE_H

#include "sema/decl/declare.h"

// Takes in what another declaration says. False after reporting that the two disagree.
bool variable_redeclare(Sema *sema, Decl *variable, Syn *declarator, Type *type, SourceLoc loc);

// Whether this declarator of a variable, or of a variable template, defines it.
bool declarator_defines_variable(const Sema *sema, const Decl *variable, const Syn *declarator);

// An explicit specialisation or instantiation of a static member or a variable template.
Decl *declare_variable_specialization(Sema *sema, const Site *site, Syn *syn, Type *type);

// [class.temporary]: gives a hidden variable to each temporary that lives as long as `variable`.
void extend_temporaries(Sema *sema, Decl *variable);

#endif
