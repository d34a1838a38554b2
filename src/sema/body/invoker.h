// The conversion of a closure with no captures to a function pointer ([expr.prim.lambda.closure]).
#ifndef CHIME_SEMA_BODY_INVOKER_H
#define CHIME_SEMA_BODY_INVOKER_H

#include "sema/body/body.h"

// For a call operator that is no template: declares and defines the conversion function.
void lambda_declare_conversion(Sema *sema, Decl *call_operator);

#endif
