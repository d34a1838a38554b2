// Sequentially consistent access to `_Atomic` objects of any type, by way of plain buffers.
#ifndef CHIME_LOWER_ATOMIC_H
#define CHIME_LOWER_ATOMIC_H

#include "lower/state.h"

// A plain object for values of the atomic type, whose padding is zero.
Place atomic_buffer(Function *fn, Type *type);

Place atomic_read(Function *fn, Place object); // into a new buffer
void atomic_write(Function *fn, Place object, Place buffer);

// Gives true if the object equalled `expected`; else it reads the object into that.
IrValue atomic_replace(Function *fn, Place object, Place expected, Place desired);

#endif
