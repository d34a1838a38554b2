// Coroutines. The function that the program wrote makes the frame and starts a second one, which
// holds the body and is entered anew for each resumption.
#ifndef CHIME_LOWER_COROUTINE_H
#define CHIME_LOWER_COROUTINE_H

#include "lower/state.h"

// All of the first function between its prologue and its return. Gives a scalar result, or
// initialises `fn->result`.
IrValue coroutine_start(Function *fn);

// An EXPR_AWAIT, up to its `resume`.
void coroutine_suspend(Function *fn, const Await *await);

// Says that nothing built since the instruction `first` is used after its statement. If there was
// no suspension meanwhile, it then needs no room in the frame.
void coroutine_end_statement(Function *fn, IrValue first);

// The frame of `std::noop_coroutine`.
IrSymbol *coroutine_noop_frame(Lowering *unit);

#endif
