// Homogeneous aggregates: up to four equal reals or vectors, each of which can get a vector
// register.
#ifndef CHIME_ABI_HOMOGENEOUS_H
#define CHIME_ABI_HOMOGENEOUS_H

#include "abi/convention.h"

// A piece for each member, or none if the type is not homogeneous. Vectors count only if their size
// in bytes is within the bounds.
Passing homogeneous_pieces(Ast *ast, Type *type, uint64_t least_vector, uint64_t greatest_vector);

#endif
