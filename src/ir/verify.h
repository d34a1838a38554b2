// Checks that a function's IR is well formed, to catch the compiler's own mistakes.
#ifndef CHIME_IR_VERIFY_H
#define CHIME_IR_VERIFY_H

#include "ir/function.h"

// Describes the first fault, or returns null. `f` has been through ir_finish_function.
const char *ir_verify_function(IrFunction *f);

#endif
