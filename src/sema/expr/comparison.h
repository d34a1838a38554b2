// The built-in three-way comparison, and the types of its results ([expr.spaceship]).
#ifndef CHIME_SEMA_EXPR_COMPARISON_H
#define CHIME_SEMA_EXPR_COMPARISON_H

#include "sema/check.h"

// From weakest to strongest.
typedef enum {
    ORDERING_NONE,
    ORDERING_PARTIAL,
    ORDERING_WEAK,
    ORDERING_STRONG,
} ComparisonCategory;

// An error if `<compare>` has not declared it.
Type *comparison_category(Sema *sema, ComparisonCategory category, SourceLoc loc);
ComparisonCategory comparison_category_of(const Type *type);

// A prvalue of a category's static member, such as "less".
Expr *comparison_result(Sema *sema, Type *category, const char *name, SourceLoc loc);

// For two prvalues of one arithmetic or object pointer type.
Expr *build_three_way(Sema *sema, Expr *left, Expr *right, SourceLoc loc);

#endif
