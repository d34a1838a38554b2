// The walk over a body's statements ([stmt.stmt]).
#ifndef CHIME_SEMA_BODY_STATEMENT_H
#define CHIME_SEMA_BODY_STATEMENT_H

#include "sema/body/function.h"

// The whole body of the current function: a SYN_BLOCK, or a SYN_TRY.
Stmt *check_function_block(Sema *sema, Syn *syn);
Stmt *check_function_try(Sema *sema, Syn *syn);

// The variables that the statement declares in the enclosing block open their regions.
Stmt *check_statement(Sema *sema, Syn *syn);

// The body of a statement, which is a block even without braces.
Stmt *check_substatement(Sema *sema, Syn *syn);

#endif
