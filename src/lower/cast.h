// EXPR_CAST, for each kind of result.
#ifndef CHIME_LOWER_CAST_H
#define CHIME_LOWER_CAST_H

#include "lower/state.h"

IrValue cast_scalar(Function *fn, Expr *expr);
Place cast_place(Function *fn, Expr *expr);
void cast_into(Function *fn, Expr *expr, Place place);

#endif
