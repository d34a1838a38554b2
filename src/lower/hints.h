// What an optimiser may assume. Nothing here has any effect unless the back end wants hints.
#ifndef CHIME_LOWER_HINTS_H
#define CHIME_LOWER_HINTS_H

#include "lower/state.h"

static inline bool wants_hints(const Function *fn)
{
    return fn->unit->backend->wants_hints;
}

// The place, for an object that the program accesses by its own type ([basic.lval]).
Place hint_typed(Function *fn, Place place);

// Carries that knowledge from an object to the place of its field.
void hint_field(Function *fn, Place object, Decl *field, Place *place);

// For the IR_LOAD or IR_STORE of a scalar that was just built.
void hint_access(Function *fn, Place place, IrValue access);

// The address lies in the same object as the one that it was just computed from.
IrValue hint_in_bounds(Function *fn, IrValue address);

// The object in a stack slot lives from here until its cleanup. `flags` are more CleanupFlag bits.
void hint_lifetime(Function *fn, Place place, unsigned flags);

bool hint_is_lifetime(const Scope *scope); // it is there only for hint_lifetime

// For the finished function: drops its lifetimes if a jump may have bypassed the start of one.
void hint_check_lifetimes(Function *fn);

// The signature for the definition of a function that the program wrote, as called by `type`.
const IrSignature *hint_signature(Lowering *unit, Decl *function, const Type *type,
                                  const CallLayout *layout);

void hint_function_symbol(Lowering *unit, IrSymbol *symbol, Decl *function);

#endif
