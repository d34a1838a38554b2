// The blocks that checked statements are gathered in.
#ifndef CHIME_SEMA_BODY_BLOCK_H
#define CHIME_SEMA_BODY_BLOCK_H

#include "sema/body/function.h"

// A block that is being filled, in a scope of its own.
typedef struct {
    Stmt *stmt;
    Region *outer;
} Block;

Stmt *stmt_from(Sema *sema, StmtKind kind, const Syn *syn); // a new one, at the place of `syn`

Block block_open(Sema *sema, Syn *syn);
void block_add(Sema *sema, Stmt *block, Stmt *stmt); // passes over a null or empty statement
Stmt *block_close(Sema *sema, Block block);

// Closes the scope of a selection or loop, which needs no block if it declared nothing.
Stmt *block_close_around(Sema *sema, Block block, Stmt *last);

// [basic.scope.block]: the body of a statement cannot declare again what its head declares.
void check_redeclarations(Sema *sema, const Stmt *head, const Stmt *body);

#endif
