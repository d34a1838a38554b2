// Microsoft's structured exception handling: `__try`, `__except`, `__finally` and `__leave`.
#ifndef CHIME_SEMA_BODY_SEH_H
#define CHIME_SEMA_BODY_SEH_H

#include "sema/body/function.h"

Stmt *check_seh_try(Sema *sema, Syn *syn);
Stmt *check_seh_leave(Sema *sema, Syn *syn);

// Notes a `try` or a `__try`, of which a function can have only one kind.
void seh_note_try(Sema *sema, SourceLoc loc, bool is_structured);

#endif
