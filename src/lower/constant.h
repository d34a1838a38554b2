// Constants: as the bytes of data symbols, and as values in code.
#ifndef CHIME_LOWER_CONSTANT_H
#define CHIME_LOWER_CONSTANT_H

#include "ast/value.h"
#include "lower/image.h"

// Writes a complete object. With a null `value` it is zero-initialised, but not constructed.
void constant_write(Image *image, uint64_t offset, Type *type, const Value *value);

// The encoding of the value in a floating type of the target.
UInt128 constant_real_bits(const Ast *ast, const Type *type, Real value);

// Whether all bytes of a zero-initialised object are zero.
bool constant_zero_is_bytes(Lowering *unit, Type *type);
bool constant_has_mutable_part(Lowering *unit, Type *type);

// Read-only objects.
IrSymbol *constant_symbol(Lowering *unit, Type *type, const Value *value);
IrSymbol *constant_zero_symbol(Lowering *unit, Type *type);
IrSymbol *constant_string_symbol(Lowering *unit, const Expr *literal);

// A null `type` asks for the address that a reference is bound to.
IrValue constant_scalar(Function *fn, const Value *value, Type *type);
void constant_into(Function *fn, const Value *value, Place place);

// Gives symbols to those of the function's labels whose addresses the value holds.
void constant_take_labels(Function *fn, const Value *value);

#endif
