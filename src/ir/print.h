// The IR as text, for people.
#ifndef CHIME_IR_PRINT_H
#define CHIME_IR_PRINT_H

#include "base/text.h"
#include "ir/function.h"

const char *ir_op_name(IrOp op);

// `f` has been through ir_finish_function.
void ir_print_function(Text *out, const IrFunction *f);
void ir_print_data(Text *out, const IrSymbol *symbol, const IrData *data);

#endif
