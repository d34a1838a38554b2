// The operands of an expression, for the walks that treat most kinds of node alike.
#ifndef CHIME_SEMA_WARN_OPERANDS_H
#define CHIME_SEMA_WARN_OPERANDS_H

#include "ast/stmt.h"

typedef void (*OperandVisitor)(void *context, Expr *operand);

// In an order in which they may be evaluated. It leaves out the statements of a statement
// expression, and what was written elsewhere: default arguments and default member initialisers.
void visit_operands(Expr *expr, OperandVisitor visit, void *context);

#endif
