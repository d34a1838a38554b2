// GNU `asm` statements.
#ifndef CHIME_SEMA_BODY_ASM_H
#define CHIME_SEMA_BODY_ASM_H

#include "sema/check.h"

Stmt *check_asm(Sema *sema, Syn *syn);

#endif
