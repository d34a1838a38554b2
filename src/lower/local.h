// The variables of a function, and the places that names stand for.
#ifndef CHIME_LOWER_LOCAL_H
#define CHIME_LOWER_LOCAL_H

#include "lower/state.h"

// A STMT_DECL.
void local_declare(Function *fn, Decl *decl);

// Gives an automatic variable a stack slot, which stays uninitialised.
Place local_allocate(Function *fn, Decl *variable);

// Says that the variable is the object at `address`; or at the address that this slot holds.
void local_bind(Function *fn, Decl *variable, IrValue address);
void local_bind_indirect(Function *fn, Decl *variable, IrValue slot);

// For a reference parameter that has its place; see is_at_entry.
void local_note_referent(Function *fn, Decl *parameter, IrValue referent);

// Tells the debugger of a variable that has its place.
void local_describe(Function *fn, Decl *variable);

// Whether the variable, which may be null, is built right in the function's result.
bool local_is_result(const Function *fn, const Decl *variable);

// An automatic variable itself, even if it is a reference.
Place local_storage(Function *fn, Decl *variable);

// What naming any variable or function gives: an object of the expression's `type`.
Place local_place_of(Function *fn, Decl *decl, Type *type);

// The value of the hidden variable of a BOUND_VARIABLE.
IrValue local_array_bound(Function *fn, Decl *bound);

// Evaluates the array bounds in the type that nothing has evaluated yet.
void local_evaluate_bounds(Function *fn, Type *type);

#endif
