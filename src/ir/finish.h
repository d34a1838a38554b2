// What happens to a function between the builder and a back end.
//
// Inlining: set `is_always_inline` on a symbol before it is called. The builder lists such direct
// callees in `f->inline_callees`, perhaps more than once. Before `f` is defined or kept, build
// each of them that has no `inline_body` yet and is not being built, in another IrFunction, and
// give it to ir_keep_for_inlining. A call that cannot be inlined stays a call, and its symbol
// then comes up in ir_next_needed like any other.
#ifndef CHIME_IR_FINISH_H
#define CHIME_IR_FINISH_H

#include "ir/function.h"

// Inlines calls in `f`, and keeps a copy of it as its symbol's `inline_body`. `f` can then be
// reused, or defined as well.
void ir_keep_for_inlining(IrFunction *f);

// Replaces each call to a function that has an `inline_body`.
void ir_inline_calls(IrFunction *f);

// For back ends: inlines calls, drops unreachable blocks and unused values, moves cold blocks to
// the end, counts uses, and calls ir_need for every symbol that is left.
void ir_finish_function(IrFunction *f);

#endif
