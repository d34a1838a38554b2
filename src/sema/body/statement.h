// The walk over a body's statements ([stmt.stmt]).
#ifndef CHIME_SEMA_BODY_STATEMENT_H
#define CHIME_SEMA_BODY_STATEMENT_H

#include "sema/body/function.h"

// The variables that the statement declares in the enclosing block open their regions.
Stmt *check_statement(Sema *sema, Syn *syn);

// A SYN_TRY that is the whole body of the current function.
Stmt *check_function_try(Sema *sema, Syn *syn);

#endif
