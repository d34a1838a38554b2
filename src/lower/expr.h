// Expressions, by what is wanted of them. The cleanups of their temporaries stay on the stack until
// the caller ends the full-expression.
#ifndef CHIME_LOWER_EXPR_H
#define CHIME_LOWER_EXPR_H

#include "lower/number.h"
#include "lower/sanitize/sanitize.h"

// The value of an expression whose type does not live in memory; a glvalue is loaded. 0 for `void`.
IrValue lower_scalar(Function *fn, Expr *expr);

// The same, for complex numbers too.
Number lower_number(Function *fn, Expr *expr);

// The object that a glvalue designates.
Place lower_place(Function *fn, Expr *expr);

// Some object that holds the value of any expression, and that must not be written.
Place lower_to_memory(Function *fn, Expr *expr);

// The same, after the sanitizer's checks for that use of the object at `loc`.
Place lower_used(Function *fn, Expr *expr, Use use, SourceLoc loc);

// The address that a reference is bound to.
static inline IrValue lower_referent(Function *fn, Expr *expr)
{
    return lower_used(fn, expr, USE_BINDING, expr->loc).address;
}

// Initialises an object that the expression cannot read, or binds a reference.
void lower_into(Function *fn, Expr *expr, Place place);

// An operator of the program, on operands that are already computed.
static inline Number lower_operation(Function *fn, const Operation *operation)
{
    if (fn->checks)
        return sanitized_operation(fn, operation);
    return number_operator(fn, operation->op, operation->left, operation->right);
}

void lower_discarded(Function *fn, Expr *expr);
void lower_branch(Function *fn, Expr *condition, IrBlock if_true, IrBlock if_false);

// As lower_scalar and lower_discarded, for a full-expression: its temporaries are destroyed.
IrValue lower_full_scalar(Function *fn, Expr *expr);
void lower_full_discarded(Function *fn, Expr *expr);

// Initialises the object that an EXPR_MATERIALIZE asks for, and sees to its destruction.
Place lower_temporary(Function *fn, Expr *expr);

// Initialises the first `count` elements of an array, from the items and filler of an aggregate.
void lower_elements(Function *fn, const Aggregate *aggregate, Place first, IrValue count);

// Whether the expression only surrounds or chooses others, whose result is its own: a comma, a
// conditional, an EXPR_LET, EXPR_DEFAULT_MEMBER, EXPR_STATEMENTS or EXPR_AWAIT.
bool is_wrapper(const Expr *expr);

// Lowers such an expression, with `inner` for each of those others.
void lower_wrapper(Function *fn, Expr *expr, void (*inner)(Function *, Expr *, void *), void *data);

// Reports that the expression cannot be compiled, and gives a value that stands in for it.
IrValue lower_unsupported(Function *fn, Expr *expr, const char *what);

#endif
