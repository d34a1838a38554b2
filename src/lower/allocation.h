// `new` and `delete`.
#ifndef CHIME_LOWER_ALLOCATION_H
#define CHIME_LOWER_ALLOCATION_H

#include "lower/state.h"

IrValue lower_new(Function *fn, Expr *expr);
void lower_delete(Function *fn, Expr *expr);

// Pushes a cleanup that frees a complete object of exactly the place's type.
void allocation_push_release(Function *fn, Place object, Decl *deallocator);

#endif
