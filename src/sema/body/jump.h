// Labels, and where control may and may not go ([stmt.jump], [stmt.dcl], [stmt.switch]).
#ifndef CHIME_SEMA_BODY_JUMP_H
#define CHIME_SEMA_BODY_JUMP_H

#include "sema/body/function.h"

// Opens a region inside the current one. Close it by restoring `FunctionContext.region`.
Region *region_enter(Sema *sema, RegionKind kind, SourceLoc loc);

// Opens a region for each variable that `stmt` declares, if it needs one.
void region_enter_declarations(Sema *sema, Stmt *stmt);

// The label that the token `at` names.
Label *label_named(Sema *sema, TokenIndex at);
Decl *label_define(Sema *sema, TokenIndex at);

// `__label__`, and the end of the block from `first` to `last`.
void label_declare_local(Sema *sema, TokenIndex at);
void label_close_block(Sema *sema, TokenIndex first, TokenIndex last);

// Notes a jump from the current region. `label` is set for a `goto`.
void jump_add(Sema *sema, Stmt *stmt, Label *label);

// Adds a STMT_CASE to its switch, whose condition's type it returns; null after an error.
Type *switch_add_case(Sema *sema, Stmt *label);
void switch_check_cases(Sema *sema, Stmt *stmt);

// At the end of the body: checks the jumps, and picks the variables to build in the result.
void jumps_finish(Sema *sema);

#endif
