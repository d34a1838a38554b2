// Return statements, and the result types that they deduce ([stmt.return], [dcl.spec.auto]).
#ifndef CHIME_SEMA_BODY_RETURN_H
#define CHIME_SEMA_BODY_RETURN_H

#include "sema/body/function.h"

// Checks a SYN_RETURN. If the result type is deduced, the rest waits for return_place, since only
// the walk knows whether the statement is discarded.
Stmt *return_check(Sema *sema, Syn *syn);
void return_place(Sema *sema, Stmt *stmt);

// At the end of the body, settles a deduced result type.
void return_finish(Sema *sema);

#endif
