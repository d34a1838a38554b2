// The walk over a body's statements ([stmt.stmt]).
#ifndef CHIME_SEMA_BODY_STATEMENT_H
#define CHIME_SEMA_BODY_STATEMENT_H

#include "sema/body/function.h"

// The whole body of the current function: a SYN_BLOCK, or a SYN_TRY.
Stmt *check_function_block(Sema *sema, Syn *syn);
Stmt *check_function_try(Sema *sema, Syn *syn);

// The parts of a statement: its body, which is a block even without braces; and an expression.
Stmt *check_substatement(Sema *sema, Syn *syn);
Expr *check_statement_operand(Sema *sema, Syn *syn);

#endif
