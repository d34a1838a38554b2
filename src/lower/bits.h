// Integers whose width is not that of the value that holds them: bit-fields and `_BitInt`.
#ifndef CHIME_LOWER_BITS_H
#define CHIME_LOWER_BITS_H

#include "lower/state.h"

// As place_load and place_store, for a place with a `bit_field`.
IrValue bits_load(Function *fn, Place place);
IrValue bits_store(Function *fn, Place place, IrValue value);

// Makes the bits beyond the width of a `_BitInt` zeros or signs. Any other type is left alone.
IrValue bits_wrap(Function *fn, Type *type, IrValue value);

#endif
