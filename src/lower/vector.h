// Operations on vectors, element by element. A result may replace an operand.
#ifndef CHIME_LOWER_VECTOR_H
#define CHIME_LOWER_VECTOR_H

#include "lower/state.h"

// An EXPR_UNARY or EXPR_BINARY other than an assignment; or an EXPR_CONDITIONAL with a vector for
// its condition.
void vector_operator(Function *fn, Expr *expr, Place result);

// `right` may be a scalar, which then serves for each element.
void vector_binary(Function *fn, Operator op, Place left, Place right, Place result);

// From a vector of as many elements, or from one element.
void vector_convert(Function *fn, Expr *operand, Place result);

#endif
