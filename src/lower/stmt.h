// Statements.
#ifndef CHIME_LOWER_STMT_H
#define CHIME_LOWER_STMT_H

#include "lower/scope.h"

void lower_statement(Function *fn, Stmt *stmt);

// What a block must restore.
typedef struct {
    Scope *scope;
    SourceLoc end;
    uint32_t debug_scope;
} OpenBlock;

// Enters a STMT_BLOCK and lowers its statements, but leaves its variables alive.
OpenBlock block_begin(Function *fn, Stmt *block);
void block_end(Function *fn, OpenBlock outer);

// Around the body of a STMT_TRY. With `rethrows`, a handler that reaches its end does so.
Scope *try_begin(Function *fn, const Stmt *stmt);
void try_end(Function *fn, Scope *handlers, bool rethrows);

// Continues at the label and returns true, unless the function has it already.
bool label_place_if_missing(Function *fn, Decl *label);

// Takes the label's address, and keeps the symbol in its `lowered`.
IrSymbol *label_symbol(Function *fn, Decl *label);

#endif
