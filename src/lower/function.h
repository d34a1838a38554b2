// Whole functions: parameters, the body, and the ways out.
#ifndef CHIME_LOWER_FUNCTION_H
#define CHIME_LOWER_FUNCTION_H

#include "lower/state.h"

// Builds the entity's body, and hands it to the back end.
void function_define(Lowering *unit, Entity *entity);

// Builds the body now, in the middle of another one. It is still defined only if it is needed.
void function_build_early(Lowering *unit, Entity *entity);

// The `build` of a function that the program wrote.
void function_build(Function *fn, const Entity *entity);

// A full-expression that gives a scalar result, or else initialises `fn->result` and gives 0.
IrValue function_compute_result(Function *fn, Expr *expr);

// A STMT_RETURN.
void function_return(Function *fn, const Stmt *stmt);

#endif
