// What lambdas capture ([expr.prim.lambda.capture]).
#ifndef CHIME_SEMA_BODY_CAPTURE_H
#define CHIME_SEMA_BODY_CAPTURE_H

#include "sema/body/function.h"

typedef struct {
    Decl *field;
    Expr *source;         // what the lambda's surroundings initialise the field from
    bool is_init_capture; // `source` is that initialisation already
} Capture;

typedef struct Lambda {
    Decl *closure;
    FunctionContext *home; // the function in whose body it stands, if any
    Type *this_type;       // of `*this` around it, if any
    uint8_t default_capture;
    bool is_convertible;
    VEC(Capture) captures;
} Lambda;

struct BodyState {
    Map lambdas;  // closure to Lambda
    Map invokers; // call operator to its invoker
};

// Starts the record of a lambda that stands in the current scope.
Lambda *lambda_new(Sema *sema, Decl *closure, uint8_t default_capture);

// Null if `decl` is no closure.
Lambda *lambda_of(Sema *sema, const Decl *decl);

// Whether it is a variable or binding that only a capture can reach from a lambda.
bool decl_is_capturable(const Decl *decl);

// These capture an entity, which is null for `this`. The first reports what goes wrong; the second
// does nothing unless the lambda's default capture, and those around it, allow it.
void capture_explicitly(Sema *sema, Lambda *lambda, Decl *entity, bool by_reference, SourceLoc loc);
void capture_if_possible(Sema *sema, Lambda *lambda, Decl *entity, SourceLoc loc);

// Adds the field of an init-capture.
void capture_with_init(Sema *sema, Lambda *lambda, Decl *variable, Expr *init);

// The type of `*this` in the body of a lambda, which is const if the lambda holds a const copy.
Type *captured_this_type(Sema *sema, const FunctionContext *fn);

// At the end of a body: captures the constants from outside it that were odr-used after all.
void capture_unfolded_constants(Sema *sema);

#endif
