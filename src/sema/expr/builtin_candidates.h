// The built-in operators as candidates in overload resolution ([over.built]).
#ifndef CHIME_SEMA_EXPR_BUILTIN_CANDIDATES_H
#define CHIME_SEMA_EXPR_BUILTIN_CANDIDATES_H

#include "sema/overload.h"

static inline bool operator_is_logical(Operator op)
{
    return op == OP_NOT || op == OP_AND || op == OP_OR;
}

// Adds those that might take the first `count` arguments of the set.
void add_builtin_candidates(Sema *sema, CandidateSet *set, Operator op, uint32_t count);

#endif
