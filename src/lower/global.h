// Variables with static or thread storage.
#ifndef CHIME_LOWER_GLOBAL_H
#define CHIME_LOWER_GLOBAL_H

#include "lower/state.h"

// Defines the data of `entity->decl`.
void global_define(Lowering *unit, const Entity *entity);

// Whether the defined variable is initialised dynamically, or has a destructor.
bool global_runs_code(Decl *variable);

// Whether a use must go through Runtime.thread_variable.
bool global_is_reached_by_call(Ast *ast, Decl *variable);

// Emits the dynamic initialisation, and arranges for the destruction.
void global_initialize(Function *fn, Decl *variable);
Place global_initialize_temporary(Function *fn, Decl *variable, Expr *init);

// The same outside a function's body: under a guard, if other units may do it too.
void global_initialize_shared(Function *fn, Decl *variable);

// A new function that initialises the variables in order.
IrSymbol *global_initializer(Lowering *unit, DeclVec variables);

// Has those of the unit's definitions that run code initialised when the program or thread starts.
void global_schedule(Lowering *unit, DeclVec definitions);

#endif
