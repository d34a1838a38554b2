// Starts and ends evaluations, reports their failures, and checks and keeps their results.
#ifndef CHIME_SEMA_EVAL_EVALUATION_H
#define CHIME_SEMA_EVAL_EVALUATION_H

#include "sema/eval/memory.h"

// An Evaluator with its outermost activation.
typedef struct {
    Evaluator ev;
    Activation outermost;
} Evaluation;

Evaluator *evaluation_begin(Sema *sema, Evaluation *evaluation, bool required, Folding folding);

// Destroys the temporaries and looks for leaks, if all is well so far; and says if it still is.
bool evaluation_finish(Evaluator *ev, bool is_well, SourceLoc loc);

// The error is `subject`, then `name` if there is one, then `fault`; notes give the reasons.
void evaluation_report(Evaluator *ev, SourceLoc loc, const char *subject, Decl *name,
                       const char *fault);

// Values that were not kept are gone after this.
void evaluation_end(Evaluator *ev);

// Whether a value is a permitted result ([expr.const]). Marks what it points to as used.
bool check_constant(Evaluator *ev, Value *value, Type *type, SourceLoc loc);

// Evaluates a full-expression that gives a `type`, which may be a reference, and checks the result.
bool evaluate_to_constant(Evaluator *ev, Expr *expr, Type *type, Value *out);

// A copy that lasts as long as the tree.
Value *value_keep(Sema *sema, const Value *value);

#endif
