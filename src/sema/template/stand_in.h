// What a template names may only look dependent, as `Array<size>::type` does when `size` is a
// constant of the template that is 4 in every instantiation. The parser must know that for a type.
//
// So such syntax is checked at once, with a stand-in for each variable and typedef of the template:
// an ordinary declaration, made from the pattern's own syntax.
#ifndef CHIME_SEMA_TEMPLATE_STAND_IN_H
#define CHIME_SEMA_TEMPLATE_STAND_IN_H

#include "sema/check.h"

// The class or enumeration that the qualifier names in every instantiation; null if in doubt.
Decl *qualifier_with_stand_ins(Sema *sema, Syn *qualifier);

// What a pattern means under Context.uses_stand_ins; null if it has no stand-in.
Found *stand_in_of(Sema *sema, Decl *pattern);

#endif
