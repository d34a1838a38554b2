// Operators and conversions on values. `out` may be one of the operands.
#ifndef CHIME_SEMA_EVAL_ARITHMETIC_H
#define CHIME_SEMA_EVAL_ARITHMETIC_H

#include "sema/eval/memory.h"

typedef struct {
    Operator op;
    Type *type;       // of the left operand
    Type *right_type; // differs only in shifts and pointer arithmetic
    Type *result;
    SourceLoc loc;
} Operation;

// An arithmetic, bitwise or comparison operator, on scalars or vectors.
bool compute_binary(Evaluator *ev, const Operation *operation, const Value *left,
                    const Value *right, Value *out);

// OP_NEGATE or OP_COMPLEMENT.
bool compute_unary(Evaluator *ev, Operator op, Type *type, Value *value, SourceLoc loc);

// Among integers, enumerations, reals and complex types; and from any scalar to `bool`.
bool compute_conversion(Evaluator *ev, Value *value, Type *from, Type *to, SourceLoc loc);

bool compute_truth(Evaluator *ev, const Value *value, Type *type, bool *truth, SourceLoc loc);

// Fails for an integer that stands for an address.
bool check_is_number(Evaluator *ev, const Value *value, SourceLoc loc);

#endif
