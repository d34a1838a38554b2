// Conversions and operators on values that are already computed.
#ifndef CHIME_LOWER_NUMBER_H
#define CHIME_LOWER_NUMBER_H

#include "lower/state.h"

// A scalar, or a complex number.
typedef struct {
    Type *type;
    IrValue real;
    IrValue imaginary; // 0 unless the type is complex
} Number;

static inline Number number_of(Type *type, IrValue value)
{
    return (Number){.type = type, .real = value};
}

IrValue number_real_constant(Function *fn, Type *type, Real value);

Number number_load(Function *fn, Place place);
Number number_store(Function *fn, Place place, Number number); // gives what was stored

// Among arithmetic types and enumerations; to bool also from pointers.
Number number_convert(Function *fn, Number number, Type *type);

// PLUS, NEGATE or COMPLEMENT.
Number number_unary(Function *fn, Operator op, Number operand);

// ADD to SHR, on operands as in an EXPR_BINARY.
Number number_binary(Function *fn, Operator op, Number left, Number right);

// The same for an operator of the program, in which signed overflow is undefined.
Number number_operator(Function *fn, Operator op, Number left, Number right);

// EQ to GE; gives an IR_I8.
IrValue number_compare(Function *fn, Operator op, Number left, Number right);

#endif
