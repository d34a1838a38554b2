// What the files that make deduction guides share ([over.match.class.deduct]).
#ifndef CHIME_SEMA_TEMPLATE_GUIDE_H
#define CHIME_SEMA_TEMPLATE_GUIDE_H

#include "sema/template/template.h"

// The guide for a constructor's declarator. With none, it takes `count` objects of the class.
Decl *implicit_guide(Sema *sema, Decl *template, Syn *constructor, uint32_t count);

// The aggregate deduction candidate for these initialisers; null if there is none.
Decl *aggregate_guide(Sema *sema, Decl *template, ExprVec items, bool is_braced);

// The class template of which an alias names specialisations; null if it names something else.
Decl *aliased_template(Sema *sema, Decl *alias, SourceLoc loc);

// The arguments with which the alias names `type`; null if there are none. The caller traps errors.
Term *alias_arguments_for(Sema *sema, Decl *alias, Type *type, SourceLoc loc);

// The specialisation that the constructors which it inherits deduce; null if they deduce none.
Type *deduce_through_bases(Sema *sema, Decl *template, Expr **args, uint32_t count, bool is_copy,
                           SourceLoc loc);

// Puts before `found` what each of the aliased template's `guides` gives for these arguments, when
// its result has to be something that the alias can name.
Found *alias_guides(Sema *sema, Decl *alias, Found *guides, Expr **args, uint32_t count,
                    Found *found, SourceLoc loc);

#endif
