// Literals, and the small C and GNU expressions with a syntax of their own.
#ifndef CHIME_SEMA_EXPR_PRIMARY_H
#define CHIME_SEMA_EXPR_PRIMARY_H

#include "sema/check.h"

// With user-defined literals.
Expr *check_literal(Sema *sema, Syn *syn);
Expr *check_string(Sema *sema, Syn *syn);

// The text of a plain SYN_STRING; empty after an error.
const char *string_text(Sema *sema, Syn *syn);

Expr *check_function_name(Sema *sema, Syn *syn);
Expr *check_va_arg(Sema *sema, Syn *syn);
Expr *check_offsetof(Sema *sema, Syn *syn);
Expr *check_choose(Sema *sema, Syn *syn);
Expr *check_generic(Sema *sema, Syn *syn);

#endif
