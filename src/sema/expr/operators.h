// The expressions that are neither names nor calls. check_expr dispatches to these.
#ifndef CHIME_SEMA_EXPR_OPERATORS_H
#define CHIME_SEMA_EXPR_OPERATORS_H

#include "sema/check.h"

// An operator on checked operands, overloaded or built in. `at` is its token. `operand` may be an
// overload set, and `right` a braced list.
Expr *build_unary(Sema *sema, Operator op, Expr *operand, TokenIndex at);
Expr *build_binary(Sema *sema, Operator op, Expr *left, Expr *right, TokenIndex at);

// Applies `operator->` for as long as the result has one. The caller checks that it is a pointer.
Expr *build_arrow(Sema *sema, Expr *object, TokenIndex at);

Expr *check_conditional(Sema *sema, Syn *syn);
Expr *check_fold(Sema *sema, Syn *syn);

// A SYN_CAST; and `type(args)` or `type{...}`, where `operand` is a SYN_ARGUMENTS, a SYN_BRACED, or
// the SYN_CALL whose callee was the type.
Expr *check_cast(Sema *sema, Syn *syn);
Expr *check_functional_cast(Sema *sema, Type *type, Syn *operand, SourceLoc loc);

// How many elements an array of constant or variable length has, as a size_t.
Expr *array_length(Sema *sema, Type *array, SourceLoc loc);

Expr *check_query(Sema *sema, Syn *syn);
Expr *check_throw(Sema *sema, Syn *syn);

// Microsoft's `__GetExceptionInfo(operand)`, which does not evaluate its operand.
Expr *build_throw_info(Sema *sema, Expr *operand, SourceLoc loc);

#endif
