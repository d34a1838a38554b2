// What constructors and destructors do besides running their own statements.
#ifndef CHIME_LOWER_STRUCTOR_H
#define CHIME_LOWER_STRUCTOR_H

#include "lower/state.h"

// In a constructor, initialises the subobjects; in a destructor, pushes their destruction.
// Does nothing in any other function.
void structor_begin(Function *fn);

// Whether the function is a variant of a destructor that only calls another; and its whole body.
bool structor_is_wrapper(const Function *fn);
void structor_build_wrapper(Function *fn);

#endif
