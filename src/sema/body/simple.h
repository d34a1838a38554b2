// Statements that hold no others, and the operands of those that do.
//
// Ordinary code checks these as they are parsed. A `reach_` function is the walk's arrival at one:
// it gives what was checked then or, in an instantiation, checks it now.
#ifndef CHIME_SEMA_BODY_SIMPLE_H
#define CHIME_SEMA_BODY_SIMPLE_H

#include "sema/body/function.h"

// An expression that is part of a statement, and the declarations that must run before it.
typedef struct {
    Stmt *prelude;
    Expr *expr;
} Operand;

Stmt *reach_simple(Sema *sema, Syn *syn);
Operand reach_expr(Sema *sema, Syn *syn);
Operand reach_condition(Sema *sema, Syn *syn);  // which may be a declaration
Stmt *reach_range(Sema *sema, Syn *syn);        // the head of a range-based `for`; see check_range
Handler reach_caught(Sema *sema, Syn *handler); // the head of a SYN_HANDLER

// The operand as one expression, for a place that has no room for a prelude.
Expr *with_prelude(Sema *sema, Stmt *prelude, Expr *value);

// reach_expr, and then with_prelude.
Expr *check_statement_operand(Sema *sema, Syn *syn);

// `stmt` after the declarations that checking it has made; either may be missing.
Stmt *after_pending(Sema *sema, Stmt *stmt);

// The last variable that the statement declares in so many words, or null.
Decl *declared_variable(Stmt *stmt);

#endif
