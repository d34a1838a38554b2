// Operators with an operand of class or enumeration type ([over.match.oper]).
#ifndef CHIME_SEMA_EXPR_OVERLOADED_OPERATOR_H
#define CHIME_SEMA_EXPR_OVERLOADED_OPERATOR_H

#include "sema/check.h"

// The call of the best operator function, or an error. Null if the built-in operator is to be
// tried: then any class among the `count` operands has been converted for it, if it can be.
Expr *call_overloaded_operator(Sema *sema, Operator op, Expr **operands, uint32_t count,
                               TokenIndex at);

#endif
