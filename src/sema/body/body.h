// Function bodies: statements, lambdas and structured bindings.
#ifndef CHIME_SEMA_BODY_BODY_H
#define CHIME_SEMA_BODY_BODY_H

#include "sema/check.h"

// Checks a SYN_DEFERRED body, and sets `fn.body`, `fn.inits` and a deduced `type`. The current
// scope is the function's, with its parameters; this gives it its FunctionContext before
// sema_parsed. It also serves each call operator of a closure, and each specialisation of a generic
// one.
void body_check(Sema *sema, Decl *function, Syn *body);

// The function whose body is being checked, or null.
Decl *body_function(Sema *sema);

// The local variable that the operand of `return` or `throw` may be moved from, or null; and the
// copy-initialisation from such an operand, as an rvalue if that works ([class.copy.elision]).
Decl *movable_local(Sema *sema, const Expr *operand);
Expr *init_from_last_use(Sema *sema, Type *type, Expr *operand);

Expr *check_statement_expr(Sema *sema, Syn *syn);
Expr *check_label_address(Sema *sema, Syn *syn);
Expr *check_lambda(Sema *sema, Syn *syn);
Expr *check_seh_state(Sema *sema, Syn *syn);
Expr *check_await(Sema *sema, Syn *syn); // `co_await` or `co_yield`

// A use of an automatic variable or of a binding, through the closures in between if there are any.
// The result's `declared` is set. A constant may stay uncaptured: convert_to_prvalue replaces it by
// its value, and sets is_folded on the node that named it.
Expr *capture_variable(Sema *sema, Decl *variable, SourceLoc loc);

// `this`, where the scope has a this_type.
Expr *capture_this(Sema *sema, SourceLoc loc);

// For a closure that can become a function pointer: the static function that forwards to one of its
// call operators, marked as used. Null for any other closure.
Decl *lambda_invoker(Sema *sema, Decl *call_operator, SourceLoc loc);
bool lambda_is_convertible(Sema *sema, Decl *closure);

// Declares the names of a structured binding, a SYN_BRACED of SYN_NAMEs, once its unnamed
// `variable` is initialised. Each DECL_BINDING has the `order` of its name, and its type for
// `decltype`.
void binding_declare(Sema *sema, Decl *variable, Syn *names);

#endif
