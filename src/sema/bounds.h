// When the bounds of variable-length arrays are computed.
//
// Each bound is a hidden variable, which is declared and initialised before the statement that
// holds it. That is right for a declaration. An expression takes a mark before it checks a type or
// an unevaluated operand, and then moves or drops the computations that were added since.
#ifndef CHIME_SEMA_BOUNDS_H
#define CHIME_SEMA_BOUNDS_H

#include "sema/check.h"

// `count` is a size_t. Gives the hidden variable.
Decl *bounds_add(Sema *sema, Expr *count);

// Has the operand of a `typeof` evaluated along with the bounds.
void bounds_add_effect(Sema *sema, Expr *operand);

uint32_t bounds_mark(Sema *sema);
void bounds_drop(Sema *sema, uint32_t mark);

// An expression that computes the bounds since `mark`, and then `expr`.
Expr *bounds_before(Sema *sema, uint32_t mark, Expr *expr);

#endif
