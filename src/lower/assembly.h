// Inline assembly and the processor's intrinsics.
#ifndef CHIME_LOWER_ASSEMBLY_H
#define CHIME_LOWER_ASSEMBLY_H

#include "lower/state.h"

// For an `asm goto`, gives an IR_I32: 1 more than the position of the label to go to, or 0.
IrValue lower_assembly(Function *fn, const Stmt *stmt);

// A call of a BUILTIN_INTRINSIC, with a result as for lower_call.
IrValue lower_intrinsic(Function *fn, Expr *expr, const Place *result);

// An instruction of LLVM's on whole vectors; see IR_SYMBOL_INTRINSIC.
void lower_vector_instruction(Function *fn, const char *name, Place result, const Place *operands,
                              uint32_t count);

#endif
