// What constructors and destructors do besides running their own statements.
#ifndef CHIME_LOWER_STRUCTOR_H
#define CHIME_LOWER_STRUCTOR_H

#include "lower/state.h"

// In a constructor, initialises the subobjects; in a destructor, pushes their destruction.
// Does nothing in any other function.
void structor_begin(Function *fn);

// The whole body of a VARIANT_DELETING.
void structor_delete_self(Function *fn);

#endif
