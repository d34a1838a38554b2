// `new` and `delete`.
#ifndef CHIME_LOWER_ALLOCATION_H
#define CHIME_LOWER_ALLOCATION_H

#include "lower/state.h"

IrValue lower_new(Function *fn, Expr *expr);
void lower_delete(Function *fn, Expr *expr);

// Destroys a complete object of exactly the place's type, and frees it even if that throws.
void allocation_delete_object(Function *fn, Place object, Decl *deallocator);

#endif
