// Assignments, compound assignments, increments and decrements.
#ifndef CHIME_LOWER_ASSIGN_H
#define CHIME_LOWER_ASSIGN_H

#include "lower/number.h"

typedef struct {
    Place place;  // what was assigned to; for a postfix operator on a vector, its old value
    Number value; // the expression's value, if it is a scalar or a complex number
} Assigned;

bool is_assignment(const Expr *expr);
Assigned lower_assignment(Function *fn, Expr *expr);

#endif
