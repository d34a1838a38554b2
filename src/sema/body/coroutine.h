// Coroutines ([dcl.fct.def.coroutine], [stmt.return.coroutine]).
#ifndef CHIME_SEMA_BODY_COROUTINE_H
#define CHIME_SEMA_BODY_COROUTINE_H

#include "sema/body/function.h"

// A SYN_RETURN that is spelled `co_return`.
Stmt *check_co_return(Sema *sema, Syn *syn);

// At the end of a coroutine: completes `fn.coroutine`, and gives what `fn.body` is to be. `at` is
// where the body starts.
Stmt *coroutine_finish(Sema *sema, Stmt *body, TokenIndex at);

#endif
