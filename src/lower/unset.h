// `-ftrivial-auto-var-init=`: what automatic storage holds before the program sets it.
#ifndef CHIME_LOWER_UNSET_H
#define CHIME_LOWER_UNSET_H

#include "lower/state.h"

// For a local variable, before its initialiser runs.
void unset_fill_variable(Function *fn, const Decl *variable, Place place);

// For what `alloca` gave.
void unset_fill_bytes(Function *fn, IrValue address, IrValue size);

#endif
