// What can be known about the value of an expression without running the program.
#ifndef CHIME_SEMA_WARN_RANGE_H
#define CHIME_SEMA_WARN_RANGE_H

#include "sema/sema.h"

// A quick test, false for what plainly reads a variable.
bool may_be_constant(const Expr *expr);

// For an integer or enumeration, which may be a glvalue.
bool known_integer(Sema *sema, Expr *expr, Integer *value);

// The result of `left op right`, given `left - right` or its sign.
bool comparison_holds(Operator op, Integer difference);

// For `&&` or `||` between two tests of one variable, as in `x != 1 || x != 2`.
bool known_by_overlap(Expr *logical, bool *truth);

typedef struct {
    unsigned width; // with the sign bit, if there is one
    bool is_non_negative;
} Range;

Range range_of_type(const Sema *sema, const Type *type);
Range range_of_value(Integer value);

// The values that the programmer has in mind, as Clang guesses them: a sum or a product is taken to
// be no wider than its operands.
Range likely_range(Sema *sema, Expr *expr);

// Whether it is a `bool`, or one of C's truth values.
bool is_truth_value(Expr *expr);

const char *integer_text(Sema *sema, Integer value);

#endif
