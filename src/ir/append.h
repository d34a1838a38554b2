// The builder's lowest level, shared by the files of this folder.
#ifndef CHIME_IR_APPEND_H
#define CHIME_IR_APPEND_H

#include "ir/builder.h"

// Adds `inst` to the function but to no block.
static inline IrValue ir_add_floating(IrFunction *f, IrInst inst)
{
    vec_push(&f->arena, &f->insts, inst);
    return f->insts.count - 1;
}

// Adds `inst` at the insertion point, with the current location and scope.
IrValue ir_append(IrFunction *f, IrInst inst);

// Adds result number `index` of `first`, which was just appended.
void ir_append_result(IrFunction *f, IrValue first, IrType type, uint32_t index);

#endif
