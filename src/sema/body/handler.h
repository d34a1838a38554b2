// The handlers of try blocks ([except.handle]).
#ifndef CHIME_SEMA_BODY_HANDLER_H
#define CHIME_SEMA_BODY_HANDLER_H

#include "sema/check.h"

// Checks a SYN_CAUGHT, and declares its variable in the current scope. The body is left null.
Handler check_caught(Sema *sema, Syn *caught);

// Warns of the handlers of a STMT_TRY that earlier ones hide, and refuses any after `catch (...)`.
void check_handler_order(Sema *sema, Stmt *stmt);

#endif
