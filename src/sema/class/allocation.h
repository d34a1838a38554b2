// The choice of `operator new` and `operator delete` ([basic.stc.dynamic]).
#ifndef CHIME_SEMA_CLASS_ALLOCATION_H
#define CHIME_SEMA_CLASS_ALLOCATION_H

#include "sema/class/facts.h"

// Sets `allocator` and the placement arguments. False after an error.
bool choose_allocator(Sema *sema, Allocation *allocation, ExprVec placement, bool is_global,
                      SourceLoc loc);

// Finds what frees the memory if the initialisation throws. False after an error.
bool choose_cleanup(Sema *sema, Allocation *allocation, bool is_global, SourceLoc loc);

// What a delete-expression calls, marked as used; null after an error.
Decl *use_usual_deallocator(Sema *sema, Operator op, Type *type, bool is_global, bool knows_size,
                            SourceLoc loc);

// The call of a destroying `operator delete` for what `pointer` points to.
Expr *call_destroying(Sema *sema, Decl *function, Expr *pointer, SourceLoc loc);

// Whether the usual `operator delete[]` of the elements' class does.
bool array_delete_takes_size(Sema *sema, Type *type, SourceLoc loc);

#endif
