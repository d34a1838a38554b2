// What the files about functions and function templates share.
#ifndef CHIME_SEMA_DECL_FUNCTION_H
#define CHIME_SEMA_DECL_FUNCTION_H

#include "sema/decl/declare.h"

// Whether it has a body, `= default` or `= delete`.
bool declarator_defines_function(const Syn *syn);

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
