// Constant evaluation ([expr.const]) of typed trees. It has bodies and initialisers instantiated as
// it needs them. With `required`, a failure is an error that says why; else it is silent.
#ifndef CHIME_SEMA_EVAL_EVAL_H
#define CHIME_SEMA_EVAL_EVAL_H

#include "sema/sema.h"

// A prvalue of integer or enumeration type. One that is not `required` is not manifestly constant.
bool eval_integer(Sema *sema, Expr *expr, bool required, Integer *value);

// The same for a converted constant expression, which is required, and keeps to the range of each
// enumeration.
bool eval_converted_constant(Sema *sema, Expr *expr, Integer *value);

// A prvalue of real type.
bool eval_real(Sema *sema, Expr *expr, Real *value);

// A prvalue of scalar but not complex type. An address may be that of an automatic variable.
bool eval_scalar(Sema *sema, Expr *expr, Value *value);

// Tries the variable's `init`, once, and sets `var.value` if it is constant; also that of each
// temporary that it extends. C's static initialisers fold as much as Clang's do.
bool eval_variable(Sema *sema, Decl *variable, bool required);

// Whether it is `constexpr`, or a reference or const integer with a constant initialiser.
bool variable_is_constant(Sema *sema, Decl *variable);

// The value of a scalar glvalue as a prvalue, if it is a constant variable or a member of one, so
// that reading it is no odr-use; else null. Must be quick for the usual variable that is not.
Expr *eval_fold_load(Sema *sema, Expr *glvalue);

// The argument for a value template parameter of `type`, to which `expr` is converted already.
// Null after an error.
Term *eval_template_argument(Sema *sema, Expr *expr, Type *type);

// The other way, for a real or class argument: a TERM_SPELLING or TERM_BRACED.
Expr *eval_argument_expr(Sema *sema, Term *term, SourceLoc loc);

// An unnamed constexpr variable of this unit.
Decl *eval_constant_object(Sema *sema, Expr *init);

// Every new EXPR_CALL and EXPR_CONSTRUCT goes through this. An immediate invocation becomes its
// value. One that has none, like the address of a consteval function, is an error at the end of the
// unit, unless it is part of a constant expression or its own function can become immediate too.
Expr *eval_immediate_call(Sema *sema, Expr *call);
void eval_note_immediate_address(Sema *sema, Expr *name);
void eval_check_immediate_calls(Sema *sema);

// Reports a constexpr function, just defined, that no call could ever evaluate.
void eval_check_constexpr_body(Sema *sema, Decl *function);

// The call that gave an EXPR_CONSTANT, or null.
Expr *eval_immediate_origin(Sema *sema, const Expr *constant);

#endif
