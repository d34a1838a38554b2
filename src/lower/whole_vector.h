// Operations on whole vectors, since even an optimiser seldom joins single elements again. Each
// gives false, having built nothing, if the work must be done element by element.
#ifndef CHIME_LOWER_WHOLE_VECTOR_H
#define CHIME_LOWER_WHOLE_VECTOR_H

#include "lower/state.h"

bool whole_vector_binary(Function *fn, Operator op, Place left, Place right, Place result);
bool whole_vector_convert(Function *fn, Place source, Place result);

// An EXPR_AGGREGATE of zeros and the elements of at most two vector variables.
bool whole_vector_shuffle(Function *fn, const Expr *list, Place result);

#endif
