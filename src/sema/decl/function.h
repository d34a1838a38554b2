// What the files about functions and function templates share.
#ifndef CHIME_SEMA_DECL_FUNCTION_H
#define CHIME_SEMA_DECL_FUNCTION_H

#include "sema/decl/declare.h"

// ---- function_describe.c

// Whether it has a body, `= default` or `= delete`.
bool declarator_defines_function(const Syn *syn);
bool declarator_is_overloadable(const Syn *syn); // by the attribute, which matters in C

// The first declaration of a function of `parent`. It is in no scope yet.
Decl *function_new(Sema *sema, const Site *site, Decl *parent, Syn *syn, Type *type,
                   DefaultArgument *defaults);

// Takes in what a later declaration says. The result is sema->invalid if the two disagree.
Decl *function_redeclare(Sema *sema, const Site *site, Decl *function, Syn *syn, Type *type,
                         DefaultArgument *defaults);

// The declarator's attributes, `_Noreturn` and `asm` name.
void function_add_attributes(Sema *sema, Decl *function, Syn *syn);

// ---- parameter.c

// Sets `fn.params` to unnamed ones, from its type.
void function_make_parameters(Sema *sema, Decl *function);

// ---- function.c

// Whether a declaration in `parent` can redeclare it: inline namespaces are transparent.
bool decl_belongs_to(const Decl *decl, const Decl *parent, bool is_qualified);

// Enters a function that ordinary lookup does not find until it is declared again.
void namespace_add_hidden(Sema *sema, Decl *space, Decl *decl);

// Makes it a friend of the site's class, where argument-dependent lookup finds it.
void site_add_friend(Sema *sema, const Site *site, Decl *decl);

// Makes a function that was declared before, perhaps as a friend or elsewhere, visible at the site.
void site_reveal(Sema *sema, const Site *site, Decl *decl);

// Whether the site's name is taken by something that a function cannot overload, which is reported.
bool function_name_conflicts(Sema *sema, const Site *site);

// Adds a deduction guide, declared by `syn`, to its class template.
void guide_add(Sema *sema, Syn *syn, Decl *guide);

#endif
