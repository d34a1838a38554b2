// EXPR_BUILTIN. See ast/builtin.h for the operands.
#ifndef CHIME_LOWER_BUILTIN_H
#define CHIME_LOWER_BUILTIN_H

#include "lower/state.h"

// Gives a scalar result; one that lives in memory initialises `*result`.
IrValue lower_builtin(Function *fn, Expr *expr, const Place *result);

#endif
