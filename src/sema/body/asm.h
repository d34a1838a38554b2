// GNU `asm` statements and labels.
#ifndef CHIME_SEMA_BODY_ASM_H
#define CHIME_SEMA_BODY_ASM_H

#include "sema/check.h"

Stmt *check_asm(Sema *sema, Syn *syn);

// Records the symbol or the register that the declarator names, if any.
void check_asm_label(Sema *sema, Decl *decl, const SynDeclarator *declarator);

#endif
