// Constructing and destroying objects and arrays.
#ifndef CHIME_LOWER_OBJECT_H
#define CHIME_LOWER_OBJECT_H

#include "lower/scope.h"

void lower_construction(Function *fn, Expr *expr, Place place);
void lower_destructor_call(Function *fn, Expr *expr);

// These do nothing if the type's destructor is trivial. `flags` are CleanupFlag bits.
void object_destroy(Function *fn, Place place);
void object_push_destroy(Function *fn, Place place, unsigned flags);

// For the elements from `first` up to the address that the slot `end` then holds. The last dies
// first, and the slot counts down.
void object_destroy_range(Function *fn, Place first, IrValue end);
void object_push_destroy_range(Function *fn, Place first, IrValue end, unsigned flags);

// `variant` is the complete or the deleting one. Gives the address of the complete object if
// structors take flags, else 0.
IrValue object_destroy_virtually(Function *fn, IrValue object, Decl *destructor, Variant variant);

// A loop over `count` elements from `first`. Each turn is a full-expression.
typedef struct {
    Place element;
    IrValue position;
    IrBlock test;
    IrBlock done;
    Scope *mark;
    FullExpression outer;
} ElementLoop;

// With `constructs`, an exception destroys the elements of the turns before.
ElementLoop element_loop_begin(Function *fn, Place first, IrValue count, bool constructs);
void element_loop_end(Function *fn, const ElementLoop *loop);

#endif
