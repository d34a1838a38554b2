// Moving what outlives a suspension from the stack and the registers into a coroutine's frame.
#ifndef CHIME_LOWER_FRAME_H
#define CHIME_LOWER_FRAME_H

#include "ir/builder.h"

// The instructions from `first` up to `end`.
typedef struct {
    IrValue first;
    IrValue end;
} InstRange;

typedef VEC(InstRange) RangeVec;

// Rewrites a finished function whose first parameter is the frame, in which `size` bytes are taken.
// Each slot moves there, and so does each value that is used outside its own block; but not those
// of the entry block or the `transient` ranges. Returns the new size.
uint64_t frame_move_state(IrFunction *f, RangeVec transient, uint64_t size);

// Makes room in a frame, and gives its offset.
uint64_t frame_reserve(uint64_t *frame_size, uint64_t size, uint32_t align);

#endif
