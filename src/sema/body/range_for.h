// The parts of a range-based for statement ([stmt.ranged]).
#ifndef CHIME_SEMA_BODY_RANGE_FOR_H
#define CHIME_SEMA_BODY_RANGE_FOR_H

#include "sema/check.h"

// Checks a SYN_RANGE, and declares its variable in the current scope. The result is a STMT_SEQUENCE
// that ends in a STMT_LOOP, whose `body` so far just declares that variable.
Stmt *check_range(Sema *sema, Syn *syn);

// What the variable would be initialised from, for a range of this value's type. Nothing is
// declared.
Expr *range_element(Sema *sema, Expr *range, TokenIndex at);

#endif
