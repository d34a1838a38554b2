// How `__vectorcall` differs from the Microsoft x64 convention. Each function changes what that
// says.
#ifndef CHIME_ABI_X64_VECTORCALL_H
#define CHIME_ABI_X64_VECTORCALL_H

#include "abi/passing.h"

void vectorcall_adjust_result(Ast *ast, Type *type, Passing *passing);

// Reals and vectors go by position. Homogeneous aggregates then take, in order, the registers that
// those leave, while there are enough.
uint32_t vectorcall_free_registers(Ast *ast, const CallTypes *types);
void vectorcall_adjust_argument(Ast *ast, Type *type, uint32_t *free_registers, Passing *passing);

#endif
